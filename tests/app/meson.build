window_tests += {
  'app/finding-things': files('test_finding_things.py'),
  'app/first-steps': files('test_first_steps.py'),
  'app/keyboard': files('test_keyboard.py'),
  'app/no-work-lost': files('test_no_work_lost.py'),
}

window_unit_tests += {
  'app/controls': files('test-controls.c'),
  'app/input': files('test-input.c'),
  'app/maps-page': files('test-maps-page.c'),
  'app/unsaved-work': files('test-unsaved-work.c'),
}

window_benchmarks += {
  'app/stall': files('bench-stall.c'),
  'app/start': files('bench-start.c'),
}
