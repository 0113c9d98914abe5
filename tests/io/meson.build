tests = files(
  'test-commit.c',
  'test-encoding.c',
  'test-save-as.c',
  'test-systems.c',
  'test_links.py',
  'test_outputs.py',
  'test_saving.py',
)
