<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright">
    <file>style.css</file>
    <file>gschemas.compiled</file>
    <file alias="icons/scalable/apps/io.github.rulewright.Rulewright.svg">icons/io.github.rulewright.Rulewright.svg</file>
    <file>covers/crossfire.svg</file>
    <file>covers/ctp2.svg</file>
    <file>covers/fpge.svg</file>
    <file>covers/great-nations.svg</file>
    <file>covers/unciv.svg</file>
    <file>language-specs/ctp2.lang</file>
    <file>language-specs/fpge.lang</file>
    <file>language-specs/great-nations.lang</file>
    <file>language-specs/unciv.lang</file>
  </gresource>
  <gresource prefix="/io/github/rulewright/Rulewright/docs">
    <file>tutorial.md</file>
    <file>unciv-guide.md</file>
    <file>guide/checklist.png</file>
    <file>guide/nation.png</file>
    <file>guide/new.png</file>
    <file>guide/pictures.png</file>
    <file>guide/translations.png</file>
    <file>window.md</file>
    <file>table.md</file>
    <file>tech-tree.md</file>
    <file>cards.md</file>
    <file>maps.md</file>
    <file>comparison.md</file>
    <file>text.md</file>
    <file>findings.md</file>
    <file>games/great-nations.md</file>
    <file>games/unciv.md</file>
    <file>games/unciv-checks.md</file>
    <file>games/unciv-maps.md</file>
    <file>games/unciv-release.md</file>
    <file>games/ctp2.md</file>
    <file>games/ctp2-rules.md</file>
    <file>games/fpge.md</file>
    <file>games/crossfire.md</file>
    <file>writing-files.md</file>
    <file>formats.md</file>
    <file>command-line.md</file>
  </gresource>
  <gresource prefix="/io/github/rulewright/Rulewright/icons/scalable/actions">
    <file alias="rw-bar-chart-symbolic.svg">icons/rw-bar-chart-symbolic.svg</file>
    <file alias="rw-brush-symbolic.svg">icons/rw-brush-symbolic.svg</file>
    <file alias="rw-compare-symbolic.svg">icons/rw-compare-symbolic.svg</file>
    <file alias="rw-dice-symbolic.svg">icons/rw-dice-symbolic.svg</file>
    <file alias="rw-fill-symbolic.svg">icons/rw-fill-symbolic.svg</file>
    <file alias="rw-highlight-symbolic.svg">icons/rw-highlight-symbolic.svg</file>
    <file alias="rw-line-symbolic.svg">icons/rw-line-symbolic.svg</file>
    <file alias="rw-rectangle-symbolic.svg">icons/rw-rectangle-symbolic.svg</file>
    <file alias="rw-select-symbolic.svg">icons/rw-select-symbolic.svg</file>
    <file alias="rw-stamp-symbolic.svg">icons/rw-stamp-symbolic.svg</file>
    <file alias="rw-map-symbolic.svg">icons/rw-map-symbolic.svg</file>
    <file alias="rw-pointer-symbolic.svg">icons/rw-pointer-symbolic.svg</file>
    <file alias="rw-table-symbolic.svg">icons/rw-table-symbolic.svg</file>
    <file alias="rw-tree-symbolic.svg">icons/rw-tree-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/rulewright/Rulewright/ui">
    <file>dialogs/rw-delete-dialog.ui</file>
    <file>dialogs/rw-encoding-dialog.ui</file>
    <file>dialogs/rw-example-dialog.ui</file>
    <file>dialogs/rw-export-dialog.ui</file>
    <file>dialogs/rw-new-dialog.ui</file>
    <file>dialogs/rw-picture-row.ui</file>
    <file>dialogs/rw-question-dialog.ui</file>
    <file>dialogs/rw-replace-dialog.ui</file>
    <file>dialogs/rw-save-as-dialog.ui</file>
    <file>dialogs/rw-shortcuts-dialog.ui</file>
    <file>games/ctp2/rw-ctp2-border-page.ui</file>
    <file>games/fpge/rw-fpge-coverage-page.ui</file>
    <file>games/fpge/rw-fpge-matrix-page.ui</file>
    <file>games/unciv/rw-unciv-climate-page.ui</file>
    <file>games/unciv/rw-unciv-composer.ui</file>
    <file>games/unciv/rw-unciv-entry.ui</file>
    <file>games/unciv/rw-unciv-pictures-page.ui</file>
    <file>games/unciv/rw-unciv-samples-page.ui</file>
    <file>games/unciv/rw-unciv-setup-page.ui</file>
    <file>games/unciv/rw-unciv-translations-page.ui</file>
    <file>help/rw-manual.ui</file>
    <file>inspector/rw-inspector.ui</file>
    <file>inspector/rw-picker.ui</file>
    <file>list/rw-entity-browser.ui</file>
    <file>list/rw-filter-entry.ui</file>
    <file>maps/rw-map-inspector.ui</file>
    <file>maps/rw-map-view.ui</file>
    <file>maps/rw-maps-page.ui</file>
    <file>maps/rw-note-row.ui</file>
    <file>maps/rw-preview-pane.ui</file>
    <file>maps/rw-recipe-editor.ui</file>
    <file>pages/rw-calculator-page.ui</file>
    <file>pages/rw-diff-page.ui</file>
    <file>pages/rw-files-page.ui</file>
    <file>pages/rw-overview-page.ui</file>
    <file>pages/rw-settings-page.ui</file>
    <file>pane/rw-card-view.ui</file>
    <file>pane/rw-side-pane.ui</file>
    <file>problems/rw-problem-row.ui</file>
    <file>problems/rw-problems-panel.ui</file>
    <file>problems/rw-silence-dialog.ui</file>
    <file>shell/rw-kind-view.ui</file>
    <file>shell/rw-menus.ui</file>
    <file>shell/rw-mod-header.ui</file>
    <file>shell/rw-mod-view.ui</file>
    <file>shell/rw-palette.ui</file>
    <file>shell/rw-sidebar-row.ui</file>
    <file>shell/rw-sidebar.ui</file>
    <file>shell/rw-welcome.ui</file>
    <file>shell/rw-window.ui</file>
    <file>table/rw-table-plot.ui</file>
    <file>table/rw-table-view.ui</file>
    <file>text/rw-document-view.ui</file>
    <file>text/rw-find-bar.ui</file>
    <file>tree/rw-graph-view.ui</file>
    <file>widgets/rw-item-row.ui</file>
    <file>widgets/rw-listing.ui</file>
    <file>widgets/rw-tile-grid.ui</file>
  </gresource>
</gresources>
