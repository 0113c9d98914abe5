app_sources += files(
  'rw-clipboard.c',
  'rw-palette.c',
  'rw-replace-page.c',
)
