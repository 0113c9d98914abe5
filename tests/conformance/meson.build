helpers = files('conformance.c')

tests = files(
  'test-changes.c',
  'test-text.c',
)
