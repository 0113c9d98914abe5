window_tests = files(
  'test-controls.c',
  'test-density.c',
  'test-editing.c',
  'test-input.c',
  'test-layout.c',
  'test-lists.c',
  'test-maps-page.c',
  'test-popovers.c',
  'test-unsaved-work.c',
  'test_encodings.py',
  'test_finding_things.py',
  'test_first_steps.py',
  'test_keyboard.py',
  'test_kill.py',
  'test_maps.py',
  'test_names.py',
  'test_no_work_lost.py',
  'test_outside_changes.py',
  'test_questions.py',
  'test_table.py',
  'test_tree.py',
)

window_benchmarks = files(
  'bench-stall.c',
  'bench-start.c',
  'bench_steps.py',
)
