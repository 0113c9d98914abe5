<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright/ui/graph">
    <file>rw-graph-page.ui</file>
  </gresource>
  <gresource prefix="/io/github/rulewright/Rulewright/icons/scalable/actions">
    <file>rw-tree-symbolic.svg</file>
  </gresource>
</gresources>
