window_tests = files('test_short.py')

# The program that the test starts for each round.
random_use_sources = files('invent.c', 'main.c', 'perform.c')
