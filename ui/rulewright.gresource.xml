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
  <gresource prefix="/io/github/rulewright/Rulewright/ui">
    <file>rw-encoding-dialog.ui</file>
    <file>rw-entity-browser.ui</file>
    <file>rw-entity-view.ui</file>
    <file>rw-files-page.ui</file>
    <file>rw-mod-view.ui</file>
    <file>rw-palette.ui</file>
    <file>rw-picker.ui</file>
    <file>rw-problems-panel.ui</file>
    <file>rw-window.ui</file>
  </gresource>
</gresources>
