<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tests">
    <file>crafts.xml</file>
  </gresource>
</gresources>
