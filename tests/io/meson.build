unit_tests += {
  'io/encoding': files('test-encoding.c'),
  'io/file-set': files('test-file-set.c'),
}
