core_sources += files(
  'rw-graph.c',
  'rw-graph-paths.c',
)
