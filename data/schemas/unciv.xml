<?xml version="1.0" encoding="UTF-8"?>
<!-- Unciv 5.0.1. The kinds stand in the order of RwUncivKind. Attributes of this game:
     x-target     which uniques the holder accepts
     x-needed     the load failure that the game has without this field
     x-loose      the game loads any text here, not only the choices
     x-character  the game keeps only the first character
     x-bare       the number must not stand in quotes
     x-counter    the game reads a single value here as an empty map
     x-nullable   the game's own default is null, so writing that does no harm
     x-branch     only a policy branch has it
     x-added-after   the last version of the game that is known to lack it
     x-obsolete   forms show it only where a file has it
     Those of kinds, which are lists with "|" between their items:
     x-customary  members that the game ignores, but that its own rulesets or most older mods have
     x-obsolete   members that only earlier versions of the game read
     x-internal-texts, -numbers, -objects and -lists   members that the game keeps for itself
     And those of constraints, which src/games/unciv/checks/rw-unciv-game-check.h explains:
     x-flags      any of nameless, mod-wide and policy-tree
     x-same-as    the check that has the same message
     x-phrase     words of the game's message
     x-subject    what the game's message quotes of a number: its "value", or the "field"
     A constraint with a game-check takes its severity from its game-severity. -->
