core_sources += files(
  'rw-crossfire.c',
)

core_sources += gnome.compile_resources('crossfire-resources', 'crossfire.gresource.xml',
  source_dir: data_dir,
  c_name: 'rw_crossfire',
)
