<?xml version="1.0" encoding="UTF-8"?>
<schema>
  <kind id="craft" label="Crafts" singular="Craft" file="crafts.txt" key="name" all-optional="yes">
    <field id="name" label="Name" type="text"/>
    <field id="Cost" label="Cost" type="integer" min="0" max="999" default="0" tree="cost"/>
    <field id="Needs" label="Needs" type="list" tree="needs">
      <item type="reference" to="craft"/>
    </field>
    <field id="Secret" label="Secret" type="boolean" default="false"/>
  </kind>
</schema>
