<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright">
    <file>examples/fpge/empty/tiles.txt</file>
    <file>examples/fpge/heron-sound/MAP01.SET</file>
    <file>examples/fpge/heron-sound/MAP01.STM</file>
    <file>examples/fpge/heron-sound/MAP02.SET</file>
    <file>examples/fpge/heron-sound/MAP02.STM</file>
    <file>examples/fpge/heron-sound/MAPNAMES.STR</file>
    <file>examples/fpge/heron-sound/tiles.txt</file>
    <file>fpge/built-in-tables.ini</file>
    <file>fpge/built-in-tiles.txt</file>
    <file>fpge/palette.txt</file>
    <file>schemas/fpge.xml</file>
  </gresource>
</gresources>
