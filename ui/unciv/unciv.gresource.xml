<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright/ui/unciv">
    <file>composer.ui</file>
    <file>entry.ui</file>
    <file>setup-page.ui</file>
  </gresource>
</gresources>
