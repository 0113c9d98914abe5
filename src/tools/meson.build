subdir('diff')
subdir('graph')
