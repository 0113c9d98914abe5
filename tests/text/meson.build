unit_tests += {
  'text/json': files('test-json.c'),
  'text/lines': files('test-lines.c'),
}

# These run the real command line, with the help of tests/limits/capped.py.
if python.found()
  text_env = test_env
  text_env.prepend('PYTHONPATH', meson.project_source_root() / 'tests' / 'limits')
  foreach name : ['output']
    test(name, python,
      args: [files('test_@0@.py'.format(name)), '--no-cap'],
      suite: 'text',
      env: text_env,
      timeout: 300,
    )
  endforeach
endif
