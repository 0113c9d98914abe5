<?xml version="1.0" encoding="UTF-8"?>
<rulewright version="1" game="great-nations">
  <setting name="order" value="stated"/>
  <silence code="special-invention" name="B" kind="invention" reason="B is meant to follow A."/>
</rulewright>
