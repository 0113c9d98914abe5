<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright/ui/unciv-maps">
    <file preprocess="xml-stripblanks">rw-unciv-climate-page.ui</file>
    <file preprocess="xml-stripblanks">rw-unciv-samples-page.ui</file>
  </gresource>
  <gresource prefix="/io/github/rulewright/Rulewright/icons/scalable/actions">
    <file>rw-bar-chart-symbolic.svg</file>
  </gresource>
</gresources>
