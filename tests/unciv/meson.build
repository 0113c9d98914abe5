unit_tests += {
  'unciv/parser': files('test-parser.c'),
  'unciv/read': files('test-read.c'),
  'unciv/write': files('test-write.c'),
  'unciv/merge': files('test-merge.c'),
  'unciv/release': files('test-release.c'),
  'unciv/samples': files('test-samples.c'),
  'unciv/completion': files('test-completion.c', '../../src/app/games/unciv/rw-unciv-completion.c'),
}

window_tests += {'unciv/window': files('test_window.py')}
