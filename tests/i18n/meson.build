tests = files(
  'test_catalogue.py',
  'test_commands.py',
)

window_tests = files('test_window.py')
