<?xml version="1.0" encoding="UTF-8"?>
<!-- The order of the kinds is that of RwGnKind. src/games/great-nations/rules/rw-gn-layout.c says on
     which line of a record each field stands. -->
<schema fold-case="yes">
  <record id="settings" all-optional="yes">
    <group label="Calculation">
      <field id="order" label="When extras count" type="choice" default="examples"
             help="Whether a tile’s yields take its extras before or after its overlays. A mine multiplies the gold of an extra only if extras count first.">
        <choice value="examples" label="Before overlays"/>
        <choice value="stated" label="After overlays"/>
      </field>
    </group>
    <group label="Tile picture">
      <field id="tile-picture" label="File" type="text"
             help="The game’s picture of all tiles, in which you can click for Picture X and Y. It is not exported."/>
      <field id="tile-size" label="Tile size" type="integer" default="16" min="1" max="256"
             help="The pixels to one step of Picture X and Y. Choose 1 if they count pixels."/>
    </group>
    <group label="Limits">
      <field id="max-land-and-water" label="Land and water terrains" type="integer" default="16" min="16" max="4096"
             help="The original game allows 16. Raise this only if your version allows more."/>
      <field id="max-extras" label="Extras" type="integer" default="32" min="32" max="4096"
             help="The original game allows 32. Raise this only if your version allows more."/>
      <field id="max-overlays" label="Overlays" type="integer" default="24" min="24" max="4096"
             help="The original game allows 24. Raise this only if your version allows more."/>
    </group>
    <group label="Files">
      <field id="encoding" label="Encoding" type="choice" default="auto"
             help="How to read the rule files. Choose one if accented letters look wrong.">
        <choice value="auto" label="Detect"/>
        <choice value="utf-8" label="UTF-8"/>
        <choice value="windows-1252" label="Windows-1252"/>
        <choice value="cp437" label="Code page 437 (DOS)"/>
        <choice value="latin-1" label="Latin-1 (Amiga)"/>
      </field>
    </group>
  </record>

  <record id="world">
    <group label="Land and sea">
      <field id="width" label="Width" type="integer" default="64" min="4" max="4096"
             help="Number of tiles from west to east."/>
      <field id="height" label="Height" type="integer" default="48" min="4" max="4096"
             help="Number of tiles from pole to pole."/>
      <field id="land" label="Land (%)" type="integer" default="38" min="0" max="100"
             help="The share of all tiles that is land."/>
      <field id="continents" label="Continents" type="integer" default="4" min="1" max="100"
             help="How many large landmasses there are. With much land, they grow together."/>
    </group>
    <group label="Climate">
      <field id="temperature" label="Temperature" type="integer" default="50" min="0" max="100"
             help="From 0, an ice age, to 100, a hothouse."/>
      <field id="humidity" label="Humidity" type="integer" default="50" min="0" max="100"
             help="From 0, deserts and plains, to 100, forests and swamps."/>
    </group>
    <group label="Features">
      <field id="rivers" label="Rivers (%)" type="integer" default="9" min="0" max="100"
             help="The share of the land that has a river. Small landmasses may get fewer."/>
      <field id="mountains" label="Mountains (%)" type="integer" default="9" min="0" max="100"
             help="The share of the land that has mountains. Hills cover up to the same share."/>
      <field id="villages" label="Villages (%)" type="integer" default="1" min="0" max="100"
             help="The share of the land that has a village."/>
      <field id="extras" label="Extras (%)" type="integer" default="25" min="0" max="100"
             help="Scales every extra’s probability. At 100, an extra with a probability of 10 appears on a tenth of the tiles that allow it."/>
    </group>
  </record>

  <section id="rules" label="Rules" off-map="yes" kinds="invention building unit nation"/>
  <section id="world" label="World" kinds="terrain work"/>

  <kind id="invention" label="Inventions" singular="Invention" file="tech.txt" key="name" summary="points" namespace="building unit"
        help="What nations research. The first in alphabetical order is known from the start. The second is the future technology, which comes after all others.">
    <field id="name" label="Name" type="text"
           help="The game starts with the invention that is first in alphabetical order, and ends with the second. Start those two names with a digit."/>
    <field id="points" label="Science points" type="integer" tree="cost" default="10"
           help="Science needed to research it.">
      <constraint type="range" min="0" severity="warning" code="odd-value"
                  message="“{name}” costs a negative number of science points"/>
    </field>
    <link label="Requires" from="invention.unlocks" pinned="yes"
          help="The inventions that must all be known first."/>
    <field id="unlocks" label="Unlocks" type="list" tree="opens"
           help="The inventions, buildings and units that it makes available. An invention that several others unlock requires all of them.">
      <item type="reference" to="invention building unit"/>
    </field>
    <field id="obsoletes" label="Makes obsolete" type="list" tree="ends"
           help="The buildings and units that can no longer be built once this is known.">
      <item type="reference" to="building unit"/>
    </field>
  </kind>

  <kind id="building" label="Buildings" singular="Building" file="building.txt" key="name" summary="cost" namespace="invention unit"
        help="What towns build, and the citizens who live in them. Their effects apply to a town in this order.">
    <field id="name" label="Name" type="text"
           help="No invention or unit may have the same name."/>
    <field id="cost" label="Cost" type="integer" tree="cost" default="40"
           help="Resource needed to build it. Choose a type of citizen to make it a citizen instead.">
      <choice value="-10" label="Idle citizen"/>
      <choice value="-11" label="Angry citizen"/>
      <choice value="-12" label="Worker"/>
      <choice value="-13" label="Specialist"/>
      <constraint type="range" min="0" severity="warning" code="odd-value"
                  message="“{name}” has a negative cost. Only citizens have one, from −10 to −13."/>
    </field>
    <link label="Unlocked by" from="invention.unlocks" pinned="yes"
          help="The invention that allows it to be built."/>
    <link label="Requires" from="building.enables" pinned="yes"
          help="The buildings that the town must have first."/>
    <link label="Made obsolete by" from="invention.obsoletes" pinned="yes"
          help="After this invention it can no longer be built."/>
    <field id="replaces" label="Replaces" type="list"
           help="The buildings that a town loses, and can no longer build, once it has this one.">
      <item type="reference" to="building"/>
    </field>
    <field id="enables" label="Enables" type="list" tree="opens"
           help="The buildings and units that a town can build only once it has this one.">
      <item type="reference" to="building unit"/>
    </field>
    <group label="Production">
      <field id="food" label="Food" type="formula" default="0"
             help="Food per turn. Type 2 to add, -2 to consume, or %25 for 25 % more."/>
      <field id="resource" label="Resource" type="formula" default="0"
             help="Resource per turn. Type 2 to add, -2 to consume, or %25 for 25 % more."/>
      <field id="gold" label="Gold" type="formula" default="0"
             help="Gold per turn. Type 2 for income, -2 for upkeep, or %25 for 25 % more."/>
      <field id="luxury" label="Luxury" type="formula" default="0"
             help="Changes the town’s luxury."/>
      <field id="science" label="Science" type="formula" default="0"
             help="Changes the town’s science."/>
    </group>
    <group label="Side effects">
      <field id="pollution" label="Pollution" type="formula" default="0"
             help="Changes the town’s pollution."/>
      <field id="corruption" label="Corruption" type="formula" default="0"
             help="Changes the town’s corruption."/>
      <field id="capital" label="Makes a capital" type="integer" default="0" editor="switch"
             help="Building it moves the capital to this town. The one in the old capital is sold.">
        <choice value="0" label="No"/>
        <choice value="1" label="Yes"/>
      </field>
    </group>
    <group label="Military">
      <field id="defense" label="Defense" type="formula" default="0"
             help="Changes the town’s chance to repel a ground attack."/>
      <field id="air-defense" label="Air defense" type="formula" default="0"
             help="Changes the town’s chance to repel an air attack."/>
      <field id="missile-jammer" label="Missile jammer" type="formula" default="0"
             help="Changes the town’s chance to stop an incoming missile."/>
      <field id="experience" label="Experience" type="formula" default="0"
             help="Changes the starting experience of units built in the town."/>
    </group>
    <group label="Appearance">
      <field id="x" label="Picture X" type="integer" default="0"
             help="The horizontal position of its icon in the game’s tile picture."/>
      <field id="y" label="Picture Y" type="integer" editor="picture-place" default="0"
             help="The vertical position of its icon in the game’s tile picture."/>
    </group>
  </kind>

  <kind id="unit" label="Units" singular="Unit" file="unit.txt" key="name" summary="cost" namespace="invention building"
        help="Everything that moves on the map.">
    <field id="name" label="Name" type="text"
           help="No invention or building may have the same name."/>
    <field id="cost" label="Cost" type="integer" default="20"
           help="Resource needed to build it."/>
    <field id="need-food" label="Food upkeep" type="integer" default="0"
           help="Food that it costs per turn."/>
    <field id="need-resource" label="Resource upkeep" type="integer" default="0"
           help="Resource that it costs per turn."/>
    <field id="need-gold" label="Gold upkeep" type="integer" default="0"
           help="Gold that it costs per turn."/>
    <link label="Unlocked by" from="invention.unlocks" pinned="yes"
          help="The invention that allows it to be built."/>
    <link label="Requires" from="building.enables" pinned="yes"
          help="The buildings that the town must have to build it."/>
    <link label="Made obsolete by" from="invention.obsoletes" pinned="yes"
          help="After this invention it can no longer be built."/>
    <group label="Combat">
      <field id="attack" label="Attack" type="integer" default="1"
             help="Its strength when it attacks."/>
      <field id="defense" label="Defense" type="integer" default="1"
             help="Its strength when it is attacked."/>
      <field id="morale" label="Morale" type="integer" default="50"
             help="Its will to fight."/>
      <field id="hate" label="Hate" type="integer" default="0"
             help="How hostile it is. Leave it at 0 if unsure."/>
    </group>
    <group label="Movement">
      <field id="turns" label="Turns" type="integer" default="1"
             help="Movement points per turn. Entering a tile costs that tile’s movement."/>
      <field id="fuel" label="Fuel" type="integer" default="0"
             help="The fuel that it carries, or 0 for none."/>
      <field id="visibility" label="Visibility" type="integer" default="1"
             help="Its visibility on the map. The usual value is 1."/>
      <field id="min-level" label="Lowest level" type="integer" default="0"
             help="The lowest terrain height that it can enter. Sea level is 0."/>
      <field id="max-level" label="Highest level" type="integer" default="3"
             help="The greatest terrain height that it can enter."/>
      <field id="ignores" label="Ignores the cost of" type="list"
             help="The terrains that don’t slow it down.">
        <item type="reference" to="terrain"/>
      </field>
      <field id="moves-on" label="Moves on" type="list"
             help="The terrains that it can enter.">
        <item type="reference" to="terrain"/>
      </field>
    </group>
    <group label="Cargo and work">
      <field id="max-space" label="Cargo room" type="integer" default="0"
             help="How much it can carry."/>
      <field id="carries" label="Carries" type="list"
             help="The units that may board it.">
        <item type="reference" to="unit"/>
      </field>
      <field id="never-carries" label="Never carries" type="list"
             help="The units that may not board it.">
        <item type="reference" to="unit"/>
      </field>
      <field id="works" label="Works" type="list"
             help="The orders that it can be given.">
        <item type="reference" to="work"/>
      </field>
    </group>
    <group label="Appearance and sound">
      <field id="x" label="Picture X" type="integer" default="0"
             help="The horizontal position of the unit in the game’s tile picture."/>
      <field id="y" label="Picture Y" type="integer" editor="picture-place" default="0"
             help="The vertical position of the unit in the game’s tile picture."/>
      <field id="attack-sound" label="Attack sound" type="text"
             help="The sound of its attack. It may be empty."/>
      <field id="attack-sound-2" label="Second attack sound" type="text"
             help="Another sound for its attack. It may be empty."/>
    </group>
  </kind>

  <kind id="terrain" label="Terrains" singular="Terrain" file="terrain.txt" key="name" summary="movement"
        category="type" group-by="category" on-map="yes"
        help="Land and water, and the overlays and extras that lie on them. Their order gives them their colours in map pictures.">
    <field id="name" label="Name" type="text"
           help="Units, works and other terrains refer to it by this name."/>
    <group label="Layer">
      <field id="type" label="Type" type="choice" default="1" min="10" max="2147483647"
             help="Each tile is one land or water. Overlays, such as hills and roads, and extras, such as gems, lie on top.">
        <choice value="1" label="Land"/>
        <choice value="2" label="Water"/>
        <choice value="3" label="Extra"/>
        <choice value="10" label="Built overlay"/>
        <choice value="11" label="Hills"/>
        <choice value="12" label="Mountains"/>
        <choice value="13" label="River"/>
        <choice value="20" label="Town"/>
        <choice value="21" label="Small town"/>
        <choice value="22" label="Village"/>
      </field>
      <field id="height" label="Height" type="integer" default="0" min="-5" max="5"
             help="From −5 to 5, with sea level at 0. A unit can enter it only if this is between the unit’s lowest and highest level."/>
      <field id="probability" label="Probability" type="integer" default="0" min="0" max="100"
             help="How likely an extra is to appear on a random map, from 0 to 100."/>
      <field id="cost" label="Cost" type="integer" default="0"
             help="Has no known effect. Leave it at 0 if unsure."/>
    </group>
    <group label="Yields">
      <field id="food" label="Food" type="formula" default="0"
             help="Changes the tile’s food. Type 2 to add, or %50 for 50 % more."/>
      <field id="resource" label="Resource" type="formula" default="0"
             help="Changes the tile’s resource. Type 2 to add, or %50 for 50 % more."/>
      <field id="gold" label="Gold" type="formula" default="0"
             help="Changes the tile’s gold. Type 2 to add, or %50 for 50 % more."/>
      <field id="movement" label="Movement" type="formula" default="1"
             help="Changes the cost of entering the tile. Type 1 to add, or %-50 to halve it."/>
      <field id="ignore" label="Hides the layers below" type="integer" default="0" editor="switch"
             help="The tile ignores the yields of everything below this terrain.">
        <choice value="0" label="No"/>
        <choice value="1" label="Yes"/>
      </field>
    </group>
    <group label="Cover">
      <field id="defense" label="Defense" type="integer" default="0" min="0" max="100"
             help="The cover against ground attack, from 0 (none) to 100 (full)."/>
      <field id="air-defense" label="Air defense" type="integer" default="0" min="0" max="100"
             help="The cover against air attack, from 0 (none) to 100 (full)."/>
      <field id="density" label="See-through" type="integer" default="100" min="0" max="100"
             help="How well units see across the tile, from 0 (opaque) to 100 (clear)."/>
    </group>
    <group label="Stacking">
      <link label="Appears on" from="terrain.allows" pinned="yes"
            help="The terrains that allow this one above them."/>
      <field id="forbids" label="Forbids" type="list"
             help="The overlays and extras that can’t be placed on this terrain.">
        <item type="reference" to="terrain"/>
      </field>
      <field id="allows" label="Allows" type="list"
             help="The overlays and extras that can be placed on this terrain, even if the land below forbids them.">
        <item type="reference" to="terrain"/>
      </field>
    </group>
    <link label="Entered by" from="unit.moves-on" pinned="yes"
          help="The units that can move onto it."/>
    <link label="Built by" from="work.adds"
          help="The works that put it on a tile."/>
    <group label="Appearance">
      <field id="connect" label="Joins its neighbours" type="choice" default="0"
             help="How its picture joins those of the same terrain beside it.">
        <choice value="0" label="Not at all"/>
        <choice value="1" label="Like a river"/>
        <choice value="2" label="Like a road"/>
        <choice value="3" label="Like hills"/>
      </field>
      <field id="map-color" label="Small map colour" type="integer" default="-1" min="-1" max="255"
             help="Its palette index on the game’s small map, or −1 to leave it off that map.">
        <choice value="-1" label="None"/>
      </field>
      <field id="x" label="Picture X" type="integer" default="0"
             help="The horizontal position of the terrain in the game’s tile picture."/>
      <field id="y" label="Picture Y" type="integer" editor="picture-place" default="0"
             help="The vertical position of the terrain in the game’s tile picture."/>
    </group>
  </kind>

  <kind id="work" label="Works" singular="Work" file="work.txt" key="name" summary="title"
        help="The orders that units can be given, such as building a road or standing guard.">
    <field id="name" label="Name" type="text"
           help="Units refer to it by this name. Players don’t see it."/>
    <group label="In the game">
      <field id="title" label="Title" type="text"
             help="Its name in the game’s work menu."/>
      <field id="letter" label="Letter" type="text" default="W" max-length="1"
             help="One character, shown above a unit that is doing this work."/>
      <field id="sound" label="Sound" type="text"
             help="The sound of the work. It may be empty."/>
    </group>
    <group label="Doing it">
      <link label="Done by" from="unit.works" pinned="yes"
            help="The units that can be given this order."/>
      <field id="type" label="Type" type="choice" default="0"
             help="What the game makes the unit do.">
        <choice value="0" label="Normal"/>
        <choice value="1" label="Sentry"/>
        <choice value="2" label="Fortify"/>
        <choice value="3" label="Unload"/>
        <choice value="4" label="Bomb"/>
      </field>
      <field id="turns" label="Turns" type="integer" default="1"
             help="Turns needed to finish it. A negative number is the turns needed both to start and to stop.">
        <choice value="-999" label="Until stopped"/>
      </field>
      <field id="kill" label="Uses up the unit" type="integer" default="0"
             help="1 if the unit is gone when the work is done, as a settler is; otherwise 0."/>
      <field id="radius" label="Radius" type="integer" default="0"
             help="Minimum distance between towns, for a work that founds one."/>
    </group>
    <group label="When it is done">
      <field id="adds" label="Adds" type="list"
             help="The terrains that it puts on the tile.">
        <item type="reference" to="terrain"/>
      </field>
      <field id="removes" label="Removes" type="list"
             help="The terrains that it takes off the tile.">
        <item type="reference" to="terrain"/>
      </field>
    </group>
  </kind>

  <kind id="nation" label="Nations" singular="Nation" file="nation.txt" key="name" summary="leader"
        help="The nations that players can choose.">
    <field id="name" label="Name" type="text" max-length="24"
           help="At most 24 characters."/>
    <field id="leader" label="Leader" type="text" max-length="24"
           help="Who rules it, in at most 24 characters."/>
    <field id="towns" label="Towns" type="list"
           help="Names for the towns that it founds.">
      <item type="text"/>
    </field>
    <group label="Appearance">
      <field id="x" label="Picture X" type="integer" default="0"
             help="The horizontal position of its background tile in the game’s tile picture."/>
      <field id="y" label="Picture Y" type="integer" editor="picture-place" default="0"
             help="The vertical position of its background tile in the game’s tile picture."/>
    </group>
  </kind>
</schema>
