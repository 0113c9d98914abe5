window_tests = files(
  'test-unciv-completion.c',
  'test-unciv-release.c',
  'test_ctp2.py',
  'test_fpge.py',
  'test_great_nations_map_files.py',
  'test_great_nations_terrains.py',
  'test_unciv.py',
  'test_unciv_regions.py',
)
