<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright">
    <file>schemas/great-nations.xml</file>
  </gresource>
</gresources>
