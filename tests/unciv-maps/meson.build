unciv_maps_support = files('maps-support.c')

foreach name : ['examples', 'recorded', 'generator', 'files', 'hazards', 'preview']
  unit_tests += {'unciv-maps/' + name: files('test-' + name + '.c') + unciv_maps_support}
endforeach

benchmarks += {'unciv-maps/generator': files('bench-generator.c') + unciv_maps_support}
window_tests += {'unciv-maps/regions': files('test_regions.py')}
