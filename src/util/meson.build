core_sources += files(
  'rw-components.c',
  'rw-data.c',
  'rw-error.c',
  'rw-heap.c',
  'rw-i18n.c',
  'rw-limits.c',
  'rw-lines.c',
  'rw-object-list.c',
  'rw-progress.c',
  'rw-skyline.c',
  'rw-words.c',
)
