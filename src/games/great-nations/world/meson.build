core_sources += files(
  'rw-gn-layers.c',
)
