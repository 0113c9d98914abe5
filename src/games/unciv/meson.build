core_sources += files(
  'json/rw-unciv-convert.c',
  'json/rw-unciv-faults.c',
  'json/rw-unciv-items.c',
  'json/rw-unciv-members.c',
  'json/rw-unciv-parser.c',
  'json/rw-unciv-read.c',
  'json/rw-unciv-reading.c',
  'json/rw-unciv-repairs.c',
  'json/rw-unciv-scanner.c',
  'json/rw-unciv-strict.c',
  'json/rw-unciv-style.c',
  'json/rw-unciv-words.c',
  'json/rw-unciv-write-record.c',
  'json/rw-unciv-write-value.c',
  'rw-unciv-atlas.c',
  'rw-unciv-bases.c',
  'rw-unciv-companions.c',
  'rw-unciv-entities.c',
  'rw-unciv-export.c',
  'rw-unciv-failure.c',
  'rw-unciv-files.c',
  'rw-unciv-icons.c',
  'rw-unciv-install.c',
  'rw-unciv-packed.c',
  'rw-unciv-removal.c',
  'rw-unciv-ruleset.c',
  'rw-unciv-setup.c',
  'rw-unciv.c',
)

core_sources += gnome.compile_resources('unciv-resources', 'unciv.gresource.xml',
  source_dir: data_dir,
  c_name: 'rw_unciv',
)

subdir('uniques')
subdir('checks')
subdir('maps')
