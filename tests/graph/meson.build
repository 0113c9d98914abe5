unit_tests += {
  'graph/diff': files('test-diff.c'),
  'graph/graph': files('test-graph.c'),
}
benchmarks += {'graph/layout': files('bench-layout.c')}
window_tests += {'graph/rewire': files('test_rewire.py')}
