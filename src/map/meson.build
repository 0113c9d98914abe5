core_sources += files(
  'rw-colour-table.c',
  'rw-colour.c',
  'rw-grid.c',
  'rw-map.c',
  'rw-map-file.c',
  'rw-map-support.c',
  'rw-note.c',
  'rw-paint.c',
  'rw-recipe.c',
  'rw-render.c',
  'rw-scene.c',
  'rw-tile-cache.c',
)
