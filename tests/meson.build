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
  'RW_BUILD': meson.project_build_root(),
  'RW_SANITIZE': get_option('b_sanitize'),
})

# The meson.build of each of these folders sets those of the following lists that it needs:
#
#   tests              test-NAME.c, a GLib test program, or test_NAME.py, a script for support/tap.py
#   window_tests       the same for tests that open the window, each on a display of its own
#   benchmarks         bench-NAME.c or bench_NAME.py
#   window_benchmarks  the same for benchmarks that open the window
#   helpers            C files that the folder's programs share
#
# io/test-commit.c becomes the test and the program "io-commit", in the suite "io".
folders = [
  # This one comes first, since it adds to test_env.
  'threads',
  'util',
  'io',
  'formats',
  'model',
  'syntax',
  'map',
  'features',
  'example',
  'games/crossfire',
  'games/ctp2',
  'games/fpge',
  'games/great-nations',
  'games/unciv',
  'games/unciv/art',
  'games/unciv/checks',
  'games/unciv/maps',
  'session',
  'cli',
  'app',
  'app/games',
  'conformance',
  'fuzz',
  'i18n',
  'limits',
  'random-use',
  'release',
  'timing',
]

# These join the suite "threads", which runs under ThreadSanitizer.
threaded = ['session-closing', 'session-editing', 'session-journal', 'session-watcher']
# These start first, so that the other tests fill the time that they spend waiting.
longest = ['app-input', 'io-links', 'io-outputs', 'limits-limits', 'random-use-short']

# What any test may start.
programs = [cli]

fs = import('fs')
# The modules that the window tests need are Debian packages, so they take the system's Python.
python = find_program('/usr/bin/python3', 'python3')
headless = find_program('../build-aux/headless')

test_defines = [
  '-DRW_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
  '-DRW_CLI="@0@"'.format(cli.full_path()),
]
support_headers_dep = declare_dependency(
  compile_args: test_defines,
  dependencies: core_dep.partial_dependency(compile_args: true, includes: true),
  include_directories: 'support',
)
support_dep = declare_dependency(
  link_with: static_library('support', 'support/rw-test.c', dependencies: support_headers_dep),
  dependencies: [support_headers_dep, core_dep],
)

input_deps = [dependency('x11', required: false), dependency('xtst', required: false)]
imports = 'import dbus, gi, Xlib; gi.require_version("Atspi", "2.0")'
missing_tools = run_command(python, '-c', imports, check: false).returncode() == 0 ? [] : [
  'python3-dbus, python3-xlib or gir1.2-atspi-2.0',
]
foreach tool : ['xvfb-run', 'xauth', 'dbus-run-session', 'xdotool']
  missing_tools += find_program(tool, required: false).found() ? [] : [tool]
endforeach
missing_tools += input_deps[0].found() and input_deps[1].found() ? [] : ['libXtst']

if missing_tools.length() == 0
  window_support_dep = declare_dependency(
    link_with: static_library('window-support', 'support/rw-test-input.c', 'support/rw-test-window.c',
      dependencies: [app_dep.partial_dependency(compile_args: true, includes: true), input_deps],
    ),
    dependencies: [support_dep, app_dep, input_deps],
  )
endif

foreach folder : folders
  helpers = []
  tests = []
  window_tests = []
  benchmarks = []
  window_benchmarks = []
  subdir(folder)

  suite = folder.startswith('games/') ? folder.substring(6) : folder
  suite = suite.replace('/', '-')
  helper_lib = helpers.length() == 0 ? [] : static_library(suite + '-helpers', helpers,
    dependencies: support_headers_dep,
  )

  foreach source : tests + window_tests + benchmarks + window_benchmarks
    is_benchmark = source in benchmarks + window_benchmarks
    has_window = source in window_tests + window_benchmarks
    stem = fs.stem(source).replace('_', '-')
    name = is_benchmark ? stem.replace('bench-', 'bench-' + suite + '-') : suite + stem.substring(4)

    if has_window and missing_tools.length() > 0
      command = [find_program('echo'), '1..1\nok 1 # SKIP @0@ is not installed'.format(missing_tools[0])]
    else
      command = has_window ? [headless] : []
      if fs.name(source).endswith('.py')
        command += has_window ? python.full_path() : python
        command += is_benchmark ? [source] : [files('support/tap.py'), source]
      else
        # GTK itself leaks, so the sanitizers look for every fault but that.
        command += has_window ? ['env', 'ASAN_OPTIONS=detect_leaks=0'] : []
        command += executable(name, source,
          dependencies: has_window ? window_support_dep : support_dep,
          link_with: helper_lib,
        )
      endif
    endif

    arguments = []
    foreach i : range(1, command.length())
      arguments += command[i]
    endforeach
    common = {
      'args': arguments,
      'depends': programs + (has_window ? [app] : []),
      'env': test_env,
      'suite': [suite] + (has_window ? ['window'] : []) + (name in threaded ? ['threads'] : []),
    }
    if is_benchmark
      benchmark(name, command[0], kwargs: common,  timeout: 3600, verbose: true)
    else
      test(name, command[0], kwargs: common,
        protocol: 'tap',
        priority: name in longest ? 1 : 0,
        timeout: 900,
      )
    endif
  endforeach
endforeach

if missing_tools.length() == 0
  executable('random-use-round', random_use_sources, dependencies: window_support_dep)
  executable('timing-helper', timing_sources, dependencies: window_support_dep)
endif

if get_option('fuzzing')
  executable('fuzzer', fuzz_sources, dependencies: support_dep, link_args: '-fsanitize=fuzzer')
endif

# It is for Wine alone, and is compiled here so that the compiler and clang-tidy check it.
static_library('wine-keyboard', meson.project_source_root() / 'build-aux/windows/keyboard.c')
