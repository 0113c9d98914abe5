tests = files(
  'test-card.c',
  'test-checklist.c',
  'test-comparison.c',
  'test-revisions.c',
  'test-search.c',
  'test-table.c',
  'test-tree.c',
)

benchmarks = files(
  'bench-bulk-edit.c',
  'bench-cards.c',
  'bench-tree-layout.c',
)
