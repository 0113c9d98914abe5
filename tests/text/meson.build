unit_tests += {
  'text/encoding': files('test-encoding.c'),
  'text/file-set': files('test-file-set.c'),
  'text/json': files('test-json.c'),
}
