helpers = files('user.c')

tests = files(
  'test-closing.c',
  'test-editing.c',
  'test-journal.c',
  'test-watcher.c',
)
