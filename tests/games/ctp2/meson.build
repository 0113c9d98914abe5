helpers = files('scenarios.c', 'sets.c')

tests = files(
  'test-checks.c',
  'test-database-checks.c',
  'test-databases.c',
  'test-map.c',
  'test-pack.c',
  'test-script.c',
  'test-stock.c',
)

benchmarks = files('bench-ctp2.c', 'bench-databases.c')
