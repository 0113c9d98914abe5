# The manual page of rulewright-cli and its completions are written from the program's own --help.
describe = files(meson.project_source_root() / 'build-aux/describe-commands.py')
man_dir = get_option('mandir') / 'man1'

configure_file(
  input: 'rulewright.1.in',
  output: '@BASENAME@',
  configuration: {'VERSION': meson.project_version()},
  install_dir: man_dir,
)

if meson.can_run_host_binaries()
  custom_target('command-descriptions',
    input: ['rulewright-cli.1.in', 'rulewright-cli.bash.in'],
    output: ['rulewright-cli.1', 'rulewright-cli', '_rulewright-cli', 'rulewright-cli.fish'],
    command: [import('python').find_installation(), describe, cli, '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: [
      man_dir,
      get_option('datadir') / 'bash-completion/completions',
      get_option('datadir') / 'zsh/site-functions',
      get_option('datadir') / 'fish/vendor_completions.d',
    ],
  )
endif
