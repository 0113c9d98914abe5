fpge_support = files('fpge-support.c')

unit_tests += {
  'fpge/art': files('test-art.c') + fpge_support,
  'fpge/cases': files('test-cases.c') + fpge_support,
  'fpge/checks': files('test-checks.c') + fpge_support,
  'fpge/maps': files('test-maps.c') + fpge_support,
  'fpge/matrix': files('test-matrix.c'),
  'fpge/text': files('test-text.c') + fpge_support,
  'fpge/tools': files('test-tools.c', 'plain-make.c') + fpge_support,
}

benchmarks += {
  'fpge/make-tiles': files('bench-make-tiles.c', 'plain-make.c'),
}

window_tests += {
  'fpge/window': files('test_window.py'),
}
