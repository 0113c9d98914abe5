<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rulewright-pack">
    <comment>Packed rules or map</comment>
    <glob pattern="*.gnr"/>
    <glob pattern="*.gnm"/>
  </mime-type>
</mime-info>
