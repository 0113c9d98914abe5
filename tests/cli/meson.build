unit_tests += {'cli/commands': files('test-commands.c')}
