<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright/ui/table">
    <file>rw-table-cell-editor.ui</file>
    <file>rw-table-page.ui</file>
    <file>rw-table-plot.ui</file>
  </gresource>
  <gresource prefix="/io/github/rulewright/Rulewright/icons/scalable/actions">
    <file>rw-table-symbolic.svg</file>
  </gresource>
</gresources>
