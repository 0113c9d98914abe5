core_sources += files(
  'rw-ctp2.c',
)

core_sources += gnome.compile_resources('ctp2-resources', 'ctp2.gresource.xml',
  source_dir: data_dir,
  c_name: 'rw_ctp2',
)
