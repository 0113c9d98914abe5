subdir('diff')
subdir('graph')
subdir('search')
subdir('table')
