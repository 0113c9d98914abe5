tests = files('test-lines.c')
