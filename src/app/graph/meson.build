app_sources += files(
  'rw-graph-canvas.c',
  'rw-graph-canvas-input.c',
  'rw-graph-details.c',
  'rw-graph-page.c',
)

app_sources += gnome.compile_resources('graph-resources',
  meson.project_source_root() / 'ui/graph/graph.gresource.xml',
  source_dir: meson.project_source_root() / 'ui/graph',
  c_name: 'rw_graph',
)
