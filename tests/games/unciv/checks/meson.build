helpers = files('mods.c')

tests = files(
  'test-findings.c',
  'test-limits.c',
  'test-renames.c',
  'test-repairs.c',
  'test-reported.c',
  'test-uniques.c',
  'test-verdicts.c',
  'test-versions.c',
  'test-vocabulary.c',
)

benchmarks = files('bench-speed.c')
