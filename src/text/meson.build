core_sources += files(
  'rw-csv-values.c',
  'rw-csv.c',
  'rw-document.c',
  'rw-element.c',
  'rw-json.c',
  'rw-lines.c',
  'rw-words.c',
  'rw-xml.c',
)
