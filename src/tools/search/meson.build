core_sources += files(
  'rw-clip.c',
  'rw-search.c',
)
