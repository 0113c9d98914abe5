<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tests">
    <file>block-game.xml</file>
  </gresource>
</gresources>
