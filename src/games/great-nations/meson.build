core_sources += files(
  'rw-gn-frame.c',
  'rw-gn-layout.c',
  'rw-gn-line.c',
  'rw-gn-plain.c',
  'rw-gn-reader.c',
  'rw-gn-writer.c',
  'rw-gn-yields.c',
  'rw-great-nations.c',
)

core_sources += gnome.compile_resources('great-nations-resources', 'great-nations.gresource.xml',
  source_dir: data_dir,
  c_name: 'rw_great_nations',
)

subdir('world')
