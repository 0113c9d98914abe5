helpers = files('maps-support.c')

tests = files(
  'test-examples.c',
  'test-files.c',
  'test-generator.c',
  'test-hazards.c',
  'test-preview.c',
  'test-recorded.c',
)

benchmarks = files('bench-generator.c')
