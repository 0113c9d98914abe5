helpers = [
  files('crafts.c'),
  gnome.compile_resources('crafts-resources', 'crafts.gresource.xml',
    c_name: 'crafts',
    extra_args: '--manual-register',
  ),
]

tests = files('test-crafts.c')
