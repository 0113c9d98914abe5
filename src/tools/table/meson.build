core_sources += files(
  'rw-table.c',
  'rw-table-changes.c',
  'rw-table-csv.c',
  'rw-table-filter.c',
  'rw-table-operation.c',
)
