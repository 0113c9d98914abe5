foreach name : ['calculators', 'checks', 'export', 'maps', 'properties', 'reader', 'writer']
  unit_tests += {'great-nations/' + name: files('rules.c', 'test-' + name + '.c')}
endforeach

benchmarks += {'great-nations/model': files('bench-model.c')}

window_tests += {'great-nations/map-files': files('test_map_files.py')}
