helpers = files('art.c')

tests = files(
  'test-atlases.c',
  'test-companions.c',
  'test-install.c',
  'test-pictures.c',
  'test-translations.c',
)

benchmarks = files('bench-speed.c')
