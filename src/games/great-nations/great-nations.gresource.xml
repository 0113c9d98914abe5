<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright">
    <file>schemas/great-nations.xml</file>
    <file>great-nations/looks.txt</file>
    <file>great-nations/signs.txt</file>
    <file>examples/great-nations/dawn/building.txt</file>
    <file>examples/great-nations/dawn/nation.txt</file>
    <file>examples/great-nations/dawn/tech.txt</file>
    <file>examples/great-nations/dawn/terrain.txt</file>
    <file>examples/great-nations/dawn/unit.txt</file>
    <file>examples/great-nations/dawn/work.txt</file>
    <file>examples/great-nations/empty/building.txt</file>
    <file>examples/great-nations/empty/nation.txt</file>
    <file>examples/great-nations/empty/tech.txt</file>
    <file>examples/great-nations/empty/terrain.txt</file>
    <file>examples/great-nations/empty/unit.txt</file>
    <file>examples/great-nations/empty/work.txt</file>
  </gresource>
</gresources>
