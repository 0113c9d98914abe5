unit_tests += {
  'text/json': files('test-json.c'),
}
