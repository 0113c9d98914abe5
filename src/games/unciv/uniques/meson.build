core_sources += files(
  'rw-unciv-target.c',
  'rw-unciv-unique.c',
  'rw-unciv-vocabulary.c',
)

core_sources += gnome.compile_resources('unciv-uniques-resources', 'uniques.gresource.xml',
  source_dir: data_dir,
  c_name: 'rw_unciv_uniques',
)
