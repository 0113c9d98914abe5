window_programs += {'random-use-round': files('invent.c', 'main.c', 'perform.c')}
window_tests += {'app/random-use': files('run.py')}
