<?xml version="1.0" encoding="UTF-8"?>
<!-- The order of the kinds is that of RwGnKind. src/games/great-nations/rules/rw-gn-layout.c says on
     which line of a record each field stands. -->
<schema fold-case="yes">
  <record id="settings" all-optional="yes">
    <group label="Calculation">
      <field id="order" label="When extras count" type="choice" default="examples"
             help="The game’s manual says that extras count last, but its own example only works out if they count before the overlays.">
        <choice value="examples" label="After the lowest layer, as in the manual’s example"/>
        <choice value="stated" label="Last, as the manual states"/>
      </field>
    </group>
    <group label="Limits">
      <field id="max-land-and-water" label="Land and water terrains" type="integer" default="16" min="16" max="4096"
             help="The game of 1997 takes 16. Raise this only for a version that takes more."/>
      <field id="max-extras" label="Extras" type="integer" default="32" min="32" max="4096"
             help="The game of 1997 takes 32. Raise this only for a version that takes more."/>
      <field id="max-overlays" label="Overlays" type="integer" default="24" min="24" max="4096"
             help="The game of 1997 takes 24. Raise this only for a version that takes more."/>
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
             help="The tiles from west to east."/>
      <field id="height" label="Height" type="integer" default="48" min="4" max="4096"
             help="The tiles from pole to pole."/>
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
             help="The share of the land that has a river, as far as there is room for rivers that reach the water."/>
      <field id="mountains" label="Mountains (%)" type="integer" default="9" min="0" max="100"
             help="The share of the land that has mountains. Up to as much again gets hills."/>
      <field id="villages" label="Villages (%)" type="integer" default="1" min="0" max="100"
             help="The share of the land that has a village."/>
      <field id="extras" label="Extras (%)" type="integer" default="25" min="0" max="100"
             help="Scales every extra’s probability. At 100, an extra of probability 10 lies on a tenth of the tiles that admit it."/>
    </group>
  </record>

  <section id="rules" label="Rules" kinds="invention building unit nation"/>
  <section id="world" label="World" kinds="terrain work"/>

  <kind id="invention" label="Inventions" singular="Invention" file="tech.txt" key="name" summary="points" namespace="building unit"
        help="What nations research. The first in the alphabet is known from the start, and the second is the future technology that follows all others.">
    <field id="name" label="Name" type="text"
           help="The two names that come first in the alphabet are special, so put a digit or a mark before those two."/>
    <field id="points" label="Science points" type="integer" tree="cost" default="10"
           help="How much science it takes to invent.">
      <constraint type="range" min="0" severity="warning" code="odd-value"
                  message="“{name}” needs a negative number of science points"/>
    </field>
    <link label="Requires" from="invention.unlocks" pinned="yes"
          help="The inventions that must all be known first."/>
    <field id="unlocks" label="Unlocks" type="list" tree="opens"
           help="The inventions, buildings and units that this opens. An invention that several others unlock needs them all.">
      <item type="reference" to="invention building unit"/>
    </field>
    <field id="obsoletes" label="Makes obsolete" type="list" tree="ends"
           help="The buildings and units that can no longer be built once this is known.">
      <item type="reference" to="building unit"/>
    </field>
  </kind>

  <kind id="building" label="Buildings" singular="Building" file="building.txt" key="name" summary="cost" namespace="invention unit"
        help="What towns build, and the citizens who live in them. A town’s totals take their formulas in this order.">
    <field id="name" label="Name" type="text"
           help="No invention or unit may have the same name."/>
    <field id="cost" label="Cost" type="integer" tree="cost" default="40"
           help="The resource needed to build it. Four negative values make it a citizen instead.">
      <choice value="-10" label="Idle citizen"/>
      <choice value="-11" label="Angry citizen"/>
      <choice value="-12" label="Worker"/>
      <choice value="-13" label="Specialist"/>
      <constraint type="range" min="0" severity="warning" code="odd-value"
                  message="The cost of “{name}” is negative, but not one of the citizens’ −10 to −13"/>
    </field>
    <link label="Unlocked by" from="invention.unlocks" pinned="yes"
          help="The invention that allows it to be built."/>
    <link label="Requires" from="building.enables" pinned="yes"
          help="The buildings that the town must have first."/>
    <link label="Made obsolete by" from="invention.obsoletes" pinned="yes"
          help="After this invention it can no longer be built."/>
    <field id="replaces" label="Replaces" type="list"
           help="The buildings that are removed, and barred, once this is built. The manual calls it AddList.">
      <item type="reference" to="building"/>
    </field>
    <field id="enables" label="Enables" type="list" tree="opens"
           help="The buildings and units that, once invented, need this in the town. The manual calls it RemList.">
      <item type="reference" to="building unit"/>
    </field>
    <group label="Production">
      <field id="food" label="Food" type="formula" default="0"
             help="The food that it produces or, if negative, eats."/>
      <field id="resource" label="Resource" type="formula" default="0"
             help="The resource that it produces or, if negative, uses."/>
      <field id="gold" label="Gold" type="formula" default="0"
             help="The gold that it earns or, if negative, costs each turn."/>
      <field id="luxury" label="Luxury" type="formula" default="0"
             help="Its effect on the town’s luxury."/>
      <field id="science" label="Science" type="formula" default="0"
             help="Its effect on the town’s science."/>
    </group>
    <group label="Side effects">
      <field id="pollution" label="Pollution" type="formula" default="0"
             help="Its effect on the town’s pollution."/>
      <field id="corruption" label="Corruption" type="formula" default="0"
             help="Its effect on the town’s corruption."/>
      <field id="capital" label="Makes a capital" type="integer" default="0"
             help="Any value but 0 moves the capital here, and sells the old capital’s building.">
        <choice value="0" label="No"/>
        <choice value="1" label="Yes"/>
      </field>
    </group>
    <group label="Military">
      <field id="defense" label="Defense" type="formula" default="0"
             help="Its effect on the chance to repel a ground attack."/>
      <field id="air-defense" label="Air defense" type="formula" default="0"
             help="Its effect on the chance to repel an air attack."/>
      <field id="missile-jammer" label="Missile jammer" type="formula" default="0"
             help="Its effect on the chance to stop an incoming missile."/>
      <field id="experience" label="Experience" type="formula" default="0"
             help="Its effect on the experience that units built here start with."/>
    </group>
    <group label="Appearance">
      <field id="x" label="Picture X" type="integer" default="0"
             help="The horizontal position of its icon in the game’s tile picture."/>
      <field id="y" label="Picture Y" type="integer" default="0"
             help="The vertical position of its icon in the game’s tile picture."/>
    </group>
  </kind>

  <kind id="unit" label="Units" singular="Unit" file="unit.txt" key="name" summary="cost" namespace="invention building"
        help="Everything that moves on the map.">
    <field id="name" label="Name" type="text"
           help="No invention or building may have the same name."/>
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
             help="Its fighting spirit. The manual gives no scale."/>
      <field id="hate" label="Hate" type="integer" default="0"
             help="The manual’s Hate value, for which it gives no scale."/>
    </group>
    <group label="Cost and upkeep">
      <field id="cost" label="Cost" type="integer" default="20"
             help="The resource needed to build it."/>
      <field id="need-food" label="Food upkeep" type="integer" default="0"
             help="The food that it needs each turn."/>
      <field id="need-resource" label="Resource upkeep" type="integer" default="0"
             help="The resource that it needs each turn."/>
      <field id="need-gold" label="Gold upkeep" type="integer" default="0"
             help="The gold that it needs each turn."/>
    </group>
    <group label="Movement">
      <field id="turns" label="Turns" type="integer" default="1"
             help="What it has to spend on moving. Entering a tile takes that tile’s movement."/>
      <field id="fuel" label="Fuel" type="integer" default="0"
             help="The fuel that it carries, or 0 for none."/>
      <field id="visibility" label="Visibility" type="integer" default="1"
             help="The unit’s visibility. The manual gives no scale."/>
      <field id="min-level" label="Lowest level" type="integer" default="0"
             help="The lowest depth that it reaches, on the scale of a terrain’s height. Sea level is 0."/>
      <field id="max-level" label="Highest level" type="integer" default="3"
             help="The greatest height that it reaches, on the scale of a terrain’s height."/>
      <field id="moves-on" label="Moves on" type="list"
             help="The terrains that it can enter. The manual calls it MoveList.">
        <item type="reference" to="terrain"/>
      </field>
      <field id="ignores" label="Ignores the cost of" type="list"
             help="The terrains whose movement cost does not slow it. The manual calls it MoveIgnoreList.">
        <item type="reference" to="terrain"/>
      </field>
    </group>
    <group label="Cargo and work">
      <field id="max-space" label="Cargo room" type="integer" default="0"
             help="How much it can carry."/>
      <field id="carries" label="Carries" type="list"
             help="The units that may board it. The manual calls it SpaceList.">
        <item type="reference" to="unit"/>
      </field>
      <field id="never-carries" label="Never carries" type="list"
             help="The units that may not board it. The manual calls it NotSpaceList.">
        <item type="reference" to="unit"/>
      </field>
      <field id="works" label="Works" type="list"
             help="The orders that it can be given. The manual calls it WorkList.">
        <item type="reference" to="work"/>
      </field>
    </group>
    <group label="Appearance and sound">
      <field id="x" label="Picture X" type="integer" default="0"
             help="The horizontal position of the unit in the game’s tile picture."/>
      <field id="y" label="Picture Y" type="integer" default="0"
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
           help="Lists of terrains refer to it by this name."/>
    <group label="Layer">
      <field id="type" label="Type" type="choice" default="1" min="10" max="2147483647"
             help="Each tile has one land or water. Overlays, which are all types from 10 up, and extras lie on top.">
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
             help="From −5 to 5, with sea level at 0. A unit enters only the levels that it reaches."/>
      <field id="probability" label="Probability" type="integer" default="0" min="0" max="100"
             help="For an extra, how likely it is to appear, from 0 to 100."/>
      <field id="cost" label="Cost" type="integer" default="0"
             help="The manual has this value but does not explain it."/>
    </group>
    <group label="Yields">
      <field id="food" label="Food" type="formula" default="0"
             help="Its effect on the food of the layers below it."/>
      <field id="resource" label="Resource" type="formula" default="0"
             help="Its effect on the resource of the layers below it."/>
      <field id="gold" label="Gold" type="formula" default="0"
             help="Its effect on the gold of the layers below it."/>
      <field id="movement" label="Movement" type="formula" default="1"
             help="Its effect on the turns needed to enter the tile."/>
      <field id="ignore" label="Hides the layers below" type="integer" default="0"
             help="With any value but 0, nothing below this layer counts.">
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
             help="How well one sees through the level above the tile, from 0 (opaque) to 100 (clear). The manual calls it density."/>
    </group>
    <group label="Stacking">
      <link label="Appears on" from="terrain.allows" pinned="yes"
            help="The terrains that allow this one above them."/>
      <field id="forbids" label="Forbids" type="list"
             help="The terrains that may not lie above this one.">
        <item type="reference" to="terrain"/>
      </field>
      <field id="allows" label="Allows" type="list"
             help="The terrains that may lie above this one even where another layer forbids them.">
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
      <field id="y" label="Picture Y" type="integer" default="0"
             help="The vertical position of the terrain in the game’s tile picture."/>
    </group>
  </kind>

  <kind id="work" label="Works" singular="Work" file="work.txt" key="name" summary="title"
        help="The orders that units can be given, such as building a road or standing guard.">
    <field id="name" label="Name" type="text"
           help="The label by which units refer to it. Players do not see it."/>
    <group label="In the game">
      <field id="title" label="Title" type="text"
             help="What the work menu calls it."/>
      <field id="letter" label="Letter" type="text" default="W" max-length="1"
             help="One character, shown above a unit at this work."/>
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
             help="Above 0, the turns needed. −999 goes on until it is stopped. Any other negative value gives the turns to start and to finish.">
        <choice value="-999" label="Until stopped"/>
      </field>
      <field id="kill" label="Uses up the unit" type="integer" default="0"
             help="Rulewright takes any value but 0 to use up the unit. The manual describes it as a minimum range, which seems meant for the radius."/>
      <field id="radius" label="Radius" type="integer" default="0"
             help="Rulewright takes this as the minimum range, so far for towns only. The manual says that of the value before it, and nothing of this one."/>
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
        help="The peoples that can be played.">
    <field id="name" label="Name" type="text" max-length="24"
           help="At most 24 characters."/>
    <field id="leader" label="Leader" type="text" max-length="24"
           help="Who rules it, in at most 24 characters."/>
    <field id="towns" label="Towns" type="list"
           help="The names for its new towns.">
      <item type="text"/>
    </field>
    <group label="Appearance">
      <field id="x" label="Picture X" type="integer" default="0"
             help="The horizontal position of its background tile in the game’s tile picture."/>
      <field id="y" label="Picture Y" type="integer" default="0"
             help="The vertical position of its background tile in the game’s tile picture."/>
    </group>
  </kind>
</schema>
