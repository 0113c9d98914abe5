<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright">
    <file>unciv/uniques.tsv</file>
  </gresource>
</gresources>
