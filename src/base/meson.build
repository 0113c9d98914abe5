core_sources += files(
  'rw-components.c',
  'rw-error.c',
  'rw-i18n.c',
  'rw-progress.c',
)
