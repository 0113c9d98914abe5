if python.found()
  foreach name : ['completion', 'findings', 'install', 'manifest', 'manual']
    test(name, python,
      args: files('test_' + name + '.py'),
      suite: 'release',
      env: test_env,
      timeout: 600,
    )
  endforeach
endif

window_tests += {'release/installed-window': files('test_installed_window.py')}
