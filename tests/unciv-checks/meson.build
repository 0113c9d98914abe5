unit_tests += {
  'unciv-checks/uniques': files('mods.c', 'test-uniques.c'),
  'unciv-checks/vocabulary': files('mods.c', 'test-vocabulary.c'),
  'unciv-checks/findings': files('mods.c', 'test-findings.c'),
  'unciv-checks/repairs': files('mods.c', 'test-repairs.c'),
  'unciv-checks/limits': files('mods.c', 'test-limits.c'),
  'unciv-checks/verdicts': files('mods.c', 'test-verdicts.c'),
}

benchmarks += {
  'unciv-checks/speed': files('mods.c', 'bench-speed.c'),
}
