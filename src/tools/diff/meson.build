core_sources += files(
  'rw-diff.c',
  'rw-diff-fields.c',
  'rw-diff-format.c',
  'rw-diff-match.c',
)
