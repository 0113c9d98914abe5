core_sources += files('rw-games.c')

subdir('great-nations')
subdir('unciv')
subdir('ctp2')
subdir('fpge')
subdir('crossfire')
