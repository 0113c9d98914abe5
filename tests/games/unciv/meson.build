tests = files(
  'test-cards.c',
  'test-effective.c',
  'test-merge.c',
  'test-parser.c',
  'test-read.c',
  'test-release.c',
  'test-samples.c',
  'test-write.c',
)
