tests = files('test-background.c')

# Every build has these two, so that build-aux/lint knows how to compile them.
glib_locks = shared_module('glib-locks', 'glib-locks.c',
  c_args: '-fno-sanitize=all',
  dependencies: core_deps[0],
  link_args: '-fno-sanitize=all',
)
race = executable('race', 'race.c', dependencies: core_deps[0])

if get_option('b_sanitize') == 'thread'
  tests += files('test_sanitizer.py')
  programs += [glib_locks, race]
  test_env.set('LD_PRELOAD', glib_locks.full_path())
  test_env.set('TSAN_OPTIONS', 'halt_on_error=1:suppressions=' + meson.current_source_dir() / 'tsan.supp')
endif
