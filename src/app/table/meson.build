app_sources += files(
  'rw-table-cell.c',
  'rw-table-cell-editor.c',
  'rw-table-grid.c',
  'rw-table-page.c',
  'rw-table-plot.c',
  'rw-table-transfer.c',
)

app_sources += gnome.compile_resources('table-resources',
  meson.project_source_root() / 'ui/table/table.gresource.xml',
  source_dir: meson.project_source_root() / 'ui/table',
  c_name: 'rw_table',
)
