project('rulewright', 'c',
  version: '0.2.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.rulewright.Rulewright'
data_dir = meson.project_source_root() / 'data'

# Pinning both bounds lets one source build without warnings on Debian 12 and on current GNOME.
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DG_LOG_DOMAIN="Rulewright"',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wvla',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
    # A fused multiply-add rounds differently, and a seed must give one map on every machine.
    '-ffp-contract=off',
  ),
  language: 'c',
)

is_windows = host_machine.system() == 'windows'
if is_windows
  add_project_arguments('-include', meson.project_source_root() / 'src/io/rw-windows.h', language: 'c')
endif

if get_option('fuzzing')
  add_project_arguments('-fsanitize=fuzzer-no-link', '-fno-sanitize-recover=all', language: 'c')
endif

core_deps = [
  dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('json-glib-1.0', include_type: 'system'),
  dependency('libxml-2.0', include_type: 'system'),
  dependency('libarchive', include_type: 'system'),
  dependency('libpng', include_type: 'system'),
  dependency('gdk-pixbuf-2.0', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
  dependency('cairo', include_type: 'system'),
  dependency('pangocairo', include_type: 'system'),
  cc.find_library('m', required: false),
]
gtk_deps = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  dependency('gtksourceview-5', include_type: 'system'),
  dependency('md4c', include_type: 'system'),
]

subdir('po')
subdir('data')
subdir('src')
subdir('data/commands')

doc_dir = get_option('datadir') / 'doc' / meson.project_name()
install_data('README.md', 'CONTRIBUTING.md', 'COPYING', install_dir: doc_dir)
install_subdir('docs', install_dir: doc_dir)

if get_option('tests')
  subdir('tests')
endif
