cli_sources = files(
  'main.c',
  'rw-cli.c',
  'rw-cli-add.c',
  'rw-cli-calc.c',
  'rw-cli-check.c',
  'rw-cli-diff.c',
  'rw-cli-dump.c',
  'rw-cli-export.c',
  'rw-cli-get.c',
  'rw-cli-graph.c',
  'rw-cli-new.c',
  'rw-cli-remove.c',
  'rw-cli-rename.c',
  'rw-cli-set.c',
  'rw-cli-table.c',
  'rw-cli-unpack.c',
  'rw-cli-uses.c',
  'rw-report.c',
)

subdir('map')

cli = executable('rulewright-cli', cli_sources, dependencies: core_dep, install: true)
