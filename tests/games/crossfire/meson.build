helpers = files(
  'lander-files.c',
  'plain-lander.c',
  'worlds.c',
)

tests = files(
  'test-lander.c',
  'test-rivers.c',
  'test-world.c',
)

benchmarks = files(
  'bench-exactness.c',
  'bench-speed.c',
)
