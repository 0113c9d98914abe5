<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/rulewright/cli">
    <file>findings.md</file>
  </gresource>
</gresources>
