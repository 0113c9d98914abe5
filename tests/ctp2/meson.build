unit_tests += {
  'ctp2/checks': files('sets.c', 'test-checks.c'),
  'ctp2/map': files('sets.c', 'test-map.c'),
  'ctp2/pack': files('sets.c', 'test-pack.c'),
  'ctp2/script': files('sets.c', 'test-script.c'),
  'ctp2/stock': files('sets.c', 'test-stock.c'),
}

benchmarks += {
  'ctp2/speed': files('bench-ctp2.c', 'sets.c'),
}

window_tests += {
  'ctp2/window': files('test_window.py'),
}