<schema last-wins="yes">
  <!-- The reader reports values of the wrong type. -->
  <constraint type="valid" enabled="no"/>
  <constraint type="required" game-severity="E"/>
  <constraint type="range" game-severity="E"/>
  <constraint type="reference" severity="warning" game-severity="E"/>
  <constraint type="unique" severity="warning"/>

  <constraints id="era-amount">
    <constraint type="range" min="0" game-check="56"/>
  </constraints>
  <constraints id="speed-modifier">
    <constraint type="range" min="0" game-check="65"/>
  </constraints>
  <constraints id="difficulty-modifier">
    <constraint type="range" min="0" game-check="99"/>
  </constraints>
  <constraints id="bonus-unit">
    <constraint type="reference" game-check="101"/>
  </constraints>

  <record id="yields" all-optional="yes">
    <field id="food" label="Food" type="real" default="0" help="Food that it yields each turn."/>
    <field id="production" label="Production" type="real" default="0"
           help="Production that it yields each turn."/>
    <field id="gold" label="Gold" type="real" default="0" help="Gold that it yields each turn."/>
    <field id="science" label="Science" type="real" default="0"
           help="Science that it yields each turn."/>
    <field id="culture" label="Culture" type="real" default="0"
           help="Culture that it yields each turn."/>
    <field id="happiness" label="Happiness" type="real" default="0"
           help="Happiness that it gives."/>
    <field id="faith" label="Faith" type="real" default="0" help="Faith that it yields each turn."/>
  </record>

  <record id="percentages" all-optional="yes">
    <field id="food" label="Food" type="real" unit="%" default="0" help="Percent added to the city’s food."/>
    <field id="production" label="Production" type="real" unit="%" default="0"
           help="Percent added to the city’s production."/>
    <field id="gold" label="Gold" type="real" unit="%" default="0" help="Percent added to the city’s gold."/>
    <field id="science" label="Science" type="real" unit="%" default="0"
           help="Percent added to the city’s science."/>
    <field id="culture" label="Culture" type="real" unit="%" default="0"
           help="Percent added to the city’s culture."/>
    <field id="happiness" label="Happiness" type="real" unit="%" default="0"
           help="Percent added to the city’s happiness."/>
    <field id="faith" label="Faith" type="real" unit="%" default="0"
           help="Percent added to the city’s faith."/>
  </record>

  <record id="pedia-line" all-optional="yes">
    <field id="text" label="Text" type="text" multiline="yes" help="The words of this line."/>
    <field id="link" label="Link" type="text" syntax="pediaLink"
           help="Another page, as in “Building/Granary”, or a web address."/>
    <field id="icon" label="Icon" type="text" syntax="pediaLink"
           help="Shows the icon of a page, as in “Unit/Scout”, without linking to it."/>
    <field id="header" label="Heading level" type="integer" default="0"
           help="From 1, the largest, to 8. 0 is ordinary text.">
      <constraint type="range" min="0" max="8" game-check="131" game-severity="WO"/>
    </field>
    <field id="size" label="Text size" type="integer"
           help="From 1 to 100. Use either this or a heading level.">
      <constraint type="range" min="1" max="100" game-check="132" game-severity="WO"/>
    </field>
    <field id="indent" label="Indent" type="integer" default="0"
           help="How many steps the line moves to the right, up to 100.">
      <constraint type="range" min="0" max="100" game-check="133" game-severity="WO"/>
    </field>
    <field id="padding" label="Padding" type="real" help="The space above and below the line."/>
    <field id="color" label="Colour" type="text"
           help="A name such as “gold”, or a code such as “#ffa500”."/>
    <field id="starred" label="Starred" type="boolean" default="false"
           help="Puts a star before the text."/>
    <field id="centered" label="Centred" type="boolean" default="false"
           help="Centres the line on the page."/>
    <field id="iconCrossed" label="Icon crossed out" type="boolean" default="false"
           help="Draws a red cross over the icon."/>
    <field id="separator" label="Separator" type="boolean" default="false"
           help="Draws a rule across the page, in place of any text."/>
    <field id="extraImage" label="Picture" type="text"
           help="A picture from ExtraImages or an atlas, shown in place of any text."/>
    <field id="imageSize" label="Picture size" type="real"
           help="The length of the picture’s longer side."/>
  </record>

  <record id="pedia" all-optional="yes">
    <field id="civilopediaText" label="Civilopedia text" type="list"
           help="Lines added to its page in the game’s encyclopedia.">
      <item type="record" record="pedia-line"/>
    </field>
  </record>

  <record id="upgrade-cost" all-optional="yes">
    <field id="base" label="Base price" type="real" default="10"
           help="Gold that every upgrade costs."/>
    <field id="perProduction" label="Per production" type="real" default="2"
           help="Gold for each point by which the new unit costs more."/>
    <field id="eraMultiplier" label="Per era" type="real" default="0"
           help="The share added to the price for each era."/>
    <field id="exponent" label="Exponent" type="real" default="1"
           help="The price is raised to this power."/>
    <field id="roundTo" label="Round to" type="integer" default="5"
           help="The price is rounded down to a multiple of this."/>
  </record>

  <record id="constants" all-optional="yes">
    <field id="maxXPfromBarbarians" label="Most experience from barbarians" type="integer"
           default="30" help="A unit with this much learns nothing more from fighting them."/>
    <field id="cityStrengthBase" label="City strength: base" type="real" default="8"
           help="The strength of a city before any bonus."/>
    <field id="cityStrengthPerPop" label="City strength: per citizen" type="real" default="0.4"
           help="Strength added for each point of population."/>
    <field id="cityStrengthFromTechsMultiplier" label="City strength: tech multiplier" type="real"
           default="5.5" help="Multiplies the share of techs known, before the exponent.">
      <constraint type="range" min="0" code="game-crash"
                  message="“{label}” is {value}. Below 0, the game crashes when it works out a city’s strength."/>
    </field>
    <field id="cityStrengthFromTechsExponent" label="City strength: tech exponent" type="real"
           default="2.8" help="How steeply strength rises with the techs known."/>
    <field id="cityStrengthFromTechsFullMultiplier" label="City strength: tech weight" type="real"
           default="1" help="Multiplies the whole bonus from techs."/>
    <field id="cityStrengthFromGarrison" label="City strength: garrison" type="real" default="0.2"
           help="The share of a garrison’s strength that the city gains."/>
    <field id="unitSupplyPerPopulation" label="Unit supply per citizen" type="real" default="0.5"
           help="Units that each point of population supports."/>
    <field id="minimalCityDistance" label="Least city distance" type="integer" default="3"
           help="Tiles that must lie between two cities, from 0 to 9.">
      <constraint type="range" min="0" max="9" game-check="1" x-subject="field"/>
    </field>
    <field id="minimalCityDistanceOnDifferentContinents" label="Least city distance across water"
           type="integer" default="2"
           help="The same for cities on different continents, from 0 to 9.">
      <constraint type="range" min="0" max="9" game-check="1" x-subject="field"/>
    </field>
    <field id="baseCityBombardRange" label="City bombard range" type="integer" default="2"
           help="How many tiles away a city can attack.">
      <constraint type="range" min="0" max="1000" game-check="1" x-subject="field"/>
    </field>
    <field id="cityWorkRange" label="City work range" type="integer" default="3"
           help="How far from a city its citizens can work, from 1 to 100.">
      <constraint type="range" min="1" max="100" game-check="1" x-subject="field"/>
    </field>
    <field id="cityExpandRange" label="City border range" type="integer" default="5"
           help="How far a city’s borders can grow, from 1 to 100.">
      <constraint type="range" min="1" max="100" game-check="1" x-subject="field"/>
    </field>
    <field id="cityAirUnitCapacity" label="Aircraft per city" type="integer" default="6"
           help="How many air units a city can hold."/>
    <field id="goldGiftMultiplier" label="Gift value" type="real" default="1"
           help="Multiplies the goodwill that a gift earns."/>
    <field id="goldGiftTradeMultiplier" label="Gift value in trade" type="real" default="0.8"
           help="How much of that goodwill counts in later trades."/>
    <field id="goldGiftDegradationMultiplier" label="Gift decay" type="real" default="1"
           help="Multiplies how fast that goodwill fades."/>
    <field id="unitUpgradeCost" label="Unit upgrade price" type="record" record="upgrade-cost"
           help="The formula for upgrading a unit. A mod replaces it as a whole."/>
    <field id="naturalWonderCountMultiplier" label="Natural wonders per radius" type="real"
           default="0.124" help="Natural wonders for each tile of the map’s radius."/>
    <field id="naturalWonderCountAddedConstant" label="Natural wonders added" type="real"
           default="0.1" help="Added to that number before it is rounded."/>
    <field id="ancientRuinCountMultiplier" label="Ruins per tile" type="real" default="0.025"
           help="The share of suitable tiles that get ruins."/>
    <field id="spawnIceBelowTemperature" label="Ice temperature" type="real" default="-0.8"
           help="Ice forms on water colder than this, on a scale from −1 to 1."/>
    <field id="maxLakeSize" label="Largest lake" type="integer" default="10"
           help="Enclosed water of up to this many tiles is a lake."/>
    <field id="riverCountMultiplier" label="Rivers per tile" type="real" default="0.01"
           help="Rivers for each land tile."/>
    <field id="minRiverLength" label="Shortest river" type="integer" default="5"
           help="The least distance from a source to the water."/>
    <field id="maxRiverLength" label="Longest river" type="integer" default="666"
           help="A river ends after this many steps."/>
    <field id="religionLimitBase" label="Religions: base" type="integer" default="1"
           help="Religions that can be founded in any game."/>
    <field id="religionLimitMultiplier" label="Religions: per civilization" type="real"
           default="0.5" help="Further religions for each major civilization."/>
    <field id="pantheonBase" label="First pantheon" type="integer" default="10"
           help="The faith that the first pantheon costs."/>
    <field id="pantheonGrowth" label="Each further pantheon" type="integer" default="5"
           help="Faith added for each pantheon already founded."/>
    <field id="workboatAutomationSearchMaxTiles" label="Work boat search" type="integer"
           default="37" help="How many tiles an automated work boat looks at."/>
    <field id="minimumCityLocationTileValue" label="Least worth of a city site" type="real"
           default="53" help="The computer settles no site that it values below this."/>
    <field id="minimumWarDuration" label="Shortest war" type="integer" default="10"
           help="Turns before peace can be made."/>
    <field id="baseTurnsUntilRevolt" label="Turns until revolt" type="integer" default="4"
           help="How long a very unhappy empire lasts before rebels rise."/>
    <field id="cityStateElectionTurns" label="Turns between elections" type="integer" default="15"
           help="How often a city-state holds an election.">
      <constraint type="range" min="0" code="game-crash"
                  message="“{label}” is {value}. Below 0, the game crashes when it sets a city-state’s first election."/>
    </field>
    <field id="maxGoldTradeOffer" label="Largest gold offer" type="integer" default="10000"
           help="The most gold that one trade can hold."/>
    <field id="tributeGlobalModifier" label="Tribute: military rank" type="integer" default="100"
           help="The weight of a bully’s rank among all armies."/>
    <field id="tributeLocalModifier" label="Tribute: nearby forces" type="integer" default="100"
           help="The weight of a bully’s units near the city-state."/>
    <field id="maxSpyRank" label="Highest spy rank" type="integer" default="3"
           help="A spy is promoted no further."/>
    <field id="spyRankSkillPercentBonus" label="Spy skill per rank" type="integer" default="30"
           help="Percent added to a spy’s skill for each rank."/>
    <field id="spyRankStealPercentBonus" label="Spy speed per rank" type="integer" default="25"
           help="Percent added to the speed of stealing techs for each rank."/>
    <field id="spyTechStealCostModifier" label="Cost of stealing a tech" type="real"
           default="1.25" help="Multiplies the tech’s cost for a spy."/>
    <field id="scoreFromPopulation" label="Score per citizen" type="integer" default="3"
           help="Points for each point of population."/>
    <field id="scoreFromWonders" label="Score per wonder" type="integer" default="40"
           help="Points for each wonder."/>
    <field id="maxImprovementTechErasForward" label="Improvements shown ahead" type="integer"
           default="-1" help="How many eras ahead a worker’s menu shows improvements.">
      <choice value="-1" label="No limit"/>
    </field>
  </record>

  <record id="deposit" all-optional="yes">
    <field id="sparse" label="Sparse" type="integer" default="1"
           help="The amount on maps with sparse resources."/>
    <field id="default" label="Standard" type="integer" default="2"
           help="The amount on maps with the usual resources."/>
    <field id="abundant" label="Abundant" type="integer" default="3"
           help="The amount on maps with abundant resources."/>
  </record>

  <record id="speed-turn" all-optional="yes">
    <field id="yearsPerTurn" label="Years per turn" type="real" default="10" optional="no"
           x-bare="yes" help="How many years pass each turn. It must be above 0."/>
    <field id="untilTurn" label="Until turn" type="real" default="100" optional="no" x-bare="yes"
           help="The turn on which this stretch ends. It must be later than the one before."/>
  </record>

  <record id="event-choice" all-optional="yes">
    <field id="text" label="Text" type="text" multiline="yes"
           help="What the choice’s button says."/>
    <field id="uniques" label="Uniques" type="list"
           help="What choosing it does, and when it is offered.">
      <item type="text" syntax="unique" editor="unique" x-target="EventChoice"/>
    </field>
    <field id="keyShortcut" label="Key" type="text" help="A key that picks this choice."/>
    <field id="name" label="Name" type="text" help="Choices usually have none."/>
    <include record="pedia"/>
  </record>

  <!-- The parameters of the map generators. Their ids are the game's own, where it has one. -->
  <record id="map-outline" all-optional="yes">
    <field id="type" label="Type" type="choice" default="Pangaea"
           help="How land and water are laid out.">
      <choice value="Pangaea" label="Pangaea"/>
      <choice value="Two Continents" label="Two Continents"/>
      <choice value="Three Continents" label="Three Continents"/>
      <choice value="Continent and Islands" label="Continent and Islands"/>
      <choice value="Small Continents" label="Small Continents"/>
      <choice value="Four Corners" label="Four Corners"/>
      <choice value="Archipelago" label="Archipelago"/>
      <choice value="Inner Sea" label="Inner Sea"/>
      <choice value="Fractal" label="Fractal"/>
      <choice value="Perlin" label="Perlin"/>
      <choice value="Lakes" label="Lakes"/>
      <choice value="Spiral" label="Spiral"/>
      <choice value="Boreal" label="Boreal"/>
      <choice value="Empty" label="Empty"/>
    </field>
    <field id="size" label="Size" type="choice" default="Medium"
           help="From a radius of 10 tiles to one of 40. Custom takes the numbers under “Custom size”.">
      <choice value="Tiny" label="Tiny"/>
      <choice value="Small" label="Small"/>
      <choice value="Medium" label="Medium"/>
      <choice value="Large" label="Large"/>
      <choice value="Huge" label="Huge"/>
      <choice value="Custom" label="Custom"/>
    </field>
    <field id="shape" label="Shape" type="choice" default="Hexagonal"
           help="A flat earth has its pole in the centre, and does not wrap.">
      <choice value="Hexagonal" label="Hexagonal"/>
      <choice value="Rectangular" label="Rectangular"/>
      <choice value="Flat Earth Hexagonal" label="Flat earth"/>
    </field>
    <field id="worldWrap" label="World wrap" type="boolean" default="false"
           help="The east edge joins the west edge."/>
  </record>

  <record id="map-nature" all-optional="yes">
    <field id="waterThreshold" label="Water level" type="real" min="-0.1" max="0.1" default="0"
           help="Land below this height is flooded."/>
    <field id="elevationExponent" label="Elevation" type="real" min="0.6" max="0.8" default="0.7"
           help="Higher values give more hills and mountains."/>
    <field id="temperatureintensity" label="Temperature extremes" type="real" min="0.4" max="0.8"
           default="0.6" help="Higher values give more hot and cold land, and less that is mild."/>
    <field id="temperatureShift" label="Temperature shift" type="real" min="-0.4" max="0.4"
           default="0" help="Added to every temperature. A warmer world is also drier."/>
    <field id="tilesPerBiomeArea" label="Biome size" type="integer" min="1" max="15" default="6"
           help="Over how many tiles the climate changes."/>
    <field id="maxCoastExtension" label="Coast width" type="integer" min="1" max="5" default="2"
           help="How far from the land shallow water may reach."/>
    <field id="vegetationRichness" label="Vegetation" type="real" min="0" max="1" default="0.4"
           help="How much of the land is overgrown, as with forest and jungle."/>
    <field id="rareFeaturesRichness" label="Rare features" type="real" min="0" max="0.5"
           default="0.05" help="The chance that a bare tile gets a rare feature, such as an oasis."/>
    <field id="noNaturalWonders" label="No natural wonders" type="boolean" default="false"
           help="Leaves out the terrains of that type."/>
    <field id="noRuins" label="No ruins" type="boolean" default="false"
           help="Leaves out the improvement that rewards explorers."/>
    <field id="mapResources" label="Resources" type="choice" default="Default"
           help="How many resources there are, and how large their deposits.">
      <choice value="Sparse" label="Sparse"/>
      <choice value="Default" label="Default"/>
      <choice value="Abundant" label="Abundant"/>
    </field>
  </record>

  <record id="map-custom-size" all-optional="yes">
    <field id="radius" label="Radius" type="integer" min="2" max="500" default="20"
           help="Of a hexagonal map whose size is Custom."/>
    <field id="width" label="Width" type="integer" min="3" max="3400" default="44"
           help="Of a rectangular map whose size is Custom. World wrap needs at least 32."/>
    <field id="height" label="Height" type="integer" min="3" max="3400" default="29"
           help="Of a rectangular map whose size is Custom."/>
  </record>

  <record id="new-game-map" all-optional="yes">
    <include record="map-outline"/>
    <group label="Players">
      <field id="players" label="Players" type="integer" min="1" max="50" default="6"
             help="The major civilizations. Each gets a region."/>
      <field id="cityStates" label="City-states" type="integer" min="0" max="50" default="6"
             help="As many of them are placed as find room."/>
      <field id="nations" label="Nations" type="list"
             help="Nations that take part in any case. The others are drawn by chance.">
        <item type="reference" to="Nations"/>
      </field>
      <field id="noStartBias" label="No start bias" type="boolean" default="false"
             help="Nations get their regions by chance alone."/>
      <field id="strategicBalance" label="Strategic balance" type="boolean" default="false"
             help="Every start gets the strategic resources that are guaranteed with this option."/>
      <field id="legendaryStart" label="Legendary start" type="boolean" default="false"
             help="Every start gets more food and one more luxury."/>
    </group>
    <group label="Land and climate">
      <include record="map-nature"/>
    </group>
    <group label="Custom size">
      <include record="map-custom-size"/>
    </group>
  </record>

  <record id="map-file" all-optional="yes">
    <field id="namedStarts" label="Starts name their nations" type="boolean" default="false"
           help="For a generated map: only the nation that a start was chosen for can use it. Otherwise any civilization can."/>
  </record>

  <record id="editor-map" all-optional="yes">
    <include record="map-outline"/>
    <field id="mirroring" label="Mirroring" type="choice" default="None"
           help="Makes the parts of the map alike, for a fair game.">
      <choice value="None" label="None"/>
      <choice value="Left-right" label="Left-right"/>
      <choice value="Top-bottom" label="Top-bottom"/>
      <choice value="Four-way" label="Four-way"/>
      <choice value="Around center tile" label="Around the centre"/>
    </field>
    <group label="Land and climate">
      <include record="map-nature"/>
      <field id="resourceRichness" label="Resource richness" type="real" min="0" max="0.5"
             default="0.1" help="How many resources of each type there are for each land tile."/>
    </group>
    <group label="Custom size">
      <include record="map-custom-size"/>
    </group>
  </record>

  <!-- The types of the parameters of uniques. A label says what the type takes. One whose own type
       is integer or real takes such numbers.
       x-input      its editor: text, number, stats, choice (the default) or filter
       x-mismatch   what any other value is: unknown-filter, unknown-name (the default) or wrong
       x-grammar    how values are built: plain (the default), filter, countable, milestone or link
       x-spelling   a test of a value's spelling, from rw-unciv-type.c
       x-example    a value to start from
       x-keywords   the fixed words that it takes
       x-names      the kinds whose names it takes, and x-tags those whose tags it takes
       x-having     narrows the names to entities that have one of these uniques
       x-of-type    narrows them to entities whose "type" is one of these
       x-sentences  the values that have parameters of their own
       x-later-sentences   more of those, which the game has learnt since 4.21.2
       x-includes   earlier types whose keywords, names and tags it takes too
       The first type stands for any that is not listed. The last three serve fields, not uniques. -->
  <record id="parameter-types">
    <field id="comment" label="any text" type="text" x-input="text" x-mismatch="wrong"
           x-spelling="anything" x-example="text"/>
    <field id="amount" label="a whole number" type="integer" x-input="number" x-mismatch="wrong" x-example="1"/>
    <field id="relativeAmount" label="a whole number" type="integer" x-input="number"
           x-mismatch="wrong" x-example="+10"/>
    <field id="positiveAmount" label="a whole number above 0" type="integer" min="1" x-input="number"
           x-mismatch="wrong" x-example="1"/>
    <field id="nonNegativeAmount" label="a whole number from 0 up" type="integer" min="0" x-input="number"
           x-mismatch="wrong" x-example="1"/>
    <field id="fraction" label="a number" type="real" x-input="number" x-mismatch="wrong" x-example="0.5"/>
    <field id="stats" label="a list of yields, as in “+1 Gold, -2 Food”" type="text"
           x-input="stats" x-mismatch="wrong" x-spelling="stats" x-example="+1 Gold"/>
    <field id="modFilter" label="a mod’s name, with spaces for hyphens" type="text"
           x-input="text" x-mismatch="wrong" x-spelling="mod-filter"
           x-keywords="Civ V - Gods &amp; Kings|Civ V - Vanilla"/>
    <field id="validationWarning"
           label="14 or more characters of a warning that may be hidden, with a “*” at both ends or neither"
           type="text" x-input="text" x-mismatch="wrong" x-spelling="suppression"
           x-example="*is supposed to automatically upgrade*"/>
    <field id="pediaLink" label="a link such as “Building/Granary”" type="text" x-input="filter"
           x-mismatch="wrong" x-grammar="link" x-spelling="link"
           x-example="Tutorial/Introduction"/>
    <field id="leaderTitle" label="a title that holds “[leaderName]”" type="text" x-input="text"
           x-spelling="placeholder" x-example="[leaderName] the Great"/>
    <field id="stat" label="a yield" type="text" x-mismatch="wrong"
           x-keywords="Production|Food|Gold|Science|Culture|Happiness|Faith"/>
    <field id="civWideStat" label="a yield of the whole civilization" type="text"
           x-mismatch="wrong" x-keywords="Gold|Science|Culture|Faith|Happiness"/>
    <field id="'all'" label="“All”" type="text" x-mismatch="wrong" x-keywords="All|all"/>
    <field id="beliefType" label="a type of belief" type="text" x-mismatch="wrong"
           x-keywords="Pantheon|Founder|Follower|Enhancer|Any|None"/>
    <field id="foundingOrEnhancing" label="“founding” or “enhancing”" type="text"
           x-mismatch="wrong" x-keywords="founding|enhancing"/>
    <field id="costOrStrength" label="“Cost” or “Strength”" type="text" x-mismatch="wrong"
           x-keywords="Cost|Strength"/>
    <field id="terrainQuality" label="a quality of terrain" type="text" x-mismatch="wrong"
           x-keywords="Undesirable|Food|Desirable|Production"/>
    <field id="populationFilter" label="a part of the population" type="text" x-mismatch="wrong"
           x-names="Specialists"
           x-keywords="Population|Specialists|Unemployed|Followers of the Majority Religion|
             Followers of this Religion"/>
    <field id="unit" label="a unit" type="text" x-names="Units"/>
    <field id="buildingName" label="a building" type="text" x-names="Buildings"/>
    <field id="promotion" label="a promotion" type="text" x-names="UnitPromotions"/>
    <field id="era" label="an era" type="text" x-names="Eras"/>
    <field id="speed" label="a game speed" type="text" x-names="Speeds"/>
    <field id="difficulty" label="a difficulty" type="text" x-names="Difficulties"/>
    <field id="resource" label="a resource" type="text" x-names="TileResources"/>
    <field id="belief" label="a belief" type="text" x-names="Beliefs"/>
    <field id="event" label="an event" type="text" x-names="Events"/>
    <field id="tech" label="a tech" type="text" x-names="Techs"/>
    <field id="specialist" label="a specialist" type="text" x-names="Specialists"/>
    <field id="spyAction" label="a spy’s action" type="text"
           x-keywords="Counter-intelligence|Stealing Tech|Rigging Elections|Coup|Observing City|
                       Establishing Network|Moving|Dead|None"/>
    <field id="victoryType" label="a victory" type="text" x-names="VictoryTypes"/>
    <field id="terrainName" label="a terrain" type="text" x-names="Terrains"/>
    <field id="policy" label="a policy" type="text" x-names="Policies"/>
    <field id="improvementName" label="an improvement" type="text" x-names="TileImprovements"/>
    <field id="greatPerson" label="a great person" type="text" x-names="Units"
           x-having="Great Person - []"/>
    <field id="baseTerrain" label="a land or water terrain" type="text" x-names="Terrains"
           x-of-type="Land|Water"/>
    <field id="terrainFeature" label="a terrain feature" type="text" x-names="Terrains"
           x-of-type="TerrainFeature"/>
    <field id="simpleTerrain" label="a terrain" type="text" x-names="Terrains"
           x-keywords="Elevated|Water|Land"/>
    <field id="regionType" label="a terrain that forms regions" type="text" x-names="Terrains"
           x-having="A Region is formed with at least []% [] tiles, with priority []|
             A Region is formed with at least []% [] tiles and [] tiles, with priority []"
           x-keywords="Hybrid"/>
    <field id="stockpiledResource" label="a stockpiled resource" type="text"
           x-names="TileResources" x-having="Stockpiled"/>
    <field id="stockpile" label="a yield or stockpiled resource" type="text"
           x-names="TileResources" x-having="Stockpiled"
           x-keywords="Production|Food|Gold|Science|Culture|Happiness|Faith|Stored Food|
             Golden Age points"/>
    <field id="unitNameGroup" label="a group of unit names" type="text" x-names="UnitNameGroups"
           x-tags="UnitNameGroups"/>
    <field id="religionFilter" label="a religion filter" type="text" x-names="Beliefs|Religions"
           x-tags="Beliefs" x-keywords="any|major|enhanced|your|foreign|enemy"/>
    <field id="unitTriggerTarget" label="“This Unit” or “Target Unit”" type="text"
           x-keywords="This Unit|Target Unit"/>
    <field id="countable" label="something to count" type="integer" x-input="filter"
           x-grammar="countable" x-names="TileResources"
           x-keywords="Cities|Units|turns|year|Era number|Completed Policy branches|Production|
             Food|Gold|Science|Culture|Happiness|Faith"
           x-sentences="[stat/resource] Per Turn|
             [cityFilter] Cities|
             [mapUnitFilter] Units|
             Carried [mapUnitFilter] units|
             [buildingFilter] Buildings|
             [buildingFilter] Buildings by [civFilter] Civilizations|
             [cityFilter] Cities of [civFilter] Civilizations|
             Adopted [policyFilter] Policies|
             Adopted [policyFilter] Policies by [civFilter] Civilizations|
             Researched [techFilter] Technologies|
             Remaining [civFilter] Civilizations|
             Worked [tileFilter] Tiles in this city|
             Worked [tileFilter] Tiles|
             Owned [tileFilter] Tiles|
             [tileFilter] Tiles|
             [resourceFilter] resource of [civFilter] Civilizations|
             Speed modifier for [stat]"
           x-later-sentences="Known [civFilter] Civilizations|
                              [populationFilter] in [cityFilter] Cities"/>
    <field id="resourceFilter" label="a resource filter" type="text" x-mismatch="unknown-filter"
           x-names="TileResources"
           x-keywords="All|all|any|Luxury|Strategic|Bonus|Production|Food|Gold|Science|Culture|
             Happiness|Faith"/>
    <field id="eraFilter" label="an era filter" type="text" x-input="filter"
           x-mismatch="unknown-filter" x-grammar="filter" x-names="Eras"
           x-keywords="any era|Starting Era"/>
    <field id="techFilter" label="a tech filter" type="text" x-input="filter"
           x-mismatch="unknown-filter" x-grammar="filter" x-names="Techs" x-tags="Techs"
           x-includes="eraFilter" x-keywords="All|all"/>
    <field id="policyFilter" label="a policy filter" type="text" x-input="filter"
           x-mismatch="unknown-filter" x-grammar="filter" x-names="Policies" x-tags="Policies"
           x-keywords="All|all"/>
    <field id="nationFilter" label="a nation filter" type="text" x-input="filter"
           x-mismatch="unknown-filter" x-grammar="filter" x-names="Nations" x-tags="Nations"
           x-keywords="All|all|City-States|City-State|Major"/>
    <field id="civFilter" label="a civilization filter" type="text" x-input="filter"
           x-mismatch="unknown-filter" x-grammar="filter" x-includes="nationFilter"
           x-keywords="AI player|Human player|Open Borders|Friendly|Hostile|Known"/>
    <field id="unitType" label="a unit type" type="text" x-input="filter"
           x-mismatch="unknown-filter" x-grammar="filter" x-names="UnitTypes" x-tags="UnitTypes"
           x-keywords="Land|Water|Air"/>
    <field id="baseUnitFilter" label="a unit filter" type="text" x-input="filter"
           x-mismatch="unknown-filter" x-grammar="filter" x-names="Units" x-tags="Units"
           x-includes="unitType/techFilter"
           x-keywords="All|all|Melee|Ranged|Civilian|Military|non-air|Religious|relevant|
             Nuclear Weapon|Great Person"/>
    <field id="mapUnitFilter" label="a unit filter" type="text" x-input="filter"
           x-mismatch="unknown-filter" x-grammar="filter" x-names="UnitPromotions"
           x-tags="UnitPromotions" x-includes="baseUnitFilter/civFilter"
           x-keywords="All|all|Wounded|Barbarians|Barbarian|City-State|Embarked|Non-City|other"/>
    <field id="cityFilter" label="a city filter" type="text" x-input="filter"
           x-mismatch="unknown-filter" x-grammar="filter"
           x-keywords="in this city|in all cities|in your cities|in all coastal cities|in capital|
             in all non-occupied cities|in all cities with a world wonder|
             in all cities connected to capital|in all cities with a garrison|
             in all cities in which the majority religion is a major religion|
             in all cities in which the majority religion is an enhanced religion|
             in non-enemy foreign cities|in enemy cities|in foreign cities|in annexed cities|
             in puppeted cities|in resisting cities|in cities being razed|in holy cities|
             in City-State cities|in cities following this religion|
             in cities following our religion|All|all|Your|Coastal|Capital|Non-occupied|
             Garrisoned|Enemy|Foreign|Annexed|Puppeted|Resisting|Razing|Holy"/>
    <field id="combatantFilter" label="a unit or city filter" type="text" x-input="filter"
           x-mismatch="unknown-filter" x-grammar="filter" x-includes="mapUnitFilter/cityFilter"
           x-keywords="City"/>
    <field id="buildingFilter" label="a building filter" type="text" x-input="filter"
           x-mismatch="unknown-filter" x-grammar="filter" x-names="Buildings" x-tags="Buildings"
           x-includes="techFilter"
           x-keywords="All|all|Building|Buildings|Wonder|Wonders|National|World|National Wonder|
             World Wonder|Production|Food|Gold|Science|Culture|Happiness|Faith"/>
    <field id="improvementFilter" label="an improvement filter" type="text" x-input="filter"
           x-mismatch="unknown-filter" x-grammar="filter" x-names="TileImprovements"
           x-tags="TileImprovements"
           x-keywords="All|all|Improvement|All Road|Great Improvement|Great"/>
    <field id="terrainFilter" label="a terrain filter" type="text" x-input="filter"
           x-mismatch="unknown-filter" x-grammar="filter" x-names="Terrains|TileResources"
           x-tags="Terrains|TileResources"
           x-keywords="All|all|Terrain|Coastal|River|resource|Foreign|Friendly|Enemy|your|Unowned|
             Featureless|Impassable|Land|Water|Open terrain|Rough terrain|Water resource|
             Luxury resource|Strategic resource|Bonus resource|Foreign Land|Friendly Land|
             Enemy Land|Terrain Feature|Fresh Water|non-fresh water|Natural Wonder"/>
    <field id="tileFilter" label="a tile filter" type="text" x-input="filter"
           x-mismatch="unknown-filter" x-grammar="filter"
           x-includes="terrainFilter/improvementFilter/civFilter"
           x-keywords="All|all|unimproved|improved|worked|pillaged"/>
    <field id="beliefFilter" label="a belief filter" type="text" x-input="filter"
           x-mismatch="unknown-filter" x-grammar="filter" x-names="Beliefs" x-tags="Beliefs"
           x-keywords="All|all|Pantheon|Founder|Follower|Enhancer"/>
    <field id="startBias" label="a terrain" type="text" x-names="Terrains" x-keywords="Coast"/>
    <field id="milestone" label="a milestone" type="text" x-input="filter" x-mismatch="wrong"
           x-grammar="milestone"
           x-sentences="Destroy all players|
             Capture all capitals|
             Become the world religion|
             Win diplomatic vote|
             Have highest score after max turns|
             Build [buildingName]|
             Anyone should build [buildingName]|
             Add all [comment] in capital|
             Complete [amount] Policy branches|
             Have more [countable] than each player's [countable]"
           x-later-sentences="Have at least [amount] [countable]"/>
  </record>

  <!-- The settings in jsons/TileSets, as far as a value of the wrong type stops them from loading. -->
  <record id="tile-set" all-optional="yes">
    <field id="useColorAsBaseTerrain" label="Colours for base terrains" type="boolean"/>
    <field id="useSummaryImages" label="One picture for all wonders" type="boolean"/>
    <field id="fallbackTileSet" label="Fallback" type="text"/>
    <field id="tileScale" label="Scale" type="real"/>
    <field id="tileScales" label="Scales of pictures" type="map">
      <key type="text"/>
      <item type="real"/>
    </field>
    <field id="ruleVariants" label="Combinations" type="map">
      <key type="text"/>
      <item type="list">
        <item type="text"/>
      </item>
    </field>
  </record>

  <!-- Where a unique may stand, in the order of RwUncivTarget. A target also takes the uniques of
       its x-parent. -->
  <record id="targets">
    <field id="Triggerable" label="one-time effects" type="text"/>
    <field id="Global" label="whatever acts on a whole civilization" type="text"
           x-parent="Triggerable"/>
    <field id="Nation" label="nations" type="text" x-parent="Global"/>
    <field id="Era" label="eras" type="text" x-parent="Global"/>
    <field id="Tech" label="techs" type="text" x-parent="Global"/>
    <field id="Policy" label="policies" type="text" x-parent="Global"/>
    <field id="FounderBelief" label="founder and enhancer beliefs" type="text" x-parent="Global"/>
    <field id="Resource" label="resources" type="text" x-parent="Global"/>
    <field id="CityState" label="city-state bonuses" type="text" x-parent="Global"/>
    <field id="Building" label="buildings" type="text" x-parent="Global"/>
    <field id="Wonder" label="wonders" type="text" x-parent="Building"/>
    <field id="GlobalUniques" label="global uniques" type="text" x-parent="Global"/>
    <field id="Speed" label="game speeds" type="text" x-parent="GlobalUniques"/>
    <field id="Difficulty" label="difficulties" type="text" x-parent="GlobalUniques"/>
    <field id="FollowerBelief" label="pantheon and follower beliefs" type="text"
           x-parent="Triggerable"/>
    <field id="Improvement" label="improvements" type="text" x-parent="Triggerable"/>
    <field id="UnitTriggerable" label="one-time effects on a unit" type="text"
           x-parent="Triggerable"/>
    <field id="Ruins" label="ruin rewards" type="text" x-parent="UnitTriggerable"/>
    <field id="EventChoice" label="event choices" type="text" x-parent="UnitTriggerable"/>
    <field id="UnitAction" label="unit actions" type="text" x-parent="UnitTriggerable"/>
    <field id="Unit" label="units" type="text" x-parent="UnitAction"/>
    <field id="UnitType" label="unit types" type="text" x-parent="Unit"/>
    <field id="Promotion" label="promotions" type="text" x-parent="Unit"/>
    <field id="Terrain" label="terrains" type="text"/>
    <field id="Personality" label="personalities" type="text"/>
    <field id="Tutorial" label="tutorials" type="text"/>
    <field id="Event" label="events" type="text"/>
    <field id="Victory" label="victories" type="text"/>
    <field id="ModOptions" label="mod options" type="text"/>
    <field id="Conditional" label="conditions" type="text"/>
    <field id="TriggerCondition" label="triggers" type="text"/>
    <field id="UnitTriggerCondition" label="unit triggers" type="text"/>
    <field id="UnitActionModifier" label="costs and limits of unit actions" type="text"/>
    <field id="MetaModifier" label="other modifiers" type="text"/>
  </record>

  <record id="settings" all-optional="yes">
    <field id="ruleset" label="Built-in ruleset" type="choice" default="automatic"
           help="Which of the game’s own rulesets an extension stands on, when no other base is chosen.">
      <choice value="automatic" label="Automatic"/>
      <choice value="gods-and-kings" label="Gods &amp; Kings"/>
      <choice value="vanilla" label="Vanilla"/>
      <choice value="none" label="None"/>
    </field>
  </record>

  <section id="research" label="Research" off-map="yes" kinds="Techs TechColumns Policies Eras"/>
  <section id="cities" label="Cities" off-map="yes" kinds="Buildings Specialists Religions Beliefs"/>
  <section id="military" label="Military" off-map="yes" kinds="Units UnitPromotions UnitTypes UnitNameGroups"/>
  <section id="peoples" label="Civilizations" kinds="Nations Personalities CityStateTypes Quests"/>
  <section id="world" label="World" kinds="Terrains TileResources TileImprovements Ruins"/>
  <section id="game" label="Game"
           kinds="ModOptions GlobalUniques Events VictoryTypes Difficulties Speeds Tutorials"/>

  <kind id="ModOptions" label="Mod options" singular="Mod options" file="jsons/ModOptions.json"
        single="yes" all-optional="yes"
        help="What kind of mod this is, what it removes from its base, and the game’s constants."
        x-internal-texts="name">
    <field id="isBaseRuleset" label="Base ruleset" pinned="yes" type="boolean" default="false"
           help="A base ruleset is a whole game. Any other mod is an extension, which adds to a base."/>
    <field id="uniques" label="Uniques" type="list"
           help="Rules for the whole mod, such as which other mods it needs.">
      <item type="text" syntax="unique" editor="unique" x-target="ModOptions"/>
    </field>
    <group label="Removed from the base">
      <field id="techsToRemove" label="Techs" type="list"
             help="Techs by name, era or tag, or “All”.">
        <item type="text" syntax="techFilter" editor="filter"/>
      </field>
      <field id="buildingsToRemove" label="Buildings" type="list"
             help="Buildings by name, yield or tag, or a class such as “Wonder”.">
        <item type="text" syntax="buildingFilter" editor="filter"/>
      </field>
      <field id="unitsToRemove" label="Units" type="list"
             help="Units by name, type, tech or tag, or a class such as “Ranged”.">
        <item type="text" syntax="baseUnitFilter" editor="filter"/>
      </field>
      <field id="nationsToRemove" label="Nations" type="list"
             help="Nations by name or tag, or “Major”, “City-States” or “All”.">
        <item type="text" syntax="nationFilter" editor="filter"/>
      </field>
      <field id="policyBranchesToRemove" label="Policy branches" type="list"
             help="Branches by name or tag. Their policies go with them.">
        <item type="text" syntax="policyFilter" editor="filter"/>
      </field>
      <field id="policiesToRemove" label="Policies" type="list"
             help="Policies by name or tag, or all of a branch, as in “[Honor] branch”.">
        <item type="text" syntax="policyFilter" editor="filter"/>
      </field>
      <field id="beliefsToRemove" label="Beliefs" type="list"
             help="Beliefs by name, type or tag, or “All”.">
        <item type="text" syntax="beliefFilter" editor="filter"/>
      </field>
      <field id="religionsToRemove" label="Religions" type="list"
             help="Religions by their exact names.">
        <item type="reference" to="Religions">
          <!-- It names what the base has, and the merged rules lack. -->
          <constraint type="reference" enabled="no"/>
        </item>
      </field>
    </group>
    <group label="Art">
      <field id="tileset" label="Tile set" type="text"
             help="The terrain art that a base ruleset starts with." x-nullable="yes"/>
      <field id="unitset" label="Unit set" type="text"
             help="The unit art that a base ruleset starts with." x-nullable="yes"/>
    </group>
    <group label="Constants">
      <field id="constants" label="Constants" type="record" record="constants"
             help="Numbers behind the game’s formulas. Only those that differ from their defaults replace the base’s."/>
    </group>
    <group label="Written by the game on download">
      <field id="modUrl" label="Address" type="text" help="Where the mod was downloaded from."/>
      <field id="defaultBranch" label="Branch" type="text" default="master"
             help="The branch of its repository."/>
      <field id="author" label="Author" type="text" help="The owner of its repository."/>
      <field id="lastUpdated" label="Last updated" type="text"
             help="When its repository last changed."/>
      <field id="modSize" label="Size" type="integer" default="0" help="Its size in kilobytes."/>
      <field id="topics" label="Topics" type="list" help="The topics of its repository.">
        <item type="text"/>
      </field>
    </group>
  </kind>

  <kind id="Techs" label="Techs" singular="Tech" file="jsons/Techs.json" key="name"
        parent="TechColumns" summary="cost" all-optional="yes"
        group-by="era"
        help="What civilizations research. Each stands in a column of the tech tree."
        x-internal-objects="column">
    <field id="name" label="Name" type="text" optional="no"
           help="What players see, and what other rules call it by."/>
    <field id="row" label="Row" pinned="yes" type="integer" tree="row" default="0"
           help="Its place in its column, from 1 at the top. No two techs of a column may share one.">
      <constraint type="range" min="1" game-check="47" x-subject="value"/>
    </field>
    <field id="cost" label="Cost" pinned="yes" type="integer" tree="cost" default="0"
           help="The science needed to research it.">
      <choice value="0" label="The column’s cost"/>
    </field>
    <field id="prerequisites" label="Prerequisites" pinned="yes" type="list" tree="needs"
           help="All of these must be researched first.">
      <item type="reference" to="Techs">
        <constraint type="reference" game-check="48"/>
      </item>
    </field>
    <link label="Leads to" from="Techs.prerequisites" pinned="yes"
          help="The techs that need this one first."/>
    <link label="Unlocks" from="Buildings.requiredTech Units.requiredTech TileImprovements.techRequired TileResources.revealedBy" pinned="yes"
          help="The buildings, units, improvements and resources that need this tech."/>
    <link label="Makes obsolete" from="Units.obsoleteTech"
          help="The units that can no longer be trained after it."/>
    <group label="Uniques">
      <field id="uniques" label="Uniques" pinned="yes" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="Tech"/>
      </field>
    </group>
    <group label="Texts">
      <field id="quote" label="Quote" type="text" multiline="yes"
             help="Shown when it has been researched."/>
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="TechColumns" label="Tech columns" singular="Tech column" file="jsons/Techs.json"
        summary="era" all-optional="yes"
        help="The columns of the tech tree, which give their techs an era and usual costs.">
    <field id="columnNumber" label="Number" pinned="yes" type="integer" tree="column" default="0"
           help="Its place in the tree, from 0 at the left.">
      <constraint type="range" min="0" game-check="53" x-subject="value" x-flags="nameless"/>
    </field>
    <field id="era" label="Era" type="reference" tree="band" to="Eras" optional="no"
           help="The era of all its techs."/>
    <link label="Techs" from="Techs" pinned="yes"
          help="The techs in this column."/>
    <group label="Usual costs">
      <field id="techCost" label="Tech cost" pinned="yes" type="integer" tree="cost" default="0"
             help="The cost of its techs that give none of their own."/>
      <field id="buildingCost" label="Building cost" pinned="yes" type="integer" default="-1"
             help="The cost of buildings that need one of its techs and give none of their own.">
        <choice value="-1" label="None"/>
      </field>
      <field id="wonderCost" label="Wonder cost" pinned="yes" type="integer" default="-1"
             help="The same for wonders.">
        <choice value="-1" label="None"/>
      </field>
    </group>
  </kind>

  <kind id="Buildings" label="Buildings" singular="Building" file="jsons/Buildings.json"
        key="name" summary="cost" all-optional="yes"
        category="isWonder" group-by="era" replaces="replaces" owner="uniqueTo"
        help="What cities build, wonders included."
        x-internal-objects="ruleset|cachedMatchesFilterResult"
        x-obsolete="cannotBeBuiltWith|providesFreeBuilding|requiredBuildingInAllCities|
          resourceBonusStats|xpForNewUnits">
    <field id="name" label="Name" type="text" optional="no" x-needed="L3"
           help="What players see, and what other rules call it by."/>
    <field id="cost" label="Cost" pinned="yes" type="integer" default="-1"
           help="The production needed to build it.">
      <choice value="-1" label="From the tech’s column"/>
    </field>
    <field id="maintenance" label="Maintenance" pinned="yes" type="integer" default="0"
           help="Gold that it costs each turn."/>
    <field id="hurryCostModifier" label="Purchase surcharge" unit="%" type="integer" default="0"
           help="Percent added to its price in gold."/>
    <field id="isWonder" label="World wonder" type="boolean" default="false"
           help="Only one can be built in the whole world."/>
    <field id="isNationalWonder" label="National wonder" type="boolean" default="false"
           help="Each civilization can build only one."/>
    <group label="Requirements">
      <field id="requiredTech" label="Unlocked by" pinned="yes" type="reference" tree="needs" to="Techs"
             help="The tech that unlocks it.">
        <constraint type="reference" game-check="25" x-same-as="12"/>
      </field>
      <field id="requiredBuilding" label="Required building" type="reference" tree="needs" to="Buildings"
             help="The city must have this first.">
        <constraint type="reference" game-check="29"/>
      </field>
      <field id="requiredResource" label="Required resource" type="reference" to="TileResources"
             help="It uses up one of this resource.">
        <!-- Checked together with “Consumes” uniques. -->
        <constraint type="reference" enabled="no" game-check="27" x-same-as="16"/>
      </field>
      <field id="requiredNearbyImprovedResources" label="Nearby resources" type="list"
             help="The city needs any one of these, improved, within its range."
             x-nullable="yes">
        <item type="reference" to="TileResources"/>
      </field>
      <link label="Required for" from="Buildings.requiredBuilding"
            help="The buildings that need this one in the city."/>
      <link label="Unique versions" from="Buildings.replaces"
            help="What some nations build in its place."/>
      <field id="uniqueTo" label="Unique to" type="text" syntax="civFilter" editor="filter"
             help="The nation that alone can build it, or a tag that such nations carry."
             x-nullable="yes"/>
      <field id="replaces" label="Replaces" type="reference" to="Buildings"
             help="The building that this nation gets it in place of.">
        <constraint type="reference" game-check="28" x-same-as="17"/>
      </field>
    </group>
    <group label="Uniques">
      <field id="uniques" label="Uniques" pinned="yes" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="Building"/>
      </field>
    </group>
    <group label="Yields">
      <include record="yields"/>
    </group>
    <group label="Other effects">
      <field id="percentStatBonus" label="Percent bonuses" type="record" record="percentages"
             help="Raises the yields of the whole city." x-nullable="yes"/>
      <field id="specialistSlots" label="Specialist slots" type="map" x-counter="yes"
             help="How many of each specialist can work in it.">
        <key type="reference" to="Specialists">
          <constraint type="reference" game-check="26"/>
        </key>
        <item type="integer"/>
      </field>
      <field id="greatPersonPoints" label="Great person points" type="map" x-counter="yes"
             help="Points each turn towards each great person.">
        <key type="reference" to="Units">
          <constraint type="reference" game-check="24" game-severity="W"/>
        </key>
        <item type="integer"/>
      </field>
      <field id="cityStrength" label="City strength" type="real" default="0"
             help="Added to the city’s combat strength."/>
      <field id="cityHealth" label="City health" type="integer" default="0"
             help="Added to the city’s hit points."/>
    </group>
    <group label="Texts">
      <field id="quote" label="Quote" type="text" multiline="yes"
             help="Shown when a wonder is finished."/>
      <field id="replacementTextForUniques" label="Text in place of uniques" type="text"
             multiline="yes" help="Players see this and not the list of uniques."/>
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="Units" label="Units" singular="Unit" file="jsons/Units.json" key="name" summary="cost"
        all-optional="yes"
        category="unitType" group-by="era" replaces="replaces" owner="uniqueTo"
        help="Armies, ships, aircraft and civilians."
        x-internal-objects="ruleset|cachedMatchesFilterResult">
    <field id="name" label="Name" type="text" optional="no"
           help="What players see, and what other rules call it by."/>
    <field id="unitType" label="Unit type" pinned="yes" type="reference" to="UnitTypes"
           help="Decides where it moves and which promotions it can take. Every unit needs one.">
      <constraint type="required" game-check="19" code="unknown-name"
                  message="It needs a unit type."/>
      <constraint type="reference" game-check="19"/>
    </field>
    <field id="cost" label="Cost" pinned="yes" type="integer" tree="cost" default="-1"
           help="The production needed to train it."/>
    <field id="hurryCostModifier" label="Purchase surcharge" unit="%" type="integer" default="0"
           help="Percent added to its price in gold."/>
    <field id="movement" label="Movement" pinned="yes" type="integer" default="0"
           help="Movement points each turn."/>
    <group label="Combat">
      <field id="strength" label="Strength" pinned="yes" type="integer" default="0"
             help="Its strength in melee and in defence. Civilians have none."/>
      <field id="rangedStrength" label="Ranged strength" type="integer" default="0"
             help="Its strength when it shoots. It then needs a strength too."/>
      <field id="range" label="Range" type="integer" default="2"
             help="How many tiles it can shoot."/>
      <field id="interceptRange" label="Interception range" type="integer" default="0"
             help="How far away it can intercept aircraft."/>
      <field id="religiousStrength" label="Religious strength" type="integer" default="0"
             help="The pressure with which it spreads a religion."/>
      <field id="promotions" label="Promotions" type="list" help="It starts with these.">
        <item type="reference" to="UnitPromotions">
          <constraint type="reference" game-check="18"/>
        </item>
      </field>
    </group>
    <group label="Requirements">
      <field id="requiredTech" label="Unlocked by" pinned="yes" type="reference" tree="needs" to="Techs"
             help="The tech that unlocks it.">
        <constraint type="reference" game-check="12" x-same-as="12"/>
      </field>
      <field id="requiredResource" label="Required resource" type="reference" to="TileResources"
             help="It uses up one of this resource.">
        <!-- Checked together with “Consumes” uniques. -->
        <constraint type="reference" enabled="no" game-check="16" x-same-as="16"/>
      </field>
      <field id="obsoleteTech" label="Made obsolete by" type="reference" tree="ended-by" to="Techs"
             help="After this tech it can no longer be trained.">
        <constraint type="reference" game-check="13"/>
      </field>
      <field id="upgradesTo" label="Upgrades to" type="reference" tree="becomes" to="Units"
             help="The unit that gold can turn it into.">
        <constraint type="reference" game-check="14"/>
      </field>
      <link label="Upgrades from" from="Units.upgradesTo"
            help="The units that gold can turn into this one."/>
      <link label="Unique versions" from="Units.replaces"
            help="What some nations train in its place."/>
      <field id="uniqueTo" label="Unique to" type="text" syntax="civFilter" editor="filter"
             help="The nation that alone can train it, or a tag that such nations carry."
             x-nullable="yes"/>
      <field id="replaces" label="Replaces" type="reference" to="Units"
             help="The unit that this nation gets it in place of.">
        <constraint type="reference" game-check="17" x-same-as="17"/>
      </field>
    </group>
    <group label="Uniques">
      <field id="uniques" label="Uniques" pinned="yes" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="Unit"/>
      </field>
    </group>
    <group label="Texts and sound">
      <field id="attackSound" label="Attack sound" type="text"
             help="The name of a sound file, without its ending." x-nullable="yes"/>
      <field id="replacementTextForUniques" label="Text in place of uniques" type="text"
             multiline="yes" help="Players see this and not the list of uniques."/>
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="UnitTypes" label="Unit types" singular="Unit type" file="jsons/UnitTypes.json"
        key="name" all-optional="yes"
        category="movementType" group-by="category"
        help="Classes of units that share a way of moving, uniques and promotions.">
    <field id="name" label="Name" type="text" optional="no"
           help="What players see, and what other rules call it by."/>
    <field id="movementType" label="Moves on" pinned="yes" type="choice" x-loose="yes"
           help="Where its units travel. Every type needs this." x-nullable="yes">
      <choice value="Land" label="Land"/>
      <choice value="Water" label="Water"/>
      <choice value="Air" label="Air"/>
    </field>
    <link label="Units" from="Units.unitType" pinned="yes"
          help="The units of this type."/>
    <link label="Promotions" from="UnitPromotions.unitTypes"
          help="The promotions that its units can choose."/>
    <group label="Uniques">
      <field id="uniques" label="Uniques" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="UnitType"/>
      </field>
    </group>
    <group label="Texts">
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="UnitPromotions" label="Promotions" singular="Promotion"
        file="jsons/UnitPromotions.json" key="name" all-optional="yes"
        help="What units earn with experience, or start with."
        x-obsolete="effect">
    <field id="name" label="Name" type="text" optional="no"
           help="What players see, and what other rules call it by."/>
    <field id="prerequisites" label="Prerequisites" type="list" tree="needs-any" help="Any one of these is enough.">
      <item type="reference" to="UnitPromotions">
        <constraint type="reference" game-check="91" game-severity="EO"
                    x-phrase="which does not exist"/>
      </item>
    </field>
    <link label="Leads to" from="UnitPromotions.prerequisites"
          help="The promotions that this one opens."/>
    <field id="unitTypes" label="Unit types" pinned="yes" type="list"
           help="Units of these types can choose it.">
      <item type="reference" to="UnitTypes">
        <constraint type="reference" game-check="92" game-severity="EO"
                    x-phrase="which does not exist"/>
      </item>
    </field>
    <link label="Free for" from="Units.promotions"
          help="The units that start with it."/>
    <group label="Uniques">
      <field id="uniques" label="Uniques" pinned="yes" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="Promotion"/>
      </field>
    </group>
    <group label="Appearance">
      <field id="row" label="Row" type="integer" default="-1"
             help="Its row in the promotion picker.">
        <choice value="-1" label="Automatic"/>
        <constraint type="range" min="-1" game-check="88" x-subject="value"/>
      </field>
      <field id="column" label="Column" type="integer" default="0"
             help="Its column in the promotion picker.">
        <constraint type="range" min="0" game-check="89" x-subject="value"/>
      </field>
      <field id="innerColor" label="Symbol colour" type="colour" default="255,226,0"
             help="The colour of its icon’s symbol."/>
      <field id="outerColor" label="Background colour" type="colour" default="0,12,49"
             help="The colour behind the symbol."/>
    </group>
    <group label="Texts">
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="UnitNameGroups" label="Unit name groups" singular="Unit name group"
        file="jsons/UnitNameGroups.json" key="name" all-optional="yes"
        help="Personal names for units such as great people.">
    <field id="name" label="Name" type="text" optional="no"
           help="What players see, and what other rules call it by."/>
    <field id="unitNames" label="Names" type="list" help="Each is given to one unit in a game.">
      <item type="text"/>
    </field>
    <group label="Uniques">
      <field id="uniques" label="Uniques" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="EventChoice"/>
      </field>
    </group>
    <group label="Texts">
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="Nations" label="Nations" singular="Nation" file="jsons/Nations.json" key="name"
        summary="leaderName" all-optional="yes"
        category="cityStateType"
        help="Civilizations and city-states."
        x-customary="adjective|afterPeace|neutralLetsHearIt|neutralYes|neutralNo|hateLetsHearIt|
          hateYes|hateNo">
    <field id="name" label="Name" type="text" optional="no"
           help="What players see, and what other rules call it by."/>
    <field id="leaderName" label="Leader" pinned="yes" type="text" help="The name of its ruler."/>
    <field id="outerColor" label="Main colour" pinned="yes" type="colour" optional="no" x-needed="L4"
           help="The colour of its borders and banners. The game cannot load a nation without one."/>
    <field id="innerColor" label="Symbol colour" pinned="yes" type="colour" default="17,17,17"
           help="The colour of its symbol, which should stand out from the main colour."/>
    <field id="cityStateType" label="City-state type" type="reference" to="CityStateTypes"
           help="Choosing one makes the nation a city-state.">
      <constraint type="reference" game-check="77"/>
    </field>
    <field id="style" label="Art style" type="text"
           help="The variant of the tile set’s art that it uses."/>
    <group label="Ability">
      <field id="uniqueName" label="Name of the ability" type="text"
             help="The title above its uniques."/>
      <field id="uniques" label="Uniques" pinned="yes" type="list"
             help="Its abilities, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="Nation"/>
      </field>
      <link label="Unique units and buildings" from="Units.uniqueTo Buildings.uniqueTo TileImprovements.uniqueTo" pinned="yes"
            help="What only this nation can train or build."/>
      <field id="uniqueText" label="Text in place of uniques" type="text" multiline="yes"
             help="Players see this and not the list of uniques."/>
    </group>
    <group label="Behaviour">
      <field id="personality" label="Personality" type="reference" to="Personalities"
             help="How the computer plays it. A city-state is Friendly, Neutral, Hostile or Irrational.">
        <choice value="Friendly"/>
        <choice value="Neutral"/>
        <choice value="Hostile"/>
        <choice value="Irrational"/>
        <!-- The choices are for city-states alone. -->
        <constraint type="reference" enabled="no" game-check="79"/>
      </field>
      <field id="preferredVictoryType" label="Preferred victory" type="reference"
             to="VictoryTypes" default="Neutral" help="The victory that the computer aims for.">
        <choice value="Neutral"/>
        <constraint type="reference" game-check="76"/>
      </field>
      <field id="favoredReligion" label="Favoured religion" type="reference" to="Religions"
             help="The religion that it founds if it can.">
        <constraint type="reference" game-check="78"/>
      </field>
      <field id="startBias" label="Start bias" type="list"
             help="Terrains to start near, “Coast”, or terrains to keep away from, as in “Avoid [Tundra]”.">
        <item type="text" syntax="startBias" editor="filter"/>
      </field>
    </group>
    <group label="Names">
      <field id="cities" label="Cities" pinned="yes" type="list"
             help="Names for its cities, the capital first. It needs at least one.">
        <constraint type="required" game-check="73" code="empty-list"
                    message="It needs at least one city name."/>
        <item type="text"/>
      </field>
      <field id="spyNames" label="Spies" type="list" help="Names for its spies.">
        <item type="text"/>
      </field>
    </group>
    <group label="Speeches">
      <field id="startIntroPart1" label="Opening, first part" type="text" multiline="yes"
             help="Tells the player its history when a game starts."/>
      <field id="startIntroPart2" label="Opening, second part" type="text" multiline="yes"
             help="The call to action that follows."/>
      <field id="introduction" label="Introduction" type="text" multiline="yes"
             help="Said on first meeting."/>
      <field id="neutralHello" label="Greeting" type="text" multiline="yes"
             help="Said when talks open."/>
      <field id="hateHello" label="Hostile greeting" type="text" multiline="yes"
             help="Said when talks open with someone it dislikes."/>
      <field id="tradeRequest" label="Trade offer" type="text" multiline="yes"
             help="Said when it proposes a trade."/>
      <field id="declaringFriendship" label="Declaring friendship" type="text" multiline="yes"
             help="Said when it offers friendship."/>
      <field id="acceptingDemand" label="Accepting a demand" type="text" multiline="yes"
             help="Said when it gives in."/>
      <field id="neutralRejectingDemand" label="Refusing a demand" type="text" multiline="yes"
             help="Said when it does not give in."/>
      <field id="hateRejectingDemand" label="Refusing an enemy’s demand" type="text"
             multiline="yes" help="The same, to someone it dislikes."/>
      <field id="neutralDenouncing" label="Denouncing" type="text" multiline="yes"
             help="Said when it denounces someone."/>
      <field id="hateDenouncing" label="Denouncing an enemy" type="text" multiline="yes"
             help="The same, to someone it dislikes."/>
      <field id="denounced" label="Denounced" type="text" multiline="yes"
             help="Said when it is denounced."/>
      <field id="declaringWar" label="Declaring war" type="text" multiline="yes"
             help="Said when it starts a war."/>
      <field id="attacked" label="Attacked" type="text" multiline="yes"
             help="Said when war is declared on it."/>
      <field id="defeated" label="Defeated" type="text" multiline="yes" help="Its last words."/>
    </group>
    <group label="Texts">
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="Personalities" label="Personalities" singular="Personality"
        file="jsons/Personalities.json" key="name" all-optional="yes"
        help="What the computer cares about when it plays a leader."
        x-internal-texts="isNeutralPersonality" x-obsolete="warMongering">
    <field id="name" label="Name" type="text" optional="no"
           help="What players see, and what other rules call it by."/>
    <field id="preferredVictoryType" label="Preferred victory" type="reference" to="VictoryTypes"
           default="Neutral" help="The victory that it aims for.">
      <choice value="Neutral"/>
      <constraint type="reference" game-check="71" game-severity="W" x-flags="nameless"/>
    </field>
    <field id="priorities" label="Policy priorities" type="map"
           help="It adopts the branches with the higher numbers first.">
      <key type="reference" to="Policies"/>
      <item type="integer"/>
    </field>
    <link label="Nations" from="Nations.personality"
          help="The nations whose leader behaves like this."/>
    <group label="Interest in yields">
      <field id="food" label="Food" type="real" default="5"
             help="How much it values food, from 0 to 10."/>
      <field id="production" label="Production" type="real" default="5"
             help="How much it values production, from 0 to 10."/>
      <field id="gold" label="Gold" type="real" default="5"
             help="How much it values gold, from 0 to 10."/>
      <field id="science" label="Science" type="real" default="5"
             help="How much it values science, from 0 to 10."/>
      <field id="culture" label="Culture" type="real" default="5"
             help="How much it values culture, from 0 to 10."/>
      <field id="happiness" label="Happiness" type="real" default="5"
             help="How much it values happiness, from 0 to 10."/>
      <field id="faith" label="Faith" type="real" default="5"
             help="How much it values faith, from 0 to 10."/>
    </group>
    <group label="Character">
      <field id="military" label="Military" type="real" default="5"
             help="How large an army it keeps, from 0 to 10."/>
      <field id="aggressive" label="Aggression" type="real" default="5"
             help="How much it favours attack over defence, from 0 to 10."/>
      <field id="declareWar" label="Readiness for war" type="real" default="5"
             help="How readily it starts wars, from 0 to 10."/>
      <field id="commerce" label="Commerce" type="real" default="5"
             help="How open it is to trade, from 0 to 10."/>
      <field id="diplomacy" label="Diplomacy" type="real" default="5"
             help="How much it seeks friends, from 0 to 10."/>
      <field id="loyal" label="Loyalty" type="real" default="5"
             help="How firmly it stands by them, from 0 to 10."/>
      <field id="expansion" label="Expansion" type="real" default="5"
             help="How eagerly it founds cities, from 0 to 10."/>
      <field id="denounceWillingness" label="Readiness to denounce" type="real" default="5"
             help="How readily it denounces others, from 0 to 10."/>
    </group>
    <group label="Uniques">
      <field id="uniques" label="Uniques" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="Personality"/>
      </field>
    </group>
    <group label="Texts">
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="CityStateTypes" label="City-state types" singular="City-state type"
        file="jsons/CityStateTypes.json" key="name" all-optional="yes"
        help="What city-states give their friends and allies.">
    <field id="name" label="Name" type="text" optional="no"
           help="What players see, and what other rules call it by."/>
    <field id="color" label="Colour" type="colour" default="255,255,255"
           help="The colour of the type’s icon."/>
    <link label="City-states" from="Nations.cityStateType"
          help="The city-states of this type."/>
    <field id="startBias" label="Start bias" type="list" x-added-after="4.21.2"
           help="Terrains that its city-states start near, or keep away from, as in “Avoid [Tundra]”.">
      <item type="text" syntax="startBias" editor="filter"/>
    </field>
    <field id="uniques" label="Uniques" type="list" x-added-after="4.21.2"
           help="What holds for the city-states of this type themselves.">
      <item type="text" syntax="unique" editor="unique" x-target="CityState"/>
    </field>
    <group label="Bonuses">
      <field id="friendBonusUniques" label="For friends" type="list"
             help="What each friend receives.">
        <item type="text" syntax="unique" editor="unique" x-target="CityState"/>
      </field>
      <field id="allyBonusUniques" label="For the ally" type="list"
             help="What the ally receives in place of that.">
        <item type="text" syntax="unique" editor="unique" x-target="CityState"/>
      </field>
    </group>
  </kind>

  <kind id="Quests" label="Quests" singular="Quest" file="jsons/Quests.json" key="name"
        summary="type" all-optional="yes"
        help="Tasks that city-states set. The name decides what the task is.">
    <field id="name" label="Name" type="text" optional="no"
           help="One of the quests that the game knows. Any other name does nothing.">
      <choice value="Route"/>
      <choice value="Clear Barbarian Camp"/>
      <choice value="Construct Wonder"/>
      <choice value="Connect Resource"/>
      <choice value="Acquire Great Person"/>
      <choice value="Conquer City State"/>
      <choice value="Find Player"/>
      <choice value="Find Natural Wonder"/>
      <choice value="Give Gold"/>
      <choice value="Pledge to Protect"/>
      <choice value="Contest Culture"/>
      <choice value="Contest Faith"/>
      <choice value="Contest Technologies"/>
      <choice value="Invest"/>
      <choice value="Bully City State"/>
      <choice value="Denounce Civilization"/>
      <choice value="Spread Religion"/>
    </field>
    <field id="description" label="Description" type="text" multiline="yes"
           help="What the city-state asks for."/>
    <field id="type" label="Set for" type="choice" default="Individual"
           help="One civilization, or all of them as a contest.">
      <choice value="Individual" label="Individual"/>
      <choice value="Global" label="Global"/>
    </field>
    <field id="influence" label="Reward" type="real" default="40"
           help="The influence that completing it earns."/>
    <field id="duration" label="Duration" type="integer" default="0"
           help="The turns allowed for it.">
      <choice value="0" label="No limit"/>
    </field>
    <field id="minimumCivs" label="Fewest civilizations" type="integer" default="1"
           help="A contest starts only with this many taking part."/>
    <field id="weightForCityStateType" label="Likelihood" type="map"
           help="Multiplies its chance for a type or personality of city-state.">
      <key type="reference" to="CityStateTypes">
        <choice value="Friendly"/>
        <choice value="Neutral"/>
        <choice value="Hostile"/>
        <choice value="Irrational"/>
      </key>
      <item type="real"/>
    </field>
  </kind>

  <kind id="Policies" label="Policies" singular="Policy" file="jsons/Policies.json" key="name"
        parent="Policies" all-optional="yes"
        group-by="category"
        help="Policy branches, each followed by its policies. A branch’s last policy is its finisher."
        x-internal-objects="branch">
    <field id="name" label="Name" type="text" optional="no"
           help="What players see, and what other rules call it by."/>
    <field id="era" label="Era" type="reference" to="Eras" x-branch="yes"
           help="The era from which the branch can be adopted.">
      <constraint type="required" game-check="81" code="unknown-name" x-flags="policy-tree"
                  message="A branch needs an era."/>
      <constraint type="reference" game-check="81" x-flags="policy-tree"/>
    </field>
    <field id="priorities" label="Priorities" type="map" x-branch="yes"
           help="How much the computer wants the branch when it aims for each victory.">
      <key type="reference" to="VictoryTypes">
        <choice value="Neutral"/>
      </key>
      <item type="integer"/>
    </field>
    <field id="row" label="Row" type="integer" tree="row" default="0"
           help="Its row in its branch, from 1. A finisher has none."/>
    <field id="column" label="Column" type="integer" tree="column" default="0"
           help="Its column in its branch, from 1. No two policies may share a place."/>
    <field id="requires" label="Requires" type="list" tree="needs"
           help="All of these must be adopted first. Without any, it needs only its branch."
           x-nullable="yes">
      <item type="reference" to="Policies">
        <constraint type="reference" game-check="80"/>
      </item>
    </field>
    <link label="Policies" from="Policies"
          help="The policies of this branch."/>
    <link label="Leads to" from="Policies.requires"
          help="The policies that need this one first."/>
    <group label="Uniques">
      <field id="uniques" label="Uniques" pinned="yes" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="Policy"/>
      </field>
    </group>
    <group label="Texts">
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="Religions" label="Religions" singular="Religion" file="jsons/Religions.json"
        key="name" all-optional="yes" help="The religions that can be founded.">
    <field id="name" label="Name" type="text" optional="no"
           help="Also the name of its icon in ReligionIcons."/>
  </kind>

  <kind id="Beliefs" label="Beliefs" singular="Belief" file="jsons/Beliefs.json" key="name"
        all-optional="yes"
        category="type" group-by="category"
        help="What pantheons and religions are made of.">
    <field id="name" label="Name" type="text" optional="no"
           help="What players see, and what other rules call it by."/>
    <field id="type" label="Type" pinned="yes" type="choice" default="None"
           help="When it can be chosen. The game accepts neither None nor Any.">
      <choice value="Pantheon" label="Pantheon"/>
      <choice value="Founder" label="Founder"/>
      <choice value="Follower" label="Follower"/>
      <choice value="Enhancer" label="Enhancer"/>
      <choice value="None" label="None"/>
      <choice value="Any" label="Any"/>
    </field>
    <group label="Uniques">
      <field id="uniques" label="Uniques" pinned="yes" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="FollowerBelief"/>
      </field>
    </group>
    <group label="Texts">
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="Specialists" label="Specialists" singular="Specialist" file="jsons/Specialists.json"
        key="name" all-optional="yes" help="Citizens who work in buildings.">
    <field id="name" label="Name" type="text" optional="no" x-needed="L3"
           help="What players see, and what other rules call it by."/>
    <field id="color" label="Colour" type="colour" help="The colour of its icon."/>
    <field id="greatPersonPoints" label="Great person points" type="map" x-counter="yes"
           help="Points each turn towards each great person.">
      <key type="reference" to="Units">
        <constraint type="reference" game-check="30" game-severity="W" x-flags="mod-wide"/>
      </key>
      <item type="integer"/>
    </field>
    <group label="Yields">
      <include record="yields"/>
    </group>
  </kind>

  <kind id="Terrains" label="Terrains" singular="Terrain" file="jsons/Terrains.json" key="name"
        summary="movementCost" all-optional="yes"
        category="type" group-by="category" on-map="yes"
        help="Land, water, the features on them, and natural wonders."
        x-obsolete="rough">
    <field id="name" label="Name" type="text" optional="no" x-needed="L3"
           help="What players see, and what other rules call it by."/>
    <field id="type" label="Type" pinned="yes" type="choice" optional="no"
           help="Every tile has one land or water terrain. Features and wonders lie on top.">
      <choice value="Land" label="Land"/>
      <choice value="Water" label="Water"/>
      <choice value="TerrainFeature" label="Feature"/>
      <choice value="NaturalWonder" label="Natural wonder"/>
    </field>
    <field id="RGB" label="Colour" type="colour"
           help="Its colour on the minimap, and where it has no art."/>
    <field id="movementCost" label="Movement cost" pinned="yes" type="integer" default="1"
           help="The movement points needed to enter it.">
      <constraint type="range" min="0" code="game-crash"
                  message="“{label}” is {value}. Below 0, the game’s search for a unit’s path never ends."/>
    </field>
    <field id="defenceBonus" label="Defence bonus" type="real" default="0"
           help="As a fraction: 0.25 adds 25 %."/>
    <field id="impassable" label="Impassable" type="boolean" default="false"
           help="Units cannot enter it."/>
    <field id="unbuildable" label="Blocks improvements" type="boolean" default="false"
           help="It must be removed before most improvements can be built."/>
    <group label="Yields">
      <include record="yields"/>
      <field id="overrideStats" label="Replaces the yields below" type="boolean" default="false"
             help="Its yields count in place of those of the terrain that it lies on."/>
    </group>
    <group label="Placement">
      <field id="occursOn" label="Occurs on" type="list"
             help="The terrains that a feature or natural wonder may lie on.">
        <item type="reference" to="Terrains">
          <constraint type="reference" game-check="43"/>
        </item>
      </field>
      <link label="Resources" from="TileResources.terrainsCanBeFoundOn"
            help="The resources that can be found on it."/>
      <link label="Features" from="Terrains.occursOn"
            help="The features and natural wonders that can lie on it."/>
      <link label="Improvements" from="TileImprovements.terrainsCanBeBuiltOn"
            help="The improvements that can be built on it."/>
      <field id="turnsInto" label="Turns the tile into" type="reference" to="Terrains"
             help="The land or water that a natural wonder puts beneath itself.">
        <!-- The game minds only on a natural wonder. -->
        <constraint type="reference" enabled="no" game-check="45"/>
      </field>
      <field id="weight" label="Weight" type="integer" default="10"
             help="How likely this natural wonder is to be picked, against the others.">
        <constraint type="range" min="0" code="game-crash"
                    message="“{label}” is {value}. Below 0, the game can hang while it draws the natural wonders."/>
      </field>
    </group>
    <group label="Uniques">
      <field id="uniques" label="Uniques" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="Terrain"/>
      </field>
    </group>
    <group label="Texts">
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="TileResources" label="Resources" singular="Resource" file="jsons/TileResources.json"
        key="name" all-optional="yes"
        category="resourceType" group-by="category" on-map="yes"
        help="Bonus, luxury and strategic resources."
        x-internal-lists="allImprovements">
    <field id="name" label="Name" type="text" optional="no" x-needed="L3"
           help="What players see, and what other rules call it by."/>
    <field id="resourceType" label="Type" pinned="yes" type="choice" default="Bonus"
           help="Luxuries give happiness, and units and buildings use up strategic resources.">
      <choice value="Bonus" label="Bonus"/>
      <choice value="Luxury" label="Luxury"/>
      <choice value="Strategic" label="Strategic"/>
    </field>
    <field id="terrainsCanBeFoundOn" label="Found on" pinned="yes" type="list"
           help="The terrains where maps may put it.">
      <item type="reference" to="Terrains">
        <constraint type="reference" game-check="33"/>
      </item>
    </field>
    <field id="revealedBy" label="Revealed by" type="reference" tree="needs" to="Techs"
           help="It is hidden until this tech is known.">
      <constraint type="reference" game-check="31"/>
    </field>
    <link label="Required by" from="Units.requiredResource Buildings.requiredResource"
          help="The units and buildings that use one up."/>
    <group label="Yields">
      <include record="yields"/>
    </group>
    <group label="Improving it">
      <field id="improvement" label="Improvement" type="reference" to="TileImprovements"
             help="The improvement that makes it available.">
        <constraint type="reference" game-check="32"/>
      </field>
      <field id="improvedBy" label="Other improvements" type="list"
             help="These make it available too.">
        <item type="reference" to="TileImprovements">
          <constraint type="reference" game-check="32"/>
        </item>
      </field>
      <field id="improvementStats" label="Yields once improved" type="record" record="yields"
             help="Added to the tile when it has such an improvement." x-nullable="yes"/>
    </group>
    <group label="Deposits">
      <field id="majorDepositAmount" label="Major deposit" type="record" record="deposit"
             help="How much of a strategic resource a large deposit holds."/>
      <field id="minorDepositAmount" label="Minor deposit" type="record" record="deposit"
             help="How much a small deposit holds."/>
    </group>
    <group label="Uniques">
      <field id="uniques" label="Uniques" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="Resource"/>
      </field>
    </group>
    <group label="Texts">
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="TileImprovements" label="Improvements" singular="Improvement"
        file="jsons/TileImprovements.json" key="name" summary="turnsToBuild" all-optional="yes"
        replaces="replaces" owner="uniqueTo"
        help="What workers build on tiles.">
    <field id="name" label="Name" type="text" optional="no" x-needed="L3"
           help="What players see, and what other rules call it by."/>
    <field id="turnsToBuild" label="Turns to build" pinned="yes" type="integer" default="-1"
           help="How long a worker needs at standard speed."/>
    <field id="shortcutKey" label="Key" type="text" max-length="1" x-character="yes"
           help="The key that picks it in a worker’s menu." x-nullable="yes"/>
    <group label="Requirements">
      <field id="terrainsCanBeBuiltOn" label="Built on" pinned="yes" type="list"
             help="Where it can be built, besides on the resources that it improves.">
        <item type="reference" to="Terrains">
          <choice value="Land"/>
          <choice value="Water"/>
          <constraint type="reference" game-check="40"/>
        </item>
      </field>
      <link label="Improves" from="TileResources.improvement TileResources.improvedBy"
            help="The resources that it makes available."/>
      <field id="techRequired" label="Required tech" pinned="yes" type="reference" tree="needs" to="Techs"
             help="The tech that unlocks it.">
        <constraint type="reference" game-check="38" x-same-as="12"/>
      </field>
      <field id="uniqueTo" label="Unique to" type="text" syntax="civFilter" editor="filter"
             help="The nation that alone can build it, or a tag that such nations carry."
             x-nullable="yes"/>
      <field id="replaces" label="Replaces" type="reference" to="TileImprovements"
             help="The improvement that this nation gets it in place of.">
        <constraint type="reference" game-check="39" x-same-as="17"/>
      </field>
    </group>
    <group label="Yields">
      <include record="yields"/>
    </group>
    <group label="Uniques">
      <field id="uniques" label="Uniques" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="Improvement"/>
      </field>
    </group>
    <group label="Texts">
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="Ruins" label="Ruin rewards" singular="Ruin reward" file="jsons/Ruins.json" key="name"
        summary="weight" all-optional="yes" help="What units find in ancient ruins.">
    <field id="name" label="Name" type="text" optional="no"
           help="What players see, and what other rules call it by."/>
    <field id="notification" label="Message" pinned="yes" type="text" multiline="yes"
           help="What the player is told."/>
    <field id="weight" label="Weight" type="integer" default="1"
           help="How likely it is, against the other rewards.">
      <constraint type="range" min="0" game-check="84"/>
    </field>
    <field id="excludedDifficulties" label="Not on" type="list"
           help="Difficulties on which it is never found.">
      <item type="reference" to="Difficulties">
        <constraint type="reference" game-check="85"/>
      </item>
    </field>
    <field id="color" label="Colour" type="text"
           help="The colour of its entry in the encyclopedia, as a name or a code such as “#ffa500”."/>
    <group label="Uniques">
      <field id="uniques" label="Uniques" pinned="yes" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="Ruins"/>
      </field>
    </group>
    <group label="Texts">
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="Events" label="Events" singular="Event" file="jsons/Events.json" key="name"
        all-optional="yes" help="Messages and choices that uniques trigger.">
    <field id="name" label="Name" type="text" optional="no"
           help="What players see, and what other rules call it by."/>
    <field id="text" label="Text" pinned="yes" type="text" multiline="yes" help="What the player is told."/>
    <field id="presentation" label="Shown as" type="choice" default="Alert"
           help="A dialog, a note that floats over the map, or nothing, with a choice made at random.">
      <choice value="Alert" label="Alert"/>
      <choice value="Floating" label="Floating"/>
      <choice value="None" label="None"/>
    </field>
    <field id="choices" label="Choices" pinned="yes" type="list" help="What the player may answer.">
      <item type="record" record="event-choice"/>
    </field>
    <group label="Uniques">
      <field id="uniques" label="Uniques" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="Event"/>
      </field>
    </group>
    <group label="Texts">
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="Eras" label="Eras" singular="Era" file="jsons/Eras.json" key="name" all-optional="yes"
        help="The ages of the game in order, and how a game starts in each."
        x-internal-numbers="eraNumber">
    <field id="name" label="Name" type="text" optional="no"
           help="What players see, and what other rules call it by."/>
    <field id="iconRGB" label="Colour" type="colour" help="The colour of its techs’ icons."/>
    <field id="researchAgreementCost" label="Research agreement" type="integer" default="300"
           constraints="era-amount"
           help="The gold that one costs in this era."/>
    <field id="baseUnitBuyCost" label="Faith price of units" type="integer" default="200"
           help="The base price of a unit bought with faith."/>
    <field id="embarkDefense" label="Embarked defence" type="integer" default="3"
           help="The strength of land units at sea."/>
    <field id="citySound" label="City sound" type="text" default="cityClassical"
           help="Played when a city’s screen opens."/>
    <group label="Starting in this era">
      <field id="startPercent" label="Turns already gone" type="integer" default="0"
             help="The percentage of the game’s turns that is skipped."/>
      <field id="startingSettlerCount" label="Settlers" type="integer" default="1"
             constraints="era-amount"
             help="How many each civilization starts with."/>
      <field id="startingSettlerUnit" label="Settler unit" type="reference" to="Units"
             default="Settler" help="The unit that they are.">
        <!-- The game minds only if it needs the unit. -->
        <constraint type="reference" enabled="no" game-check="62"/>
      </field>
      <field id="startingWorkerCount" label="Workers" type="integer" default="0"
             constraints="era-amount"
             help="How many each civilization starts with."/>
      <field id="startingWorkerUnit" label="Worker unit" type="reference" to="Units"
             default="Worker" help="The unit that they are.">
        <!-- The game minds only if it needs the unit. -->
        <constraint type="reference" enabled="no" game-check="63"/>
      </field>
      <field id="startingMilitaryUnitCount" label="Soldiers" type="integer" default="1"
             constraints="era-amount"
             help="How many each civilization starts with."/>
      <field id="startingMilitaryUnit" label="Military unit" type="reference" to="Units"
             default="Warrior"
             help="The unit that they are. Difficulties call it “Era Starting Unit”.">
        <!-- The game minds only if it needs the unit. -->
        <constraint type="reference" enabled="no" game-check="64"/>
      </field>
      <field id="startingGold" label="Gold" type="integer" default="0" constraints="era-amount"
             help="The gold that each civilization starts with."/>
      <field id="startingCulture" label="Culture" type="integer" default="0"
             constraints="era-amount"
             help="The culture that each civilization starts with."/>
      <field id="settlerPopulation" label="Size of new cities" type="integer" default="1"
             help="The population that a city is founded with.">
        <constraint type="range" min="1" game-check="57" x-subject="value"/>
      </field>
      <field id="settlerBuildings" label="Buildings of new cities" type="list"
             help="A city is founded with these.">
        <item type="reference" to="Buildings">
          <constraint type="reference" game-check="61"/>
        </item>
      </field>
      <field id="startingObsoleteWonders" label="Wonders left out" type="list"
             help="These can no longer be built.">
        <item type="reference" to="Buildings">
          <constraint type="reference" game-check="60"/>
        </item>
      </field>
    </group>
    <group label="Uniques">
      <field id="uniques" label="Uniques" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="Era"/>
      </field>
      <field id="friendBonus" label="Old bonuses for friends" type="map" x-obsolete="yes"
             help="The game no longer uses these. City-state types hold the bonuses now.">
        <key type="text"/>
        <item type="list">
          <item type="text"/>
        </item>
      </field>
      <field id="allyBonus" label="Old bonuses for allies" type="map" x-obsolete="yes"
             help="The game no longer uses these. City-state types hold the bonuses now.">
        <key type="text"/>
        <item type="list">
          <item type="text"/>
        </item>
      </field>
    </group>
    <group label="Texts">
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="Speeds" label="Speeds" singular="Speed" file="jsons/Speeds.json" key="name"
        summary="modifier" all-optional="yes"
        help="Game speeds, and how the calendar runs in each.">
    <field id="name" label="Name" type="text" optional="no"
           help="What players see, and what other rules call it by."/>
    <field id="modifier" label="General multiplier" type="real" default="1"
           constraints="speed-modifier"
           help="Scales whatever has no multiplier of its own below."/>
    <group label="Multipliers">
      <field id="productionCostModifier" label="Production costs" type="real" default="1"
             constraints="speed-modifier"
             help="Multiplies the cost of units and buildings."/>
      <field id="goldCostModifier" label="Gold costs" type="real" default="1"
             constraints="speed-modifier"
             help="Multiplies prices in gold."/>
      <field id="scienceCostModifier" label="Science costs" type="real" default="1"
             constraints="speed-modifier"
             help="Multiplies the cost of techs."/>
      <field id="cultureCostModifier" label="Culture costs" type="real" default="1"
             constraints="speed-modifier"
             help="Multiplies the cost of policies."/>
      <field id="faithCostModifier" label="Faith costs" type="real" default="1"
             constraints="speed-modifier"
             help="Multiplies prices in faith."/>
      <field id="goldGiftModifier" label="Gifts of gold" type="real" default="1"
             constraints="speed-modifier"
             help="Multiplies the influence that a gift buys."/>
      <field id="barbarianModifier" label="Barbarians" type="real" default="1"
             constraints="speed-modifier"
             help="Multiplies the time between new barbarians."/>
      <field id="improvementBuildLengthModifier" label="Improvement time" type="real" default="1"
             constraints="speed-modifier"
             help="Multiplies the turns that workers need."/>
      <field id="goldenAgeLengthModifier" label="Golden ages" type="real" default="1"
             constraints="speed-modifier"
             help="Multiplies their length."/>
    </group>
    <group label="Diplomacy and religion">
      <field id="cityStateTributeScalingInterval" label="Tribute interval" type="real"
             default="6.5" help="Tribute from city-states grows once in this many turns."/>
      <field id="religiousPressureAdjacentCity" label="Religious pressure" type="integer"
             default="6" help="The pressure that a city puts on its neighbours each turn.">
        <constraint type="range" min="0" game-check="67" x-flags="nameless"/>
      </field>
      <field id="peaceDealDuration" label="Length of peace treaties" type="integer" default="10"
             help="In turns, at least 1.">
        <constraint type="range" min="1" game-check="66" late="yes" x-flags="nameless"/>
      </field>
      <field id="dealDuration" label="Length of other deals" type="integer" default="30"
             help="In turns, at least 1.">
        <constraint type="range" min="1" game-check="66" x-flags="nameless"/>
      </field>
    </group>
    <group label="Calendar">
      <field id="startYear" label="First year" type="real" default="-4000"
             help="Negative years are BC."/>
      <field id="turns" label="Stretches" type="list"
             help="How fast the years pass in each stretch of the game. It needs at least one.">
        <constraint type="required" game-check="68" code="empty-list"
                    message="“{label}” needs at least one row."/>
        <item type="record" record="speed-turn"/>
      </field>
    </group>
    <group label="Uniques">
      <field id="uniques" label="Uniques" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="Speed"/>
      </field>
    </group>
    <group label="Texts">
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="Difficulties" label="Difficulties" singular="Difficulty"
        file="jsons/Difficulties.json" key="name" all-optional="yes"
        help="Levels of difficulty, from the easiest."
        x-customary="aisExchangeTechs">
    <field id="name" label="Name" type="text" optional="no" x-needed="L3"
           help="What players see, and what other rules call it by."/>
    <group label="Human players">
      <field id="baseHappiness" label="Base happiness" type="integer" default="0"
             help="The happiness that an empire starts with."/>
      <field id="extraHappinessPerLuxury" label="Extra happiness per luxury" type="real"
             default="0" help="Added for each kind of luxury."/>
      <field id="unhappinessModifier" label="Unhappiness" type="real" default="1"
             constraints="difficulty-modifier"
             help="Multiplies all unhappiness."/>
      <field id="researchCostModifier" label="Research costs" type="real" default="1"
             constraints="difficulty-modifier"
             help="Multiplies the cost of techs."/>
      <field id="unitCostModifier" label="Unit costs" type="real" default="1"
             constraints="difficulty-modifier"
             help="Multiplies the cost of units."/>
      <field id="buildingCostModifier" label="Building costs" type="real" default="1"
             constraints="difficulty-modifier"
             help="Multiplies the cost of buildings."/>
      <field id="policyCostModifier" label="Policy costs" type="real" default="1"
             constraints="difficulty-modifier"
             help="Multiplies the cost of policies."/>
      <field id="unitSupplyBase" label="Unit supply" type="integer" default="5"
             help="Units that any empire can support."/>
      <field id="unitSupplyPerCity" label="Unit supply per city" type="integer" default="2"
             help="Further units for each city."/>
      <field id="playerBonusStartingUnits" label="Extra starting units" type="list"
             help="Given to each human player. Repeat a name for several.">
        <item type="reference" to="Units" constraints="bonus-unit">
          <choice value="Era Starting Unit"/>
        </item>
      </field>
    </group>
    <group label="Computer players">
      <field id="aiDifficultyLevel" label="Plays at" type="reference" to="Difficulties"
             help="The difficulty whose numbers for human players apply to the computer.">
        <constraint type="reference" game-check="102" game-severity="W" x-flags="mod-wide"/>
      </field>
      <field id="aiCityGrowthModifier" label="Food to grow" type="real" default="1"
             constraints="difficulty-modifier"
             help="Multiplies the food that its cities need."/>
      <field id="aiUnitCostModifier" label="Unit costs" type="real" default="1"
             constraints="difficulty-modifier"
             help="Multiplies the cost of its units."/>
      <field id="aiBuildingCostModifier" label="Building costs" type="real" default="1"
             constraints="difficulty-modifier"
             help="Multiplies the cost of its buildings."/>
      <field id="aiWonderCostModifier" label="Wonder costs" type="real" default="1"
             constraints="difficulty-modifier"
             help="Multiplies the cost of its wonders."/>
      <field id="aiBuildingMaintenanceModifier" label="Building upkeep" type="real" default="1"
             constraints="difficulty-modifier"
             help="Multiplies the upkeep of its buildings."/>
      <field id="aiUnitMaintenanceModifier" label="Unit upkeep" type="real" default="1"
             constraints="difficulty-modifier"
             help="Multiplies the upkeep of its units."/>
      <field id="aiUnitSupplyModifier" label="Extra unit supply" type="real" default="0"
             constraints="difficulty-modifier"
             help="The fraction added to its supply of units."/>
      <field id="aiUnhappinessModifier" label="Unhappiness" type="real" default="1"
             constraints="difficulty-modifier"
             help="Multiplies its unhappiness."/>
      <field id="aiFreeTechs" label="Free techs" type="list" help="It starts with these.">
        <item type="reference" to="Techs">
          <constraint type="reference" game-check="103"/>
        </item>
      </field>
      <field id="aiMajorCivBonusStartingUnits" label="Extra starting units" type="list"
             help="Given to each major civilization. Repeat a name for several.">
        <item type="reference" to="Units" constraints="bonus-unit">
          <choice value="Era Starting Unit"/>
        </item>
      </field>
      <field id="aiCityStateBonusStartingUnits" label="Extra units for city-states" type="list"
             help="Given to each city-state.">
        <item type="reference" to="Units" constraints="bonus-unit">
          <choice value="Era Starting Unit"/>
        </item>
      </field>
    </group>
    <group label="Barbarians">
      <field id="barbarianBonus" label="Bonus against them" type="real" default="0"
             help="As a fraction: 0.25 adds 25 % in combat."/>
      <field id="barbarianSpawnDelay" label="Delay" type="integer" default="0"
             help="Turns added between new barbarians."/>
      <field id="turnBarbariansCanEnterPlayerTiles" label="First raid" type="integer" default="0"
             help="The turn from which they may cross a player’s borders.">
        <constraint type="range" min="0" game-check="100" game-severity="W" x-flags="mod-wide"/>
      </field>
      <field id="clearBarbarianCampReward" label="Reward for a camp" type="integer" default="25"
             help="The gold for clearing one."/>
    </group>
    <group label="Uniques">
      <field id="uniques" label="Uniques" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="Difficulty"/>
      </field>
    </group>
    <group label="Texts">
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="VictoryTypes" label="Victories" singular="Victory" file="jsons/VictoryTypes.json"
        key="name" all-optional="yes" help="The ways to win.">
    <field id="name" label="Name" type="text" optional="no"
           help="What players see, and what other rules call it by."/>
    <field id="milestones" label="Milestones" type="list"
           help="The steps to this victory in order, such as “Build [Apollo Program]”.">
      <item type="text" syntax="milestone" editor="filter"/>
    </field>
    <field id="requiredSpaceshipParts" label="Spaceship parts" type="list"
           help="The units to add in the capital. Repeat a name to need several.">
      <item type="reference" to="Units">
        <constraint type="reference" game-check="97" game-severity="W" x-flags="mod-wide"/>
      </item>
    </field>
    <field id="hiddenInVictoryScreen" label="Hidden" type="boolean" default="false"
           help="Leaves it off the screen that shows progress."/>
    <field id="uniques" label="Uniques" type="list" x-added-after="4.21.2"
           help="When this victory is offered.">
      <item type="text" syntax="unique" editor="unique" x-target="Victory"/>
    </field>
    <group label="Texts">
      <field id="victoryScreenHeader" label="Summary" type="text" multiline="yes"
             help="Says how to win, on the screen that shows progress."/>
      <field id="victoryString" label="On winning" type="text" multiline="yes"
             help="Shown to the winner."/>
      <field id="defeatString" label="On losing" type="text" multiline="yes"
             help="Shown to everyone else."/>
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="GlobalUniques" label="Global uniques" singular="Global uniques"
        file="jsons/GlobalUniques.json" single="yes" all-optional="yes"
        help="Rules that hold for every civilization. An extension’s are added to its base’s.">
    <field id="uniques" label="For every civilization" pinned="yes" type="list"
           help="Each civilization has these uniques.">
      <item type="text" syntax="unique" editor="unique" x-target="GlobalUniques"/>
    </field>
    <field id="unitUniques" label="For every unit" type="list" help="Each unit has these uniques.">
      <item type="text" syntax="unique" editor="unique" x-target="Unit"/>
    </field>
    <group label="Texts">
      <field id="name" label="Label" type="text" default="Global Uniques"
             help="What the game calls the source of these effects."/>
      <include record="pedia"/>
    </group>
  </kind>

  <kind id="Tutorials" label="Tutorials" singular="Tutorial" file="jsons/Tutorials.json"
        key="name" summary="category" all-optional="yes"
        help="Help pages for the game’s encyclopedia.">
    <field id="name" label="Name" type="text" optional="no"
           help="What players see, and what other rules call it by."/>
    <field id="category" label="Category" type="text" help="The heading that it is listed under."
           x-nullable="yes"/>
    <field id="steps" label="Steps" type="list" help="Its paragraphs, shown one at a time."
           x-nullable="yes">
      <item type="text" multiline="yes"/>
    </field>
    <group label="Uniques">
      <field id="uniques" label="Uniques" type="list"
             help="Its effects and conditions, in the game’s own phrases.">
        <item type="text" syntax="unique" editor="unique" x-target="Tutorial"/>
      </field>
    </group>
    <group label="Texts">
      <include record="pedia"/>
    </group>
  </kind>
</schema>
