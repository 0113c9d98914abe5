unit_tests += {
  'map/grid': files('test-grid.c'),
  'map/scene': files('test-scene.c'),
  'map/toolkit': files('test-toolkit.c'),
  'map/recipe': files('test-recipe.c'),
  'map/world': files('test-world.c'),
  'map/commands': files('test-commands.c'),
}

benchmarks += {'map/panning': files('bench-panning.c')}

window_tests += {'map/window': files('test_window.py')}
