<?xml version="1.0" encoding="UTF-8"?>
<rulewright version="1" game="crossfire">
  <recipe name="Gull Island" generator="rivers" seed="4" width="200" height="200" land_passes="60" land_steps="2000" water_passes="30" water_steps="600"/>
</rulewright>
