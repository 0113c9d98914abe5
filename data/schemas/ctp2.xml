<?xml version="1.0" encoding="UTF-8"?>
<!-- The fields of each kind stand in the order of the script's tokens. One with x-note is something
     that TileEdit has no word for, and lives in a comment line above its entry. -->
<schema last-wins="yes" continued-in="ctp2-rules.xml">
  <constraint type="unique" severity="warning"/>

  <constraints id="tile-id">
    <constraint type="range" min="0" max="2999" code="tile-range" late="yes"
                message="The tile ID {value} is out of range. The game has room for {min} to {max}, and reads beyond its table for any other."/>
    <constraint type="reference" severity="warning" code="missing-tile" late="yes"
                message="There is no tile {value}, so the game leaves a black hole."/>
  </constraints>

  <constraints id="alternate">
    <constraint type="range" min="0" max="2999" code="tile-range" late="yes"
                message="The tile ID {value} is out of range. The game has room for {min} to {max}, and reads beyond its table for any other."/>
    <constraint type="reference" severity="warning" code="missing-tile" late="yes"
                message="There is no tile {value}, so the game passes over this alternate."/>
  </constraints>

  <choices id="terrains">
    <choice value="1" label="Plains"/>
    <choice value="2" label="Tundra"/>
    <choice value="3" label="Glacier"/>
    <choice value="4" label="Grassland"/>
    <choice value="5" label="Desert"/>
    <choice value="6" label="Swamp"/>
    <choice value="7" label="Jungle"/>
    <choice value="8" label="Mountain"/>
    <choice value="9" label="Hill"/>
    <choice value="10" label="Shallow water"/>
    <choice value="11" label="Deep water"/>
    <choice value="12" label="Undersea volcano"/>
    <choice value="13" label="Beach"/>
    <choice value="14" label="Shelf"/>
    <choice value="15" label="Trench"/>
    <choice value="16" label="Rift"/>
    <choice value="17" label="Dead"/>
    <choice value="18" label="Brown hill"/>
    <choice value="19" label="Brown mountain"/>
    <choice value="20" label="White hill"/>
    <choice value="21" label="White mountain"/>
    <choice value="22" label="Forest"/>
    <choice value="23" label="Kelp"/>
    <choice value="24" label="Reef"/>
    <choice value="25" label="Special 1"/>
    <choice value="26" label="Special 2"/>
  </choices>

  <choices id="cells">
    <choice value="-1" label="Anything"/>
    <choice value="-2" label="Any land"/>
    <choice value="-3" label="Any water"/>
    <choice value="-4" label="Any deep water"/>
    <choice value="-5" label="Any shallows"/>
    <choice value="-6" label="Shelf or trench"/>
    <choice value="-7" label="Not the centre’s"/>
    <choice value="-8" label="Other land"/>
    <choice value="-9" label="Other water"/>
    <choice value="1" label="Plains"/>
    <choice value="2" label="Tundra"/>
    <choice value="3" label="Glacier"/>
    <choice value="4" label="Grassland"/>
    <choice value="5" label="Desert"/>
    <choice value="6" label="Swamp"/>
    <choice value="7" label="Jungle"/>
    <choice value="8" label="Mountain"/>
    <choice value="9" label="Hill"/>
    <choice value="10" label="Shallow water"/>
    <choice value="11" label="Deep water"/>
    <choice value="12" label="Undersea volcano"/>
    <choice value="13" label="Beach"/>
    <choice value="14" label="Shelf"/>
    <choice value="15" label="Trench"/>
    <choice value="16" label="Rift"/>
    <choice value="17" label="Dead"/>
    <choice value="18" label="Brown hill"/>
    <choice value="19" label="Brown mountain"/>
    <choice value="20" label="White hill"/>
    <choice value="21" label="White mountain"/>
    <choice value="22" label="Forest"/>
    <choice value="23" label="Kelp"/>
    <choice value="24" label="Reef"/>
    <choice value="25" label="Special 1"/>
    <choice value="26" label="Special 2"/>
  </choices>

  <choices id="records">
    <choice value="0" label="Forest"/>
    <choice value="1" label="Plains"/>
    <choice value="2" label="Tundra"/>
    <choice value="3" label="Glacier"/>
    <choice value="4" label="Grassland"/>
    <choice value="5" label="Desert"/>
    <choice value="6" label="Swamp"/>
    <choice value="7" label="Jungle"/>
    <choice value="8" label="Mountain"/>
    <choice value="9" label="Hill"/>
    <choice value="10" label="Shallow water"/>
    <choice value="11" label="Deep water"/>
    <choice value="12" label="Undersea volcano"/>
    <choice value="13" label="Beach"/>
    <choice value="14" label="Shelf"/>
    <choice value="15" label="Trench"/>
    <choice value="16" label="Rift"/>
    <choice value="17" label="Dead"/>
    <choice value="18" label="Brown hill"/>
    <choice value="19" label="Brown mountain"/>
    <choice value="20" label="White hill"/>
    <choice value="21" label="White mountain"/>
    <choice value="22" label="Kelp"/>
    <choice value="23" label="Reef"/>
    <choice value="24" label="Special 1"/>
    <choice value="25" label="Special 2"/>
  </choices>

  <choices id="no-tile">
    <choice value="-1" label="None"/>
  </choices>

  <record id="overlay-keys">
    <field id="transparent" label="Transparent colour" type="colour" optional="yes"
           help="Takes the place of the script’s transparent colour for this picture."/>
    <field id="shadow" label="Shadow colour" type="colour" optional="yes"
           help="Takes the place of the script’s shadow colour for this picture."/>
  </record>

  <record id="overlay-notes">
    <field id="tint" label="Tinted pixels" type="text" optional="yes" x-note="yes"
           help="Runs of transparent pixels that take the player’s colour, each as “x,y,length”, with spaces between them."/>
    <field id="stored" label="Stored original" type="text" optional="yes" x-note="yes"
           help="A file with the packed form of a picture that no TGA can give exactly. It is used until the picture changes."/>
  </record>

  <record id="step">
    <field id="terrain" label="Terrain" type="choice" choices="records" min="0" max="1023" default="8"
           help="The terrain that the cell must have. Here alone it goes by its place in terrain.txt, so Forest is 0."/>
    <field id="direction" label="Move" type="choice" min="0" max="63" default="2"
           help="The way from the cell before. The first step stays where it is.">
      <choice value="0" label="Start"/>
      <choice value="1" label="North-west"/>
      <choice value="2" label="North-east"/>
      <choice value="3" label="South-east"/>
      <choice value="4" label="South-west"/>
    </field>
    <field id="tile" label="Tile" type="reference" to="tile" constraints="tile-id"
           help="The tile that the cell gets."/>
  </record>

  <record id="island">
    <field id="width" label="Columns" type="integer" min="8" max="256" default="16"
           help="The cells in one row of the map."/>
    <field id="height" label="Rows" type="integer" min="16" max="512" default="46"
           help="Rows are half a cell apart."/>
    <field id="land" label="Island size" type="integer" min="10" max="100" default="58"
           help="How much of the room inside the coastal waters is land, in per cent."/>
    <field id="roughness" label="Roughness" type="integer" min="0" max="100" default="55"
           help="From a smooth oval to bays, capes and islets."/>
    <field id="mountains" label="High ground" type="integer" min="0" max="80" default="22"
           help="The share of hills and mountains in the land, in per cent."/>
    <field id="rivers" label="Rivers" type="integer" min="0" max="30" default="3"
           help="How many rivers run from the high ground to the sea."/>
    <field id="roads" label="Roads" type="integer" min="0" max="30" default="3"
           help="How many roads join places on the land."/>
  </record>

  <section id="tiles" label="Tile Set" kinds="rule border tile river improvement variation script"/>

  <kind id="rule" label="Rules" singular="Rule"
        on-map="yes"
        help="A rule picks the tile for a cell from its neighbours. The first rule that matches wins, and a cell that none matches shows the tile whose ID is its terrain’s.">
    <field id="cells" label="Neighbourhood" type="neighbourhood"
           default="-1,-1,-1,-1,4,-1,-1,-1,-1"
           help="The cell and its eight neighbours as they lie on the screen. The four in the corners share an edge with it.">
      <item type="choice" choices="cells" min="-32768" max="32767"/>
    </field>
    <field id="main" label="Tile" type="reference" to="tile" choices="no-tile" default="-1"
           constraints="tile-id"
           help="The tile that the cell gets. With none, it gets one of the alternates."/>
    <group label="Alternates">
      <field id="alternate-1" label="First" type="reference" to="tile" choices="no-tile" default="-1"
             constraints="alternate"
             help="Each cell draws one of the five places, and an empty place counts for the one before it. So fill this one first."/>
      <field id="alternate-2" label="Second" type="reference" to="tile" choices="no-tile" default="-1"
             constraints="alternate"
             help="The tile for cells that draw the second place."/>
      <field id="alternate-3" label="Third" type="reference" to="tile" choices="no-tile" default="-1"
             constraints="alternate"
             help="The tile for cells that draw the third place."/>
      <field id="alternate-4" label="Fourth" type="reference" to="tile" choices="no-tile" default="-1"
             constraints="alternate"
             help="The tile for cells that draw the fourth place."/>
      <field id="alternate-5" label="Fifth" type="reference" to="tile" choices="no-tile" default="-1"
             constraints="alternate"
             help="The tile for cells that draw the fifth place."/>
    </group>
  </kind>

  <kind id="border" label="Borders" singular="Border"
        on-map="yes"
        help="A border fills the cut-out side of a tile where another terrain lies across it. Each order of a pair has its own.">
    <field id="centre" label="Terrain" type="choice" choices="terrains" min="0" max="31" default="4"
           help="The terrain of the cell that the border is drawn in."/>
    <field id="neighbour" label="Beside" type="choice" choices="terrains" min="0" max="31" default="1"
           help="The terrain across the side."/>
    <field id="picture" label="Picture" type="picture" default="border.tga"
           help="94 × 72 pixels, of which only the dithered bands along the diamond’s sides are read."/>
    <field id="side" label="Read from" type="choice" optional="yes" default="0"
           help="Paint one side only, and it is mirrored into the other three.">
      <choice value="0" label="All four sides"/>
      <choice value="1" label="South-west"/>
      <choice value="2" label="North-west"/>
      <choice value="3" label="North-east"/>
      <choice value="4" label="South-east"/>
    </field>
  </kind>

  <kind id="tile" label="Tiles" singular="Tile" key="id"
        category="terrain" on-map="yes"
        help="The picture of one cell. A terrain’s default tile has the terrain’s number as its ID, and its filler has 100 times that, plus 99.">
    <field id="id" label="ID" type="integer" min="0" max="2999"
           help="Rules and variations name the tile by this, and follow when it changes."/>
    <field id="terrain" label="Terrain" type="choice" choices="terrains" min="0" max="255" default="4"
           help="The terrain that it is meant for. The game goes by the rules alone."/>
    <field id="cut-outs" label="Cut-outs" type="flags" editor="ctp2-cut-outs" default="0"
           help="A side that is cut out shows the border with the neighbour there, or else the terrain’s filler tile.">
      <choice value="1" label="South-west"/>
      <choice value="2" label="North-west"/>
      <choice value="4" label="North-east"/>
      <choice value="8" label="South-east"/>
    </field>
    <field id="picture" label="Picture" type="picture" default="tile.tga"
           help="94 × 72 pixels, with the diamond at the bottom. What shows outside the diamond is the hat, such as a peak."/>
    <group label="Key colours of the hat">
      <include record="overlay-keys"/>
    </group>
    <group label="Beyond TileEdit">
      <field id="exact-cut-outs" label="Cut-outs are meant as written" type="boolean" optional="yes" x-note="yes"
             help="Keeps them from being read backwards when the picture looks like one of TileEdit’s exports."/>
      <include record="overlay-notes"/>
    </group>
  </kind>

  <kind id="river" label="Rivers" singular="River" key="id"
        on-map="yes"
        help="A cell with a river shows the first of these that fits, so mouths come first.">
    <field id="id" label="ID" type="integer" min="-32768" max="32767"
           help="Only tells the rivers apart; the game does not use it."/>
    <field id="cells" label="Neighbourhood" type="neighbourhood" default="0,0,0,0,1,0,0,0,0"
           help="The corners say where the river goes on. The centre is “River” for any cell, or “Mouth” for a beach. The other four do not count.">
      <item type="choice" min="-32768" max="32767">
        <choice value="0" label="Dry"/>
        <choice value="1" label="River"/>
        <choice value="2" label="Mouth"/>
      </item>
    </field>
    <field id="picture" label="Picture" type="picture" default="river.tga"
           help="Drawn over the tile, from the top left corner of its 94 × 72 frame."/>
    <group label="Key colours">
      <include record="overlay-keys"/>
    </group>
    <group label="Beyond TileEdit">
      <include record="overlay-notes"/>
    </group>
  </kind>

  <kind id="improvement" label="Improvements" singular="Improvement" key="id"
        on-map="yes"
        help="Roads, farms, ruins and the like, which are drawn over the finished ground.">
    <field id="id" label="ID" type="integer" min="0" max="1023"
           help="The game’s tileimp.txt and terrain.txt name it by this. Roads start at 200, railways at 300, maglevs at 400 and tunnels at 500."/>
    <field id="picture" label="Picture" type="picture" default="improvement.tga"
           help="Drawn over the tile, from the top left corner of its 94 × 72 frame."/>
    <group label="Key colours">
      <include record="overlay-keys"/>
    </group>
    <group label="Beyond TileEdit">
      <include record="overlay-notes"/>
    </group>
  </kind>

  <kind id="variation" label="Variations" singular="Variation"
        on-map="yes"
        help="A chain of tiles that the game lays over neighbouring cells, such as a mountain ridge.">
    <field id="steps" label="Steps" type="list"
           help="A walk of up to five cells. It is laid where each has the right terrain, a tile below 600 and no part in another chain.">
      <item type="record" record="step"/>
    </field>
  </kind>

  <kind id="script" label="Script" singular="Script" single="yes"
        help="What holds for the whole tile set.">
    <field id="folder" label="Picture folder" type="text" optional="yes"
           help="Relative to the script. Without one, it is the script’s name less “.src”."/>
    <field id="transparent" label="Transparent colour" type="colour" default="192,192,192"
           help="In hats, rivers and improvements, pixels of this colour are left out."/>
    <field id="shadow" label="Shadow colour" type="colour" default="128,128,128"
           help="In hats, rivers and improvements, pixels of this colour darken what is beneath."/>
    <group label="Beyond TileEdit">
      <field id="green-bits" label="Bits of green" type="integer" min="5" max="6" default="5" optional="yes" x-note="yes"
             help="TileEdit keeps five bits of green from a 24-bit picture. The game’s 565 set has room for six."/>
      <field id="trailer" label="Trailing bytes" type="text" optional="yes" x-note="yes"
             help="A file in the picture folder that is copied to the end of the packed set, where the game never looks."/>
      <field id="lost" label="Lost in unpacking" type="text" optional="yes" x-note="yes"
             help="What the packed file held that this script does not."/>
    </group>
  </kind>
</schema>
