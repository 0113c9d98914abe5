unit_tests += {'table/table': files('test-table.c')}
benchmarks += {'table/bulk-edit': files('bench-bulk-edit.c')}
window_tests += {'table/window': files('test_window.py')}
