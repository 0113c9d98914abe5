<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright/ui/ctp2">
    <file>ctp2.css</file>
    <file>rw-ctp2-border-page.ui</file>
  </gresource>
</gresources>
