foreach name : ['map-commands', 'removal', 'repairs', 'terrains']
  unit_tests += {'edits/' + name: files('test-' + name + '.c')}
endforeach

window_tests += {'edits/window': files('test_window.py')}
