# These run the real command line. The sanitizers need more address space than any cap leaves.
if python.found()
  foreach name : ['archives', 'bulk', 'limits', 'names', 'xml']
    test(name, python,
      args: [files('test_@0@.py'.format(name)), get_option('b_sanitize') == 'none' ? [] : '--no-cap'],
      suite: 'limits',
      env: test_env,
      timeout: 900,
    )
  endforeach

  benchmark('scaling', python,
    args: files('bench_scaling.py'),
    depends: cli,
    suite: 'limits',
    env: test_env,
    timeout: 3600,
    verbose: true,
  )
endif

unit_tests += {'limits/typed-forms': files('test-typed-forms.c')}

window_tests += {
  'limits/kill': files('test_kill.py'),
  'limits/names-in-the-window': files('test_names_in_the_window.py'),
  'limits/outside-changes': files('test_outside_changes.py'),
}
