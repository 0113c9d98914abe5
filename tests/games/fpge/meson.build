helpers = files(
  'fpge-support.c',
  'plain-make.c',
)

tests = files(
  'test-art.c',
  'test-cases.c',
  'test-checks.c',
  'test-maps.c',
  'test-matrix.c',
  'test-text.c',
  'test-tools.c',
)

benchmarks = files('bench-make-tiles.c')
