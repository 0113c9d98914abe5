tests = files(
  'test-merge.c',
  'test-parser.c',
  'test-read.c',
  'test-release.c',
  'test-samples.c',
  'test-write.c',
)
