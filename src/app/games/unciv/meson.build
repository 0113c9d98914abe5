app_sources += files(
  'rw-unciv-column-row.c',
  'rw-unciv-completion.c',
  'rw-unciv-composer.c',
  'rw-unciv-editor.c',
  'rw-unciv-entry.c',
  'rw-unciv-markup.c',
  'rw-unciv-sentence-card.c',
  'rw-unciv-setup-page.c',
  'rw-unciv-views.c',
)

app_sources += gnome.compile_resources('unciv-views-resources',
  meson.project_source_root() / 'ui/unciv/unciv.gresource.xml',
  source_dir: meson.project_source_root() / 'ui/unciv',
  c_name: 'rw_unciv_views',
)

subdir('maps')
