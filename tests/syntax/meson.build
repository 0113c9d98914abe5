helpers = [
  files('block-game.c'),
  gnome.compile_resources('block-game-resources', 'block-game.gresource.xml',
    c_name: 'block_game',
    extra_args: '--manual-register',
  ),
]

tests = files(
  'test-line.c',
  'test-properties.c',
  'test-reading.c',
  'test-writing.c',
)
