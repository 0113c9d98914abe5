if python.found()
  foreach name : ['findings']
    test(name, python, args: files('test_' + name + '.py'), suite: 'release', env: test_env, timeout: 600)
  endforeach
endif
