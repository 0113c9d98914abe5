helpers = files('mods.c')

tests = files(
  'test-findings.c',
  'test-limits.c',
  'test-repairs.c',
  'test-uniques.c',
  'test-verdicts.c',
  'test-vocabulary.c',
)

benchmarks = files('bench-speed.c')
