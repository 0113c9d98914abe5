core_sources += files(
  'rw-unciv-expression.c',
  'rw-unciv-filter.c',
  'rw-unciv-judge.c',
  'rw-unciv-lexicon.c',
  'rw-unciv-likeness.c',
  'rw-unciv-parameter.c',
  'rw-unciv-repair.c',
  'rw-unciv-review-parameters.c',
  'rw-unciv-review.c',
  'rw-unciv-scan.c',
  'rw-unciv-sentence.c',
  'rw-unciv-target.c',
  'rw-unciv-type.c',
  'rw-unciv-unique.c',
  'rw-unciv-update.c',
  'rw-unciv-vocabulary.c',
)

core_sources += gnome.compile_resources('unciv-uniques-resources', 'uniques.gresource.xml',
  source_dir: data_dir,
  c_name: 'rw_unciv_uniques',
)
