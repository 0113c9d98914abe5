core_sources += files(
  'rw-graph.c',
  'rw-graph-draw.c',
  'rw-graph-edit.c',
  'rw-graph-export.c',
  'rw-graph-grid.c',
  'rw-graph-layers.c',
  'rw-graph-layout.c',
  'rw-graph-paths.c',
)
