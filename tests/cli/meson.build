tests = files(
  'test-commands.c',
  'test-map-commands.c',
  'test-map-rules.c',
  'test_encodings.py',
  'test_names.py',
  'test_output.py',
  'test_spreadsheets.py',
)
