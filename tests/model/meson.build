unit_tests += {
  'model/external-use': files('test-external-use.c'),
  'model/mod': files('test-mod.c'),
  'model/schema': files('test-schema.c'),
  'model/search': files('test-search.c'),
}

xmllint = find_program('xmllint', required: false)
foreach game : xmllint.found() ? ['great-nations', 'unciv', 'ctp2', 'fpge', 'crossfire'] : []
  test('schema-' + game, xmllint,
    args: ['--noout', '--relaxng', data_dir / 'schemas/schema.rng', data_dir / 'schemas' / game + '.xml'],
    suite: 'model',
  )
endforeach
