tests = files(
  'test-grid.c',
  'test-recipe.c',
  'test-scene.c',
  'test-toolkit.c',
)

benchmarks = files('bench-panning.c')
