core_sources += files(
  'rw-great-nations.c',
)

core_sources += gnome.compile_resources('great-nations-resources', 'great-nations.gresource.xml',
  source_dir: data_dir,
  c_name: 'rw_great_nations',
)

subdir('world')
