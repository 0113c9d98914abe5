core_sources += files(
  'rw-archive.c',
  'rw-consent.c',
  'rw-encoding.c',
  'rw-file-set-write.c',
  'rw-file-set.c',
  'rw-folder.c',
  'rw-path.c',
  'rw-sandbox.c',
  'rw-terminal.c',
)
