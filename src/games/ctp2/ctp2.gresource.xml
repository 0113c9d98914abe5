<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright">
    <file>ctp2/engine.txt</file>
    <file>schemas/ctp2-rules.xml</file>
    <file>schemas/ctp2.xml</file>
  </gresource>
</gresources>
