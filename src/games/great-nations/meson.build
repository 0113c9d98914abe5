core_sources += files(
  'rw-gn-calculators.c',
  'rw-gn-check-entity.c',
  'rw-gn-check-mod.c',
  'rw-gn-check-numbering.c',
  'rw-gn-check-tree.c',
  'rw-gn-chunks.c',
  'rw-gn-encoding.c',
  'rw-gn-export.c',
  'rw-gn-frame.c',
  'rw-gn-layout.c',
  'rw-gn-line.c',
  'rw-gn-map-formats.c',
  'rw-gn-map-pack.c',
  'rw-gn-mod-maps.c',
  'rw-gn-numbering.c',
  'rw-gn-picture.c',
  'rw-gn-plain.c',
  'rw-gn-reader.c',
  'rw-gn-renumber.c',
  'rw-gn-rules-pack.c',
  'rw-gn-stored-map.c',
  'rw-gn-tree.c',
  'rw-gn-writer.c',
  'rw-gn-yields.c',
  'rw-great-nations.c',
)

core_sources += gnome.compile_resources('great-nations-resources', 'great-nations.gresource.xml',
  source_dir: data_dir,
  c_name: 'rw_great_nations',
)

subdir('world')
