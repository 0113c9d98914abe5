helpers = files('pictures.c')

tests = files(
  'test-damage.c',
  'test-json.c',
  'test-netpbm.c',
  'test-tga.c',
)
