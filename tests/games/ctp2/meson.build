helpers = files('sets.c')

tests = files(
  'test-checks.c',
  'test-map.c',
  'test-pack.c',
  'test-script.c',
  'test-stock.c',
)

benchmarks = files('bench-ctp2.c')
