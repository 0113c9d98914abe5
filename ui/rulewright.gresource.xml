<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright">
    <file>style.css</file>
    <file>gschemas.compiled</file>
    <file alias="icons/scalable/apps/io.github.rulewright.Rulewright.svg">icons/io.github.rulewright.Rulewright.svg</file>
    <file>language-specs/ctp2.lang</file>
    <file>language-specs/fpge.lang</file>
    <file>language-specs/great-nations.lang</file>
    <file>language-specs/unciv.lang</file>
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
    <file>dialogs/rw-export-dialog.ui</file>
    <file>dialogs/rw-new-dialog.ui</file>
    <file>dialogs/rw-question-dialog.ui</file>
    <file>dialogs/rw-save-as-dialog.ui</file>
    <file>dialogs/rw-shortcuts-dialog.ui</file>
    <file>games/ctp2/ctp2.css</file>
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
    <file>inspector/rw-entity-view.ui</file>
    <file>inspector/rw-picker.ui</file>
    <file>list/rw-entity-browser.ui</file>
    <file>maps/rw-map-inspector.ui</file>
    <file>maps/rw-map-view.ui</file>
    <file>maps/rw-maps-page.ui</file>
    <file>maps/rw-note-row.ui</file>
    <file>maps/rw-preview-pane.ui</file>
    <file>maps/rw-recipe-editor.ui</file>
    <file>pages/rw-calculator-page.ui</file>
    <file>pages/rw-diff-page.ui</file>
    <file>pages/rw-files-page.ui</file>
    <file>pages/rw-replace-page.ui</file>
    <file>pages/rw-settings-page.ui</file>
    <file>problems/rw-problem-row.ui</file>
    <file>problems/rw-problems-panel.ui</file>
    <file>problems/rw-silence-dialog.ui</file>
    <file>shell/rw-mod-view.ui</file>
    <file>shell/rw-palette.ui</file>
    <file>shell/rw-sidebar.ui</file>
    <file>shell/rw-window.ui</file>
    <file>table/rw-table-cell-editor.ui</file>
    <file>table/rw-table-page.ui</file>
    <file>table/rw-table-plot.ui</file>
    <file>tree/rw-graph-page.ui</file>
    <file>widgets/rw-item-row.ui</file>
    <file>widgets/rw-listing.ui</file>
    <file>widgets/rw-tile-grid.ui</file>
  </gresource>
</gresources>
