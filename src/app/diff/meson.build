app_sources += files('rw-diff-page.c')

app_sources += gnome.compile_resources('diff-resources',
  meson.project_source_root() / 'ui/diff/diff.gresource.xml',
  source_dir: meson.project_source_root() / 'ui/diff',
  c_name: 'rw_diff',
)
