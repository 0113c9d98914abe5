<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright/ui/maps">
    <file>rw-map-inspector.ui</file>
    <file>rw-map-painter.ui</file>
    <file>rw-map-tools.ui</file>
    <file>rw-map-view.ui</file>
    <file>rw-maps-page.ui</file>
    <file>rw-note-row.ui</file>
    <file>rw-preview-pane.ui</file>
    <file>rw-recipe-editor.ui</file>
  </gresource>
  <gresource prefix="/io/github/rulewright/Rulewright/icons/scalable/actions">
    <file alias="rw-brush-symbolic.svg">icons/rw-brush-symbolic.svg</file>
    <file alias="rw-dice-symbolic.svg">icons/rw-dice-symbolic.svg</file>
    <file alias="rw-fill-symbolic.svg">icons/rw-fill-symbolic.svg</file>
    <file alias="rw-highlight-symbolic.svg">icons/rw-highlight-symbolic.svg</file>
    <file alias="rw-line-symbolic.svg">icons/rw-line-symbolic.svg</file>
    <file alias="rw-map-symbolic.svg">icons/rw-map-symbolic.svg</file>
    <file alias="rw-pointer-symbolic.svg">icons/rw-pointer-symbolic.svg</file>
  </gresource>
</gresources>
