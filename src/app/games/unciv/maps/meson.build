app_sources += files(
  'rw-unciv-bar-charts.c',
  'rw-unciv-climate-chart.c',
  'rw-unciv-climate-page.c',
  'rw-unciv-samples-page.c',
)

app_sources += gnome.compile_resources('unciv-maps-resources',
  meson.project_source_root() / 'ui/unciv-maps/unciv-maps.gresource.xml',
  source_dir: meson.project_source_root() / 'ui/unciv-maps',
  c_name: 'rw_unciv_maps',
)
