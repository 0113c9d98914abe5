foreach name : ['closing', 'editing', 'journal', 'watcher']
  unit_tests += {'session/' + name: files('test-' + name + '.c', 'user.c')}
endforeach
