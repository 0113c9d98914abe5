app_sources += files(
  'rw-game-views.c',
)

subdir('ctp2')
subdir('unciv')
subdir('fpge')
