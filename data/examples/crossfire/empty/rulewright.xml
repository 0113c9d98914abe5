<?xml version="1.0" encoding="UTF-8"?>
<rulewright version="1" game="crossfire">
</rulewright>
