<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright/ui/fpge">
    <file>rw-fpge-coverage-page.ui</file>
    <file>rw-fpge-matrix-page.ui</file>
  </gresource>
</gresources>
