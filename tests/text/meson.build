unit_tests += {
  'text/json': files('test-json.c'),
  'text/stated-encoding': files('test-stated-encoding.c'),
  'text/lines': files('test-lines.c'),
}

# These run the real command line, with the help of tests/limits/capped.py.
if python.found()
  text_env = test_env
  text_env.prepend('PYTHONPATH', meson.project_source_root() / 'tests' / 'limits')
  foreach name : ['encodings', 'output', 'spreadsheets']
    test(name, python,
      args: [files('test_@0@.py'.format(name)), '--no-cap'],
      suite: 'text',
      env: text_env,
      timeout: 300,
    )
  endforeach
endif

window_tests += {'text/window': files('test_window.py')}
