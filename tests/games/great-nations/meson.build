helpers = files('rules.c')

tests = files(
  'test-calculators.c',
  'test-cards.c',
  'test-checks.c',
  'test-first-steps.c',
  'test-export.c',
  'test-maps.c',
  'test-properties.c',
  'test-reader.c',
  'test-terrains.c',
  'test-world.c',
  'test-writer.c',
)

benchmarks = files('bench-model.c')
