unit_tests += {
  'io/encoding': files('test-encoding.c'),
  'io/commit': files('test-commit.c'),
  'io/save-as': files('test-save-as.c'),
}

if python.found()
  foreach name : ['links', 'outputs', 'saving']
    test(name, python,
      args: [files('test_@0@.py'.format(name)), '--no-cap'],
      suite: 'io',
      env: test_env,
      timeout: 900,
    )
  endforeach
endif

window_tests += {'io/questions': files('test_questions.py')}
