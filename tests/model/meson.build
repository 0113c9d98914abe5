tests = files(
  'test-external-use.c',
  'test-mod.c',
  'test-problem.c',
  'test-removal.c',
  'test-repairs.c',
  'test-schema.c',
  'test-stated-encoding.c',
  'test_schema_grammar.py',
)
