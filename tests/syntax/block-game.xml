<?xml version="1.0" encoding="UTF-8"?>
<schema>
  <record id="bonus" all-optional="yes">
    <field id="Food" label="Food" type="integer" default="0"/>
    <field id="Gold" label="Gold" type="integer" default="0"/>
    <field id="Shared" label="Shared" type="boolean" default="false"/>
  </record>

  <kind id="craft" label="Crafts" singular="Craft" file="crafts.txt" key="name" all-optional="yes">
    <field id="name" label="Name" type="text"/>
    <field id="Needs" label="Needs" type="list">
      <item type="reference" to="craft"/>
    </field>
    <field id="Cost" label="Cost" type="integer" default="0"/>
    <field id="Rate" label="Rate" type="real" default="1"/>
    <field id="Title" label="Title" type="text"/>
    <field id="Secret" label="Secret" type="boolean" default="false"/>
    <field id="WorksOn" label="Works on" type="list">
      <item type="choice">
        <choice value="Land" label="Land"/>
        <choice value="Sea" label="Sea"/>
      </item>
    </field>
    <field id="Bonus" label="Bonus" type="record" record="bonus"/>
    <field id="Stage" label="Stages" type="list" implied="yes">
      <item type="record" record="bonus"/>
    </field>
  </kind>
</schema>
