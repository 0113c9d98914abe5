tests = files(
  'test_completion.py',
  'test_findings.py',
  'test_install.py',
  'test_manifest.py',
  'test_manual.py',
  'test_summary.py',
)

window_tests = files('test_installed_window.py')
