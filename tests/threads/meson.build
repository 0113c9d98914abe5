tests = files('test-background.c')

if get_option('b_sanitize') == 'thread'
  tests += files('test_sanitizer.py')

  glib_locks = shared_module('glib-locks', 'glib-locks.c',
    c_args: '-fno-sanitize=thread',
    dependencies: core_deps[0],
    link_args: '-fno-sanitize=thread',
  )
  programs += [glib_locks, executable('race', 'race.c', dependencies: core_deps[0])]
  test_env.set('LD_PRELOAD', glib_locks.full_path())
  test_env.set('TSAN_OPTIONS', 'halt_on_error=1:suppressions=' + meson.current_source_dir() / 'tsan.supp')
endif
