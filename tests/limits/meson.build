tests = files(
  'test-typed-forms.c',
  'test_archives.py',
  'test_bulk.py',
  'test_limits.py',
  'test_xml.py',
)

benchmarks = files('bench_scaling.py')
