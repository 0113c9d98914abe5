test_env = environment({
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_USE_VFS': 'local',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'support',
  'RW_TEST_PROGRAMS': meson.project_build_root() / 'src',
})

# Each folder adds to these. The keys are 'SUITE/NAME'.
# GLib test programs and benchmarks, with their sources:
unit_tests = {}
benchmarks = {}
# Python scripts that drive the real window, each on a display of its own:
window_tests = {}
window_benchmarks = {}

foreach folder : [
  'text', 'image', 'model', 'map', 'cli', 'app',
  'great-nations', 'unciv', 'unciv-checks', 'unciv-maps', 'ctp2', 'fpge', 'crossfire',
]
  subdir(folder)
endforeach
