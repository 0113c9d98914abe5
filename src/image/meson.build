core_sources += files(
  'rw-image.c',
)
