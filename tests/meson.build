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
# GLib test programs and benchmarks that link the window, with their sources:
window_unit_tests = {}
window_benchmarks = {}
# Programs that link the window, for a script to start:
window_programs = {}

# pyatspi is a Debian package, so it takes the system's Python.
python = find_program('/usr/bin/python3', 'python3', required: false)

foreach folder : [
  'io', 'text', 'image', 'model', 'map', 'cli', 'app', 'graph', 'table',
  'great-nations', 'unciv', 'unciv-checks', 'unciv-maps', 'ctp2', 'fpge', 'crossfire', 'release',
  'edits', 'session', 'random-use', 'fuzz', 'i18n', 'limits',
]
  subdir(folder)
endforeach

test_defines = [
  '-DRW_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
  '-DRW_CLI="@0@"'.format(meson.project_build_root() / 'src/cli/rulewright-cli'),
]
support_dep = declare_dependency(
  link_with: static_library('support', 'support/rw-test.c',
    c_args: test_defines,
    dependencies: core_dep.partial_dependency(compile_args: true, includes: true),
  ),
  compile_args: test_defines,
  dependencies: core_dep,
  include_directories: 'support',
)

foreach id, sources : unit_tests
  test(id.split('/')[1], executable(id.replace('/', '-'), sources, dependencies: support_dep),
    suite: id.split('/')[0],
    env: test_env,
    timeout: 600,
  )
endforeach

if get_option('fuzzing')
  executable('fuzzer', fuzz_sources,
    dependencies: support_dep,
    link_args: '-fsanitize=fuzzer',
  )
endif

foreach id, sources : benchmarks
  program = executable('bench-' + id.replace('/', '-'), sources, dependencies: support_dep)
  benchmark(id.split('/')[1], program, suite: id.split('/')[0], timeout: 1200, verbose: true)
endforeach

headless = find_program('../build-aux/headless')
has_pyatspi = 'import importlib.util, sys; sys.exit(not importlib.util.find_spec("pyatspi"))'
can_drive = python.found() and run_command(python, '-c', has_pyatspi, check: false).returncode() == 0
foreach tool : ['xvfb-run', 'xauth', 'dbus-run-session', 'xdotool']
  can_drive = can_drive and find_program(tool, required: false).found()
endforeach
input_deps = [dependency('x11', required: false), dependency('xtst', required: false)]
foreach dep : input_deps
  can_drive = can_drive and dep.found()
endforeach
if not can_drive
  message('The window tests are left out. They need what build-aux/packages lists under [test].')
else
  window_support_dep = declare_dependency(
    link_with: static_library('window-support', 'support/rw-test-input.c', 'support/rw-test-window.c',
      dependencies: [app_dep.partial_dependency(compile_args: true, includes: true), input_deps],
    ),
    dependencies: [support_dep, app_dep, input_deps],
  )
  foreach name, sources : window_programs
    executable(name, sources, dependencies: window_support_dep)
  endforeach
  foreach id, script : window_tests
    test(id.split('/')[1], headless,
      args: [python.full_path(), script],
      suite: [id.split('/')[0], 'window'],
      env: test_env,
      timeout: 900,
    )
  endforeach
  foreach id, sources : window_unit_tests
    program = executable(id.replace('/', '-'), sources, dependencies: window_support_dep)
    # GTK itself leaks, so the sanitizers look for every fault but that.
    test(id.split('/')[1], headless,
      args: ['env', 'ASAN_OPTIONS=detect_leaks=0', program],
      suite: [id.split('/')[0], 'window'],
      env: test_env,
      timeout: 900,
    )
  endforeach
  foreach id, sources : window_benchmarks
    benchmark(id.split('/')[1], headless,
      args: executable('bench-' + id.replace('/', '-'), sources, dependencies: [support_dep, app_dep]),
      suite: id.split('/')[0],
      env: test_env,
      timeout: 1200,
      verbose: true,
    )
  endforeach
endif
