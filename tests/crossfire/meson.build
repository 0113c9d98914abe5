unit_tests += {
  'crossfire/lander': files('lander-files.c', 'plain-lander.c', 'test-lander.c'),
  'crossfire/rivers': files('test-rivers.c', 'worlds.c'),
  'crossfire/world': files('lander-files.c', 'test-world.c', 'worlds.c'),
}

benchmarks += {
  'crossfire/exactness': files('bench-exactness.c', 'lander-files.c', 'worlds.c'),
  'crossfire/speed': files('bench-speed.c', 'lander-files.c', 'plain-lander.c', 'worlds.c'),
}
