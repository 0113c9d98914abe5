core_sources += files(
  'rw-bmp.c',
  'rw-iff-read.c',
  'rw-iff-write.c',
  'rw-image-formats.c',
  'rw-image.c',
  'rw-pcx.c',
  'rw-png.c',
  'rw-tga.c',
)
