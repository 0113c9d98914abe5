window_tests += {
  'app/finding-things': files('test_finding_things.py'),
  'app/first-steps': files('test_first_steps.py'),
  'app/no-work-lost': files('test_no_work_lost.py'),
}

window_benchmarks += {
  'app/stall': files('bench-stall.c'),
  'app/start': files('bench-start.c'),
}

desktop_validator = find_program('desktop-file-validate', required: false)
if desktop_validator.found()
  test('desktop-file', desktop_validator, args: desktop_file, suite: 'app')
endif

metainfo_validator = find_program('appstreamcli', required: false)
if metainfo_validator.found()
  test('metainfo', metainfo_validator, args: ['validate', '--no-net', metainfo_file], suite: 'app')
endif
