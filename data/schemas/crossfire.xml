<?xml version="1.0" encoding="UTF-8"?>
<schema>
  <record id="lander">
    <group label="Size">
      <field id="width" label="Width" type="integer" min="40" max="16384" default="500"
             help="Cells from west to east. A multiple of 50 fills whole map files."/>
      <field id="height" label="Height" type="integer" min="40" max="16384" default="500"
             help="Cells from north to south. A multiple of 50 fills whole map files."/>
    </group>
    <group label="Land">
      <field id="land_passes" label="Land passes" type="integer" min="10" default="100"
             help="How many times the ground is raised. More passes give more land."/>
      <field id="land_steps" label="Steps per land pass" type="integer" min="11" default="16000"
             help="How far each land pass runs. Longer passes give wider, higher mountains."/>
    </group>
    <group label="Sea">
      <field id="water_passes" label="Water passes" type="integer" min="1" default="60"
             help="How many times the sea is dug out. More passes give more bays."/>
      <field id="water_steps" label="Steps per water pass" type="integer" min="1" default="6000"
             help="How far each water pass runs. Longer passes cut deeper into the land."/>
    </group>
  </record>

  <record id="rivers">
    <include record="lander"/>
    <group label="Climate">
      <field id="wind" label="Wind from" type="choice" default="west"
             help="Slopes that face the wind get the most rain, and the land behind them the least.">
        <choice value="north" label="North"/>
        <choice value="east" label="East"/>
        <choice value="south" label="South"/>
        <choice value="west" label="West"/>
      </field>
      <field id="rainfall" label="Rainfall" type="integer" min="0" max="4000" default="1200"
             help="Millimetres a year on the coast that faces the wind. Low values give desert, high values jungle."/>
      <field id="prairies" label="High prairies" type="integer" min="0" max="100" default="25"
             help="The percentage of land between 3,000 and 12,000 feet that becomes grass, flattest first."/>
    </group>
    <group label="Fresh water">
      <field id="springs" label="Springs" type="integer" min="0" max="100" default="8"
             help="Number of rivers per 10,000 cells of land. More rain gives more."/>
      <field id="largest_lake" label="Largest lake" type="integer" min="1" max="5000" default="250"
             help="The largest size of a lake, in cells. A river that can’t flow on ends there."/>
    </group>
  </record>

  <record id="numbering" all-optional="yes">
    <field id="first_x" label="First X" type="integer" min="0" max="999"
           help="XXX of the westernmost world_XXX_YYY. If empty, a new world goes east of the open one, or starts at 100."/>
    <field id="first_y" label="First Y" type="integer" min="0" max="999"
           help="YYY of the northernmost world_XXX_YYY. If empty, a new world lines up with the open one, or starts at 100."/>
  </record>

  <record id="settings">
    <field id="archetypes" label="Archetypes" type="text" optional="yes"
           help="The server’s file “archetypes”, or its folder. It says which names exist and which are floors, and brings the game’s pictures."/>
  </record>

  <section id="world" label="World" kinds="tile"/>

  <kind id="tile" label="Map files" singular="Map file" key="file" summary="region"
        all-optional="yes"
        category="region"
        help="One square of the world, 50 cells on a side.">
    <field id="file" label="File" type="text" optional="no"
           help="world_XXX_YYY, where XXX counts east and YYY south."/>
    <field id="name" label="Name" type="text" help="What the game calls this map."/>
    <field id="region" label="Region" type="text"
           help="The name of its region in the server’s list of regions."/>
    <group label="Tile paths">
      <field id="tile_path_1" label="North" type="text"
             help="The map that players reach by walking off the northern edge."/>
      <field id="tile_path_2" label="East" type="text"
             help="The map that players reach by walking off the eastern edge."/>
      <field id="tile_path_3" label="South" type="text"
             help="The map that players reach by walking off the southern edge."/>
      <field id="tile_path_4" label="West" type="text"
             help="The map that players reach by walking off the western edge."/>
    </group>
    <group label="Play">
      <field id="outdoor" label="Outdoors" type="boolean" default="false"
             help="Whether day, night and weather reach this map."/>
      <field id="difficulty" label="Difficulty" type="integer" min="0"
             help="Sets the value of random treasure. If empty, the server estimates it."/>
      <field id="reset_timeout" label="Reset time" type="integer" min="0"
             help="Seconds after the last visit until the map is reset."/>
      <field id="background_music" label="Music" type="text"
             help="The name of the music that plays here."/>
    </group>
    <group label="Size">
      <field id="width" label="Width" type="integer" min="50" max="50"
             help="Cells from west to east. All the files of a world have 50."/>
      <field id="height" label="Height" type="integer" min="50" max="50"
             help="Cells from north to south. All the files of a world have 50."/>
    </group>
  </kind>
</schema>
