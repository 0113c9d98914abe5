unit_tests += {
  'text/json': files('test-json.c'),
  'text/lines': files('test-lines.c'),
}
