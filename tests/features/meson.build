tests = files(
  'test-comparison.c',
  'test-search.c',
  'test-table.c',
  'test-tree.c',
)

benchmarks = files(
  'bench-bulk-edit.c',
  'bench-tree-layout.c',
)
