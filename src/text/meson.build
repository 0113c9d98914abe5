core_sources += files(
  'rw-csv.c',
  'rw-document.c',
  'rw-element.c',
  'rw-encoding.c',
  'rw-file-set.c',
  'rw-file-set-write.c',
  'rw-folder.c',
  'rw-json.c',
  'rw-path.c',
  'rw-sandbox.c',
  'rw-words.c',
  'rw-xml.c',
)
