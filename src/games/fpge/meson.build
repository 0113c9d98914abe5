core_sources += files(
  'rw-fpge.c',
)

core_sources += gnome.compile_resources('fpge-resources', 'fpge.gresource.xml',
  source_dir: data_dir,
  c_name: 'rw_fpge',
)
