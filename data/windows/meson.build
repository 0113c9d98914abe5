icon_pictures = []
foreach size : ['16', '32', '48', '256']
  icon_pictures += custom_target(
    input: '../icons' / app_id + '.svg',
    output: size + '.png',
    command: [find_program('rsvg-convert'), '-w', size, '-h', size, '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach
icon = custom_target(
  input: icon_pictures,
  output: 'rulewright.ico',
  command: [find_program('icotool'), '--create', '-o', '@OUTPUT@', '@INPUT@'],
)

program_resources = import('windows').compile_resources('rulewright.rc',
  depend_files: 'rulewright.manifest',
  depends: icon,
  include_directories: include_directories('.'),
)

# Nothing reads SVG on Windows, so build-aux/windows/build puts pictures here to take their place.
rendered_dirs = [meson.project_build_root() / 'rendered']
