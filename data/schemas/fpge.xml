<?xml version="1.0" encoding="UTF-8"?>
<schema>
  <!-- FPGE reads any text as some number, and src/games/fpge/checks says what it would make of
       each column. Those checks replace the common ones. -->
  <constraint type="valid" enabled="no"/>
  <constraint type="range" enabled="no"/>
  <constraint type="unique" enabled="no"/>

  <choices id="terrains">
    <choice value="0" label="Clear"/>
    <choice value="1" label="Clear, with a little shore"/>
    <choice value="2" label="Clear, with a road"/>
    <choice value="3" label="Clear, unused type"/>
    <choice value="4" label="Coast"/>
    <choice value="5" label="Coast, with a tip of land"/>
    <choice value="6" label="Coast, with a river mouth"/>
    <choice value="7" label="Ocean"/>
    <choice value="8" label="Port"/>
    <choice value="9" label="River, source or mouth"/>
    <choice value="10" label="River"/>
    <choice value="11" label="River, with a road crossing"/>
    <choice value="12" label="Mountain, type 12"/>
    <choice value="13" label="Mountain, type 13"/>
    <choice value="14" label="Mountain, type 14"/>
    <choice value="15" label="Mountain, type 15"/>
    <choice value="16" label="Mountain, type 16"/>
    <choice value="17" label="Mountain, type 17"/>
    <choice value="18" label="Mountain"/>
    <choice value="19" label="Airfield"/>
    <choice value="20" label="Swamp"/>
    <choice value="21" label="City"/>
    <choice value="22" label="Rough"/>
    <choice value="23" label="Forest"/>
    <choice value="24" label="Desert, type 24"/>
    <choice value="25" label="Fortification"/>
    <choice value="26" label="Fortification, type 26"/>
    <choice value="27" label="Bocage"/>
    <choice value="28" label="Bocage, type 28"/>
    <choice value="29" label="Port, type 29"/>
    <choice value="30" label="Desert"/>
    <choice value="31" label="Mountain, type 31"/>
    <choice value="32" label="Mountain, type 32"/>
    <choice value="33" label="Fortification, type 33"/>
    <choice value="34" label="Rough Desert"/>
    <choice value="35" label="Escarpment"/>
    <choice value="36" label="Escarpment, type 36"/>
    <choice value="37" label="Port, type 37"/>
    <choice value="38" label="Desert, type 38"/>
    <choice value="39" label="Unknown"/>
  </choices>

  <section id="tiles" label="Tile Set" kinds="tile name"/>

  <kind id="tile" label="Tiles" singular="Tile" file="tiles.txt" key="id" summary="mask"
        category="terrain" on-map="yes"
        help="The pictures of the tile art, with their terrain and connections. Tiles 0 to 236 are built in.">
    <group label="Tile">
      <field id="id" label="ID" type="integer" min="237" max="8191"
             help="The number of its picture in the art, counting from 0."/>
      <field id="terrain" label="Terrain Type" type="choice" choices="terrains" default="0"
             help="How units move and fight here. Coast and Ocean are for ships only."/>
      <field id="filter" label="Groups" type="flags" default="8"
             help="The filters that show it in the tile matrix. Make Tiles treats Coast as water, and ends roads at a City.">
        <choice value="1" label="Coast"/>
        <choice value="2" label="City"/>
        <choice value="4" label="Mountains"/>
        <choice value="8" label="Clear"/>
        <choice value="16" label="Desert"/>
        <choice value="32" label="Road"/>
        <choice value="64" label="River"/>
        <choice value="128" label="Swamp"/>
        <choice value="256" label="Forest"/>
        <choice value="512" label="Fort"/>
        <choice value="1024" label="Bocage"/>
        <choice value="2048" label="Escarpment"/>
      </field>
      <field id="name-id" label="Default Name" type="reference" to="name" default="0"
             help="The name that Generate Layers gives to a hex with this tile, unless the hex has a name of its own.">
        <!-- A name may be left to a MAPNAMES.STR that the mod lacks; see `odd-name`. -->
        <constraint type="reference" enabled="no"/>
      </field>
    </group>
    <group label="Connections">
      <field id="mask" label="Mask" type="hex-mask" optional="yes"
             help="Make Tiles picks it for a hex that has water, road or river on exactly these sides. For coast, road and river tiles only."/>
      <field id="road" label="Road" type="hex-mask" x-style="corners" optional="yes"
             help="The corners that the road in its picture runs to. Generate Layers connects roads by them."/>
      <field id="river" label="River" type="hex-mask" x-style="corners" optional="yes"
             help="The corners that the river in its picture runs to."/>
    </group>
    <group label="Map Tools">
      <field id="flag" label="Flag" type="choice" optional="yes"
             help="O marks a tile that is mostly sea. R marks a place that roads may lead into.">
        <choice value="O" label="O: mostly sea"/>
        <choice value="R" label="R: roads lead in"/>
      </field>
      <field id="default-group" label="Default Group" type="choice" optional="yes"
             help="If it is in several groups, the one that it is sorted under and that its mask applies to.">
        <choice value="0" label="The first of its groups"/>
        <choice value="1" label="Coast"/>
        <choice value="2" label="City"/>
        <choice value="3" label="Mountains"/>
        <choice value="4" label="Clear"/>
        <choice value="5" label="Desert"/>
        <choice value="6" label="Road"/>
        <choice value="7" label="River"/>
        <choice value="8" label="Swamp"/>
        <choice value="9" label="Forest"/>
        <choice value="10" label="Fort"/>
        <choice value="11" label="Bocage"/>
        <choice value="12" label="Escarpment"/>
      </field>
      <field id="random-group" label="Random Group" type="choice" optional="yes"
             help="Randomize swaps the tiles of one group for each other. In FPGE this works only for IDs below 256.">
        <choice value="0" label="No group"/>
        <choice value="1" label="Rough"/>
        <choice value="2" label="Clear"/>
        <choice value="3" label="Desert"/>
        <choice value="4" label="Rough Desert"/>
        <choice value="5" label="Bocage"/>
        <choice value="6" label="Swamp"/>
      </field>
    </group>
  </kind>

  <kind id="name" label="Names" singular="Name" file="MAPNAMES.STR" key="id"
        help="The names of hexes, which all the maps of a folder share.">
    <field id="id" label="ID" type="integer" min="0" max="19999"
           help="Its position in MAPNAMES.STR. Maps and tiles refer to it by this number."/>
    <field id="text" label="Text" type="text" max-length="20"
           help="What the game shows for a hex: at most 20 letters of Windows-1250."/>
  </kind>

  <record id="settings">
    <field id="art" label="Tile Art" type="text" optional="yes"
           help="The path of tacmap_dry.bmp, of TACMAP.SHP or of their folder. If empty, Rulewright looks in the mod’s folder and in FPGE’s usual places."/>
    <field id="weather" label="Weather" type="choice" default="dry"
           help="Which of the three sets of pictures to show.">
      <choice value="dry" label="Dry"/>
      <choice value="muddy" label="Muddy"/>
      <choice value="frozen" label="Frozen"/>
    </field>
  </record>

  <record id="sketch">
    <field id="width" label="Width" type="integer" min="3" max="1024" default="32"
           help="Columns of hexes. The widest map of the game has 69."/>
    <field id="height" label="Height" type="integer" min="3" max="1024" default="24"
           help="Rows of hexes. The tallest map of the game has 52."/>
    <field id="sea" label="Sea" type="integer" min="0" max="100" default="35"
           help="The share of the map that is sea, in percent."/>
    <field id="scale" label="Size of Bays" type="integer" min="2" max="64" default="10"
           help="About how many hexes a bay or a peninsula is across."/>
    <field id="forest" label="Forest" type="integer" min="0" max="100" default="12"
           help="The share of the land that is wooded, in percent."/>
    <field id="rivers" label="Rivers" type="integer" min="0" max="20" default="3"
           help="Number of rivers per 1,000 hexes, where there is room for them."/>
    <field id="city-spacing" label="City Spacing" type="integer" min="0" max="32" default="7"
           help="About how many hexes lie between cities; 0 leaves them out."/>
    <field id="roads" label="Roads" type="boolean" default="true"
           help="Joins neighbouring cities with roads that need no bridge or junction."/>
    <field id="finish" label="Finish" type="boolean" default="false"
           help="Also runs Make Tiles and Randomize, which turn the sketch into finished tiles."/>
  </record>

  <record id="fault">
    <field id="low-byte-fault" label="Low-Byte Fault" type="choice" default="no"
           help="FPGE mistakes markers for water, and tiles from 256 up for other tiles. Choose whether to copy that.">
      <choice value="no" label="Use full IDs"/>
      <choice value="yes" label="Do as FPGE does"/>
    </field>
  </record>

  <record id="make">
    <field id="coast" label="Coast" type="boolean" default="true"
           help="Replaces sea, tile 73, where it meets land."/>
    <field id="road" label="Road" type="boolean" default="true"
           help="Replaces road markers. Cities count as the ends of roads."/>
    <field id="river" label="River" type="boolean" default="true"
           help="Replaces river markers, and then smooths all rivers."/>
    <field id="bridges" label="Bridges" type="boolean" default="true"
           help="Leads roads and rivers through the markers for both, and puts a bridge there. FPGE leaves them."/>
    <include record="fault"/>
  </record>

  <record id="fit"/>

  <record id="layers">
    <field id="roads" label="Roads" type="boolean" default="true"
           help="Connects the road tiles whose corners meet, and leads them into cities."/>
    <field id="terrain" label="Terrain Types" type="boolean" default="true"
           help="Gives each hex the terrain type of its tile."/>
    <field id="names" label="Names" type="boolean" default="true"
           help="Gives each hex that has a generic name the default name of its tile."/>
  </record>

  <record id="randomize">
    <field id="rough" label="Rough" type="boolean" default="true"
           help="Swaps the tiles of the random group Rough for each other."/>
    <field id="clear" label="Clear" type="boolean" default="true"
           help="Swaps the tiles of the random group Clear for each other."/>
    <field id="desert" label="Desert" type="boolean" default="true"
           help="Swaps the tiles of the random group Desert for each other."/>
    <field id="rough-desert" label="Rough Desert" type="boolean" default="true"
           help="Swaps the tiles of the random group Rough Desert for each other."/>
    <field id="forest" label="Forest" type="boolean" default="true"
           help="Replaces forests with a pattern of built-in tiles that join up."/>
    <field id="bocage" label="Bocage" type="boolean" default="true"
           help="Swaps the tiles of the random group Bocage for each other."/>
    <field id="swamp" label="Swamp" type="boolean" default="true"
           help="Swaps the tiles of the random group Swamp for each other."/>
    <field id="rivers" label="Rivers" type="boolean" default="true"
           help="Bends straight runs of three river tiles."/>
    <field id="roads" label="Roads" type="boolean" default="true"
           help="Bends straight runs of three road tiles."/>
    <include record="fault"/>
  </record>

  <record id="name-place">
    <field id="x" label="Column" type="integer" min="0" max="1023" default="0"
           help="The hex’s column, counting from 0 in the west."/>
    <field id="y" label="Row" type="integer" min="0" max="1023" default="0"
           help="The hex’s row, counting from 0 in the north."/>
    <field id="name-id" label="Name" type="reference" to="name" default="0"
           help="One of the names in MAPNAMES.STR."/>
    <field id="spread" label="Whole Sea or River" type="boolean" default="true"
           help="Also names all connected water, except where it already has a name."/>
  </record>
</schema>
