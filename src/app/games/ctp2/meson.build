app_sources += files(
  'rw-ctp2-border-page.c',
  'rw-ctp2-cut-outs-editor.c',
  'rw-ctp2-views.c',
)

app_sources += gnome.compile_resources('ctp2-views-resources',
  meson.project_source_root() / 'ui/ctp2/ctp2.gresource.xml',
  source_dir: meson.project_source_root() / 'ui/ctp2',
  c_name: 'rw_ctp2_views',
)
