if python.found()
  foreach name : ['catalogue', 'commands']
    test(name, python,
      args: files('test_' + name + '.py'),
      suite: 'i18n',
      env: test_env,
      timeout: 600,
    )
  endforeach
endif

window_tests += {'i18n/window': files('test_window.py')}
