app_sources += files(
  'rw-game-views.c',
)
