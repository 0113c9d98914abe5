cli_sources += files(
  'rw-cli-map.c',
  'rw-cli-map-apply.c',
  'rw-cli-map-call.c',
  'rw-cli-map-convert.c',
  'rw-cli-map-generate.c',
  'rw-cli-map-pack.c',
  'rw-cli-map-render.c',
  'rw-cli-map-stats.c',
)
