core_sources += files(
  'rw-error.c',
  'rw-progress.c',
)
