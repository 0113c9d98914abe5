core_sources += files(
  'rw-games.c',
  'rw-invocation.c',
)

subdir('great-nations')
subdir('unciv')
subdir('ctp2')
subdir('fpge')
subdir('crossfire')
