unit_tests += {
  'image/damage': files('pictures.c', 'test-damage.c'),
  'image/netpbm': files('pictures.c', 'test-netpbm.c'),
  'image/tga': files('test-tga.c'),
}
