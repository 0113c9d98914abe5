unit_tests += {'table/table': files('test-table.c')}
benchmarks += {'table/bulk-edit': files('bench-bulk-edit.c')}
