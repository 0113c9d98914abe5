app_sources = files(
  'forms/rw-chips-editor.c',
  'forms/rw-choice-editor.c',
  'forms/rw-colour-editor.c',
  'forms/rw-editor.c',
  'forms/rw-entry-editor.c',
  'forms/rw-field-row.c',
  'forms/rw-flags-editor.c',
  'forms/rw-form.c',
  'forms/rw-formula-editor.c',
  'forms/rw-grid-editor.c',
  'forms/rw-hexagon-editor.c',
  'forms/rw-list-editor.c',
  'forms/rw-picker.c',
  'forms/rw-prose-editor.c',
  'forms/rw-record-editor.c',
  'forms/rw-slider-editor.c',
  'forms/rw-steppers.c',
  'forms/rw-switch-editor.c',
  'pages/rw-calculator-page.c',
  'pages/rw-files-page.c',
  'pages/rw-pages.c',
  'pages/rw-settings-page.c',
  'rw-accessibility.c',
  'rw-application.c',
  'rw-commands.c',
  'rw-dialogs.c',
  'rw-edit-report.c',
  'rw-entity-actions.c',
  'rw-entity-browser.c',
  'rw-entity-row.c',
  'rw-entity-view.c',
  'rw-export-dialog.c',
  'rw-finding-actions.c',
  'rw-job.c',
  'rw-journal.c',
  'rw-layouts.c',
  'rw-mod-view.c',
  'rw-mod-view-edits.c',
  'rw-mod-view-focus.c',
  'rw-new-dialog.c',
  'rw-page.c',
  'rw-preferences.c',
  'rw-problems-panel.c',
  'rw-restore.c',
  'rw-release-check.c',
  'rw-shortcuts-dialog.c',
  'rw-sidebar.c',
  'rw-tab-stop.c',
  'rw-slot.c',
  'rw-watcher.c',
  'rw-widgets.c',
  'rw-window.c',
  'rw-window-files.c',
  'rw-workspace.c',
)

app_sources += gnome.compile_resources('app-resources',
  meson.project_source_root() / 'ui/rulewright.gresource.xml',
  source_dir: [meson.project_source_root() / 'ui', data_dir],
  c_name: 'rw_app',
)

subdir('diff')
subdir('games')
subdir('graph')
subdir('maps')
subdir('table')
subdir('search')

app_lib = static_library('rulewright-app', app_sources,
  dependencies: [core_dep.partial_dependency(compile_args: true, includes: true), gtk_deps],
)
app_dep = declare_dependency(link_whole: app_lib, dependencies: [core_dep, gtk_deps])

app = executable('rulewright', 'main.c', compiled_settings, dependencies: app_dep, install: true)
