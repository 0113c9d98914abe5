foreach page : ['rulewright.1.in', 'rulewright-cli.1.in']
  configure_file(
    input: page,
    output: '@BASENAME@',
    configuration: {'VERSION': meson.project_version()},
    install_dir: get_option('mandir') / 'man1',
  )
endforeach

install_data('rulewright-cli.bash', 'rulewright-cli.zsh', 'rulewright-cli.fish',
  install_dir: get_option('datadir'),
  rename: [
    'bash-completion/completions/rulewright-cli',
    'zsh/site-functions/_rulewright-cli',
    'fish/vendor_completions.d/rulewright-cli.fish',
  ],
)
