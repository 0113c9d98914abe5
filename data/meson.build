settings_schema = files(app_id + '.gschema.xml')
install_data(settings_schema, install_dir: get_option('datadir') / 'glib-2.0/schemas')

# The program falls back on this copy where the system does not know its prefix, and in the build.
compiled_settings = custom_target('compiled-settings',
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir', '@OUTDIR@', meson.current_source_dir()],
  depend_files: settings_schema,
  install: true,
  install_dir: get_option('datadir') / meson.project_name(),
)

install_data('icons' / app_id + '.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: '@BASENAME@',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'mime/packages',
)

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: '@BASENAME@',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: '@BASENAME@',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)
