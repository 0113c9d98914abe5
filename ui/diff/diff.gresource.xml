<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright/ui/diff">
    <file>rw-diff-page.ui</file>
  </gresource>
  <gresource prefix="/io/github/rulewright/Rulewright/icons/scalable/actions">
    <file>rw-compare-symbolic.svg</file>
  </gresource>
</gresources>
