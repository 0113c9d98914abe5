subdir('diff')
subdir('graph')
subdir('search')
