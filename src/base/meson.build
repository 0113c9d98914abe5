core_sources += files(
    'rw-error.c',
  'rw-i18n.c',
  'rw-progress.c',
)
