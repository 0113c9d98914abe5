<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright">
    <file>schemas/crossfire.xml</file>
    <file>crossfire/archetypes.txt</file>
    <file>examples/crossfire/empty/rulewright.xml</file>
    <file>examples/crossfire/island/rulewright.xml</file>
  </gresource>
</gresources>
