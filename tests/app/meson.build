window_tests += {
  'app/first-steps': files('test_first_steps.py'),
  'app/no-work-lost': files('test_no_work_lost.py'),
}
