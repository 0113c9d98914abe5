tests = files(
  'test-external-use.c',
  'test-mod.c',
  'test-removal.c',
  'test-repairs.c',
  'test-schema.c',
  'test-stated-encoding.c',
)

foreach game : ['crossfire', 'ctp2', 'fpge', 'great-nations', 'unciv']
  test('model-schema-' + game, find_program('xmllint', required: false, disabler: true),
    args: ['--noout', '--relaxng', data_dir / 'schemas/schema.rng', data_dir / 'schemas' / game + '.xml'],
    suite: 'model',
  )
endforeach
