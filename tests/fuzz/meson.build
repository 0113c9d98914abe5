helpers = files(
  'fuzz-crossfire.c',
  'fuzz-ctp2.c',
  'fuzz-fpge.c',
  'fuzz-great-nations.c',
  'fuzz-own-files.c',
  'fuzz-pictures.c',
  'fuzz-table.c',
  'fuzz-text.c',
  'fuzz-unciv-release.c',
  'fuzz-unciv.c',
  'fuzzer.c',
  'rw-fuzz-inputs.c',
  'rw-fuzz-map.c',
  'rw-fuzz-mod.c',
  'rw-fuzz-targets.c',
)

tests = files('test-replay.c')

fuzz_sources = helpers
