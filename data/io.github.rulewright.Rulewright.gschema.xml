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
      <summary>Whether the map preview shows beside the forms</summary>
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
