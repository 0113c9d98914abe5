window_benchmarks = files('bench_everything.py')

timing_sources = files('actions.c', 'main.c', 'stopwatch.c', 'subject.c')
