config = configuration_data()
config.set_quoted('RW_APP_ID', app_id)
config.set_quoted('RW_VERSION', meson.project_version())
config.set_quoted('RW_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')
# Where the compiler cannot use a precompiled header, it reads the header itself from here.
pch_include = include_directories('../build-aux/pch')

# Each folder adds to core_sources and, if it needs a library of its own, to core_deps.
core_sources = []
subdir('util')
subdir('io')
subdir('formats')
subdir('model')
subdir('syntax')
subdir('map')
subdir('features')
subdir('games')
subdir('session')

core_lib = static_library('rulewright', core_sources,
  c_pch: '../build-aux/pch/core.h',
  dependencies: core_deps,
  include_directories: [src_include, pch_include],
)
# The whole library is linked, or the linker would drop the resources, which nothing names.
core_dep = declare_dependency(
  link_whole: core_lib,
  sources: program_resources,
  dependencies: core_deps,
  include_directories: src_include,
)

subdir('cli')
subdir('app')
