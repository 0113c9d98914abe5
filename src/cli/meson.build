cli_sources = files(
  'main.c',
  'rw-cli.c',
  'rw-cli-add.c',
  'rw-cli-calc.c',
  'rw-cli-check.c',
  'rw-cli-diff.c',
  'rw-cli-dump.c',
  'rw-cli-edit.c',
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
  'rw-rule-help.c',
)
cli_sources += gnome.compile_resources('cli-resources', 'cli.gresource.xml',
  source_dir: meson.project_source_root() / 'docs',
  c_name: 'rw_cli',
)

subdir('map')

# These two bring twenty more libraries, which would double the time that a command takes to start.
# Only drawing and rulewright.xml need them.
foreach name, late : {
  'cairo': {'file': 'libcairo.so', 'folder': 'cairo', 'header': 'cairo.h', 'prefix': 'cairo_'},
  'libxml-2.0': {'file': 'libxml2.so', 'folder': 'libxml2', 'header': 'libxml/parser.h', 'prefix': 'xml'},
}
  library = dependency(name)
  cli_sources += custom_target('late-' + name,
    input: core_lib,
    output: 'late-@0@.c'.format(name),
    command: [
      find_program(meson.project_source_root() / 'build-aux' / 'load-late.py'), '@OUTPUT@',
      library.get_variable('libdir') / late['file'], late['header'], late['prefix'], '@INPUT@',
      cc.cmd_array(), '-I' + library.get_variable('includedir') / late['folder'],
    ],
  )
endforeach

cli = executable('rulewright-cli', cli_sources,
  dependencies: [core_dep, dependency('gmodule-no-export-2.0', include_type: 'system')],
  install: true,
)
