settings_schema = files(app_id + '.gschema.xml')
install_data(settings_schema, install_dir: get_option('datadir') / 'glib-2.0/schemas')

# The program carries this copy in its resources. The installed schema serves tools such as gsettings.
compiled_settings = custom_target('compiled-settings',
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir', '@OUTDIR@', meson.current_source_dir()],
  depend_files: settings_schema,
)

icon_dir = get_option('datadir') / 'icons/hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic/apps')

# Every program for Windows carries the icon and the manifest.
program_resources = []
rendered_dirs = []
if is_windows
  subdir('windows')
  subdir_done()
endif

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

# Without these the desktop would not see what was installed. Under a DESTDIR they are left to the
# packager, and none is needed to run the programs.
foreach update : [
  ['glib-compile-schemas', 'glib-2.0/schemas'],
  ['update-mime-database', 'mime'],
  ['update-desktop-database', 'applications'],
]
  if find_program(update[0], required: false).found()
    meson.add_install_script('sh', '-c', '[ -n "$DESTDIR" ] || "$0" "$1"',
      update[0], get_option('prefix') / get_option('datadir') / update[1],
    )
  endif
endforeach
if find_program('gtk4-update-icon-cache', required: false).found()
  gnome.post_install(gtk_update_icon_cache: true)
endif
