app_sources += files(
  'rw-fpge-board.c',
  'rw-fpge-coverage-page.c',
  'rw-fpge-matrix-page.c',
  'rw-fpge-overlay.c',
  'rw-fpge-views.c',
)

app_sources += gnome.compile_resources('fpge-views-resources',
  meson.project_source_root() / 'ui/fpge/fpge.gresource.xml',
  source_dir: meson.project_source_root() / 'ui/fpge',
  c_name: 'rw_fpge_views',
)
