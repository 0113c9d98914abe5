<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="rulewright">
  <schema id="io.github.rulewright.Rulewright" path="/io/github/rulewright/Rulewright/">
    <key name="recent-mods" type="aay">
      <default>[]</default>
      <summary>The folders of the mods last opened, newest first</summary>
    </key>
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>The window’s width</summary>
    </key>
    <key name="window-height" type="i">
      <default>720</default>
      <summary>The window’s height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="show-sidebar" type="b">
      <default>true</default>
      <summary>Whether the kinds and pages show</summary>
    </key>
    <key name="show-preview" type="b">
      <default>true</default>
      <summary>Whether the card, the map or the text shows beside the forms</summary>
    </key>
    <key name="table-shows-form" type="b">
      <default>false</default>
      <summary>Whether the form shows beside a table</summary>
    </key>
    <key name="tree-shows-form" type="b">
      <default>true</default>
      <summary>Whether the form shows beside a tree</summary>
    </key>
    <key name="sidebar-width" type="i">
      <default>188</default>
      <summary>The sidebar’s width</summary>
    </key>
    <key name="list-width" type="i">
      <default>226</default>
      <summary>The width of the list of entities</summary>
    </key>
    <key name="form-width" type="i">
      <default>360</default>
      <summary>The form’s width beside a table or a tree</summary>
    </key>
    <key name="pane-width" type="i">
      <default>288</default>
      <summary>The width of the card or the text</summary>
    </key>
    <key name="map-width" type="i">
      <default>380</default>
      <summary>The width of the map beside a form</summary>
    </key>
    <key name="problems-height" type="i">
      <default>220</default>
      <summary>The height of the list of problems</summary>
    </key>
    <key name="groupings" type="a{sv}">
      <default>{}</default>
      <summary>How the list of each kind is grouped, by “game/kind”</summary>
    </key>
    <key name="panes" type="a{sv}">
      <default>{}</default>
      <summary>What the side pane shows for each kind, by “game/kind”</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark, or as the system prefers</summary>
    </key>
  </schema>
</schemalist>
