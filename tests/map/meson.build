helpers = files('painting.c')
tests = files(
  'test-editor.c',
  'test-grid.c',
  'test-recipe.c',
  'test-scene.c',
  'test-toolkit.c',
  'test_map_files.py',
  'test_real_games.py',
)

benchmarks = files(
  'bench-panning.c',
  'bench-stroke.c',
)
