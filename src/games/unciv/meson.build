core_sources += files(
  'rw-unciv.c',
)

core_sources += gnome.compile_resources('unciv-resources', 'unciv.gresource.xml',
  source_dir: data_dir,
  c_name: 'rw_unciv',
)

subdir('uniques')
subdir('checks')
