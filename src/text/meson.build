core_sources += files(
  'rw-csv.c',
  'rw-document.c',
  'rw-element.c',
  'rw-json.c',
  'rw-words.c',
  'rw-xml.c',
)
