<?xml version="1.0" encoding="UTF-8"?>
<!-- The rule databases of Call to Power 2. A field's id is its keyword. The databases stand in the
     order in which the game loads them, and a struct's fields in the order of its bare values.

     x-slot     a database's place in gamefile.txt, from 1
     x-prefix   what the names of its records start with, by custom
     x-library  what links in the Great Library call it, after DATABASE_
     x-most     how many items a list can hold
     x-stray    the field that the game gives any word or number that is no keyword -->
<schema>
  <!-- The reader judges values by how they are spelt, and the game has more ways to name a record
       than the common check knows. -->
  <constraint type="valid" enabled="no"/>
  <constraint type="range" enabled="no"/>
  <constraint type="reference" enabled="no" game-check="13"/>
  <constraint type="unique" severity="warning" game-check="16"/>

  <section id="research" label="Research" kinds="Advance Age Government"/>
  <section id="cities" label="Cities" kinds="Building Wonder Pop"/>
  <section id="players" label="Players" kinds="Unit Civilisation Feat"/>
  <section id="world" label="World" kinds="Terrain TerrainImprovement Resource"/>
  <section id="texts" label="Texts and Art"
           kinds="String Article Concept Icon MapIcon Sprite Sound SpecialEffect WonderMovie
                  CityStyle AgeCityStyle"/>
  <section id="ai" label="Computer Players"
           kinds="AdvanceList BuildingBuildList WonderBuildList UnitBuildList ImprovementList
                  BuildListSequence Strategy Goal Personality Diplomacy"/>

  <choices id="none">
    <choice value="NULL" label="None"/>
  </choices>

  <choices id="first">
    <choice value="0" label="The first"/>
  </choices>

  <choices id="Defend">
    <choice value="Land"/>
    <choice value="Air"/>
    <choice value="Water"/>
    <choice value="Space"/>
    <choice value="Mountain"/>
  </choices>

  <choices id="CanAttack">
    <choice value="Land"/>
    <choice value="Sea"/>
    <choice value="Air"/>
    <choice value="Mountain"/>
    <choice value="Trade"/>
    <choice value="ShallowWater" label="Shallow water"/>
    <choice value="Space"/>
    <choice value="Underwater"/>
  </choices>

  <choices id="MovementType">
    <choice value="Land"/>
    <choice value="Sea"/>
    <choice value="Air"/>
    <choice value="Mountain"/>
    <choice value="Trade"/>
    <choice value="ShallowWater" label="Shallow water"/>
    <choice value="Space"/>
  </choices>

  <choices id="VisionClass">
    <choice value="Standard"/>
    <choice value="Underwater"/>
    <choice value="Stealth"/>
    <choice value="UnusedBit3"/>
    <choice value="UnusedBit4"/>
    <choice value="UnusedBit5"/>
    <choice value="UnusedBit6"/>
    <choice value="UnusedBit7"/>
    <choice value="UnusedBit8"/>
    <choice value="UnusedBit9"/>
    <choice value="UnusedBit10"/>
    <choice value="UnusedBit11"/>
    <choice value="UnusedBit12"/>
    <choice value="UnusedBit13"/>
    <choice value="UnusedBit14"/>
    <choice value="UnusedBit15"/>
  </choices>

  <choices id="CanCarry">
    <choice value="SmallLand" label="Small land"/>
    <choice value="MedLand" label="Medium land"/>
    <choice value="LargeLand" label="Large land"/>
    <choice value="SmallAir" label="Small air"/>
    <choice value="MedAir" label="Medium air"/>
    <choice value="LargeAir" label="Large air"/>
    <choice value="SmallWater" label="Small water"/>
    <choice value="MedWater" label="Medium water"/>
    <choice value="LargeWater" label="Large water"/>
    <choice value="SmallSpace" label="Small space"/>
    <choice value="MedSpace" label="Medium space"/>
    <choice value="LargeSpace" label="Large space"/>
  </choices>

  <choices id="Size">
    <choice value="Small"/>
    <choice value="Medium"/>
    <choice value="Large"/>
  </choices>

  <choices id="Settle">
    <choice value="Land"/>
    <choice value="Water"/>
    <choice value="Mountain"/>
    <choice value="Space"/>
  </choices>

  <choices id="UserFlags">
    <choice value="UF1"/>
    <choice value="UF2"/>
    <choice value="UF3"/>
    <choice value="UF4"/>
    <choice value="UF5"/>
    <choice value="UF6"/>
    <choice value="UF7"/>
    <choice value="UF8"/>
    <choice value="UF9"/>
    <choice value="UF10"/>
    <choice value="UF11"/>
    <choice value="UF12"/>
    <choice value="UF13"/>
    <choice value="UF14"/>
    <choice value="UF15"/>
    <choice value="UF16"/>
    <choice value="UF17"/>
    <choice value="UF18"/>
    <choice value="UF19"/>
    <choice value="UF20"/>
    <choice value="UF21"/>
    <choice value="UF22"/>
    <choice value="UF23"/>
    <choice value="UF24"/>
    <choice value="UF25"/>
    <choice value="UF26"/>
    <choice value="UF27"/>
    <choice value="UF28"/>
    <choice value="UF29"/>
    <choice value="UF30"/>
    <choice value="UF31"/>
  </choices>

  <choices id="Class">
    <choice value="Farm"/>
    <choice value="Road"/>
    <choice value="Mine"/>
    <choice value="ATM"/>
    <choice value="OceanFarm" label="Ocean farm"/>
    <choice value="OceanMine" label="Ocean mine"/>
    <choice value="OceanATM" label="Ocean ATM"/>
    <choice value="OceanRoad" label="Ocean road"/>
    <choice value="Structure1" label="Structure 1"/>
    <choice value="Structure2" label="Structure 2"/>
    <choice value="LandDetector" label="Land detector"/>
    <choice value="OceanDetector" label="Ocean detector"/>
    <choice value="Terraform"/>
    <choice value="Oceanform"/>
    <choice value="Wonder"/>
    <choice value="Urban"/>
  </choices>

  <choices id="InternalType">
    <choice value="Forest"/>
    <choice value="Plains"/>
    <choice value="Tundra"/>
    <choice value="Glacier"/>
    <choice value="Grassland"/>
    <choice value="Desert"/>
    <choice value="Swamp"/>
    <choice value="Jungle"/>
    <choice value="Mountain"/>
    <choice value="Hill"/>
    <choice value="WaterShallow" label="Water shallow"/>
    <choice value="WaterDeep" label="Water deep"/>
    <choice value="WaterVolcano" label="Water volcano"/>
    <choice value="WaterBeach" label="Water beach"/>
    <choice value="WaterShelf" label="Water shelf"/>
    <choice value="WaterTrench" label="Water trench"/>
    <choice value="WaterRift" label="Water rift"/>
    <choice value="Dead"/>
    <choice value="BrownHill" label="Brown hill"/>
    <choice value="BrownMountain" label="Brown mountain"/>
    <choice value="WhiteHill" label="White hill"/>
    <choice value="WhiteMountain" label="White mountain"/>
    <choice value="WaterKelp" label="Water kelp"/>
    <choice value="WaterReef" label="Water reef"/>
    <choice value="Special"/>
  </choices>

  <choices id="TargetPretest">
    <choice value="None"/>
    <choice value="EnemyCity" label="Enemy city"/>
    <choice value="OwnCity" label="Own city"/>
    <choice value="EnemyArmy" label="Enemy army"/>
    <choice value="EnemySpecialUnit" label="Enemy special unit"/>
    <choice value="EnemySettler" label="Enemy settler"/>
    <choice value="EnemyTradeUnit" label="Enemy trade unit"/>
    <choice value="TradeRoute" label="Trade route"/>
    <choice value="TerrainImprovement" label="Terrain improvement"/>
    <choice value="MovePosition" label="Move position"/>
    <choice value="AttackPosition" label="Attack position"/>
    <choice value="Transport"/>
    <choice value="CanRefuel" label="Can refuel"/>
    <choice value="AdjacentPosition" label="Adjacent position"/>
  </choices>

  <choices id="SquadClass">
    <choice value="CanExplore" label="Can explore"/>
    <choice value="CanAttack" label="Can attack"/>
    <choice value="CanDefend" label="Can defend"/>
    <choice value="HasZoc" label="Has ZOC"/>
    <choice value="CanCaptureCity" label="Can capture city"/>
    <choice value="CanBombard" label="Can bombard"/>
    <choice value="Special"/>
    <choice value="Stealth"/>
    <choice value="CanTransport" label="Can transport"/>
    <choice value="CanEstablishEmbassy" label="Can establish embassy"/>
    <choice value="CanThrowParty" label="Can throw party"/>
  </choices>

  <choices id="TargetType">
    <choice value="AttackUnit" label="Attack unit"/>
    <choice value="SpecialUnit" label="Special unit"/>
    <choice value="SettleLand" label="Settle land"/>
    <choice value="SettleSea" label="Settle sea"/>
    <choice value="City"/>
    <choice value="ChokePoint" label="Choke point"/>
    <choice value="GoodyHut" label="Goody hut"/>
    <choice value="TradeRoute" label="Trade route"/>
    <choice value="Improvement"/>
    <choice value="Unexplored"/>
    <choice value="Border"/>
    <choice value="Endgame"/>
    <choice value="PetrolStation" label="Petrol station"/>
    <choice value="Random"/>
  </choices>

  <choices id="TargetOwner">
    <choice value="Self"/>
    <choice value="Ally"/>
    <choice value="Neutral"/>
    <choice value="ColdEnemy" label="Cold enemy"/>
    <choice value="HotEnemy" label="Hot enemy"/>
    <choice value="NoContact" label="No contact"/>
  </choices>

  <choices id="ThreatenType">
    <choice value="AttackCity" label="Attack city"/>
    <choice value="Pirate"/>
    <choice value="SpecialAttackCity" label="Special attack city"/>
    <choice value="DestroyCity" label="Destroy city"/>
    <choice value="None"/>
  </choices>

  <choices id="ForceMatch">
    <choice value="Offensive"/>
    <choice value="Defensive"/>
    <choice value="StealthAttack" label="Stealth attack"/>
    <choice value="Bombard"/>
    <choice value="Special"/>
    <choice value="Harass"/>
    <choice value="Garrison"/>
  </choices>

  <choices id="Exploration">
    <choice value="Wide"/>
    <choice value="Medium"/>
    <choice value="Minimal"/>
  </choices>

  <choices id="Conquest">
    <choice value="Agressive"/>
    <choice value="Neutral"/>
    <choice value="Passive"/>
  </choices>

  <choices id="Expansion">
    <choice value="Maximum"/>
    <choice value="Average"/>
    <choice value="Minimum"/>
  </choices>

  <choices id="Discovery">
    <choice value="Scientist"/>
    <choice value="Military"/>
    <choice value="Economic"/>
    <choice value="Ecotopian"/>
    <choice value="Diplomatic"/>
  </choices>

  <choices id="Trustworthiness">
    <choice value="Chaotic"/>
    <choice value="Neutral"/>
    <choice value="Lawful"/>
  </choices>

  <choices id="Alignment">
    <choice value="Evil"/>
    <choice value="Neutral"/>
    <choice value="Good"/>
  </choices>

  <choices id="NuclearFirstStrike">
    <choice value="Enabled"/>
    <choice value="Disabled"/>
  </choices>

  <choices id="Category">
    <choice value="Request"/>
    <choice value="Treaty"/>
    <choice value="Gift"/>
  </choices>

  <choices id="Arg1">
    <choice value="OwnCity" label="Own city"/>
    <choice value="HisCity" label="His city"/>
    <choice value="OwnArmy" label="Own army"/>
    <choice value="HisArmy" label="His army"/>
    <choice value="HisAgreement" label="His agreement"/>
    <choice value="OwnAdvance" label="Own advance"/>
    <choice value="HisAdvance" label="His advance"/>
    <choice value="OwnStopResearch" label="Own stop research"/>
    <choice value="HisStopResearch" label="His stop research"/>
    <choice value="OwnUnitType" label="Own unit type"/>
    <choice value="OwnGood" label="Own good"/>
    <choice value="HisGood" label="His good"/>
    <choice value="ThirdParty" label="Third party"/>
    <choice value="OwnGold" label="Own gold"/>
    <choice value="HisGold" label="His gold"/>
    <choice value="OwnPollution" label="Own pollution"/>
    <choice value="HisPollution" label="His pollution"/>
    <choice value="Percent"/>
  </choices>

  <choices id="DiplomacyProposal-Class">
    <choice value="Request"/>
    <choice value="Treaty"/>
    <choice value="Offer"/>
  </choices>

  <choices id="DiplomacyThreat-Arg1">
    <choice value="ThirdParty" label="Third party"/>
    <choice value="HisCity" label="His city"/>
    <choice value="SpecialAttack" label="Special attack"/>
    <choice value="AgreementId" label="Agreement id"/>
  </choices>

  <record id="name">
    <field id="DisplayName" label="Name" type="text" optional="yes" pinned="yes"
           help="What players read. It is kept as the string that has this record’s ID."/>
  </record>

  <record id="governments" all-optional="yes">
    <field id="GovernmentsModified" label="Under governments" type="list"
           help="Under these governments, this record takes the place of the usual one.">
      <item type="reference" to="Government"/>
    </field>
  </record>

  <kind id="Sound" label="Sounds" singular="Sound" file="gamedata/sounds.txt" all-optional="yes"
        key="name" summary="Value" x-slot="2" x-prefix="SOUND_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Value" label="Value" type="text" x-stray="yes" optional="no"/>
  </kind>

  <kind id="MapIcon" label="Map Icons" singular="Map Icon" file="gamedata/concepticon.txt"
        all-optional="yes" key="name" summary="Value" x-slot="11" x-prefix="MAPICON_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Value" label="Value" type="text" x-stray="yes" optional="no"/>
  </kind>

  <kind id="Icon" label="Icons" singular="Icon" file="gamedata/uniticon.txt" all-optional="yes"
        key="name" x-slot="20" x-prefix="ICON_"
        help="The pictures and library sections of a record.">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Icon" label="Picture" type="text" default="NULL" x-stray="yes" optional="no"
           help="A TGA file in graphics/pictures, or NULL for none."/>
    <field id="Movie" label="Movie" type="text" default="NULL" optional="no"/>
    <field id="Gameplay" label="Gameplay section" type="reference" to="Article" choices="none"
           default="NULL" optional="no"/>
    <field id="Historical" label="History section" type="reference" to="Article" choices="none"
           default="NULL" optional="no"/>
    <field id="Prereq" label="Requirements section" type="reference" to="Article" choices="none"
           default="NULL" optional="no"/>
    <field id="Vari" label="Statistics section" type="reference" to="Article" choices="none"
           default="NULL" optional="no"/>
    <field id="FirstFrame" label="Library picture" type="text" default="NULL" optional="no"/>
    <field id="StatText" label="Summary section" type="reference" to="Article" choices="none"
           default="NULL" optional="no"/>
    <field id="LargeIcon" label="Large icon" type="text" default="NULL" optional="no"/>
    <field id="SmallIcon" label="Small icon" type="text" default="NULL" optional="no"/>
  </kind>

  <kind id="Const" label="Constants" singular="Constants" file="gamedata/Const.txt"
        all-optional="yes" single="yes" x-slot="3">
    <field id="PercentLand" label="Percent land" type="integer" x-stray="yes" optional="no"
           alias="PERCENT_LAND"/>
    <field id="PercentContinent" label="Percent continent" type="integer" optional="no"
           alias="PERCENT_CONTINENT"/>
    <field id="PercentHomogenious" label="Percent homogeneous" type="integer" optional="no"
           alias="PERCENT_HOMOGENOUS"/>
    <field id="MeridianA" label="Meridian A" type="integer" optional="no"/>
    <field id="MeridianB" label="Meridian B" type="integer" optional="no"/>
    <field id="MeridianC" label="Meridian C" type="integer" optional="no"/>
    <field id="MeridianD" label="Meridian D" type="integer" optional="no"/>
    <field id="MeridianE" label="Meridian E" type="integer" optional="no"/>
    <field id="MeridianF" label="Meridian F" type="integer" optional="no"/>
    <field id="HLevelA" label="H level A" type="integer" optional="no"/>
    <field id="HLevelB" label="H level B" type="integer" optional="no"/>
    <field id="HLevelC" label="H level C" type="integer" optional="no"/>
    <field id="HLevelD" label="H level D" type="integer" optional="no"/>
    <field id="ForestWet" label="Forest wet" type="integer" optional="no"/>
    <field id="GrassWet" label="Grass wet" type="integer" optional="no"/>
    <field id="PlainsWet" label="Plains wet" type="integer" optional="no"/>
    <field id="DesertWet" label="Desert wet" type="integer" optional="no"/>
    <field id="ForestDry" label="Forest dry" type="integer" optional="no"/>
    <field id="GrassDry" label="Grass dry" type="integer" optional="no"/>
    <field id="PlainsDry" label="Plains dry" type="integer" optional="no"/>
    <field id="DesertDry" label="Desert dry" type="integer" optional="no"/>
    <field id="WhiteWarm" label="White warm" type="integer" optional="no"/>
    <field id="BrownWarm" label="Brown warm" type="integer" optional="no"/>
    <field id="TemperatureRangeAdjustWarm" label="Temperature range adjust warm" type="integer"
           optional="no"/>
    <field id="WhiteCold" label="White cold" type="integer" optional="no"/>
    <field id="BrownCold" label="Brown cold" type="integer" optional="no"/>
    <field id="TemperatureRangeAdjustCold" label="Temperature range adjust cold" type="integer"
           optional="no"/>
    <field id="RichnessFewGoods" label="Richness few goods" type="integer" optional="no"/>
    <field id="RiverCellWidthFewGoods" label="River cell width few goods" type="integer"
           optional="no"/>
    <field id="RiverCellHeightFewGoods" label="River cell height few goods" type="integer"
           optional="no"/>
    <field id="RichnessManyGoods" label="Richness many goods" type="integer" optional="no"/>
    <field id="RiverCellWidthManyGoods" label="River cell width many goods" type="integer"
           optional="no"/>
    <field id="RiverCellHeightManyGoods" label="River cell height many goods" type="integer"
           optional="no"/>
    <field id="PercentMountain" label="Percent mountain" type="integer" optional="no"
           alias="PERCENT_MOUNTAIN"/>
    <field id="MountainCell" label="Mountain cell" type="integer" optional="no"
           alias="MOUNTAIN_CELL"/>
    <field id="PercentHills" label="Percent hills" type="integer" optional="no"
           alias="PERCENT_HILLS"/>
    <field id="MountainSpread" label="Mountain spread" type="integer" optional="no"
           alias="MOUNTAIN_SPREAD"/>
    <field id="MountainLength" label="Mountain length" type="integer" optional="no"
           alias="MOUNTAIN_LENGTH"/>
    <field id="GlacierExtend" label="Glacier extend" type="integer" optional="no"
           alias="GLACIER_EXTENT"/>
    <field id="PercentVolcano" label="Percent volcano" type="integer" optional="no"
           alias="PERCENT_VOLCANO"/>
    <field id="PercentTrench" label="Percent trench" type="integer" optional="no"
           alias="PERCENT_TRENCH"/>
    <field id="PercentForest" label="Percent forest" type="integer" optional="no"
           alias="PERCENT_FOREST"/>
    <field id="PercentGras" label="Percent gras" type="integer" optional="no"
           alias="PERCENT_GRASS"/>
    <field id="PercentPlains" label="Percent plains" type="integer" optional="no"
           alias="PERCENT_PLAINS"/>
    <field id="PercentDesert" label="Percent desert" type="integer" optional="no"
           alias="PERCENT_DESERT"/>
    <field id="PercentWhite" label="Percent white" type="integer" optional="no"
           alias="PERCENT_WHITE"/>
    <field id="PercentBrown" label="Percent brown" type="integer" optional="no"
           alias="PERCENT_BROWN"/>
    <field id="TemperatureRangeAdjust" label="Temperature range adjust" type="integer"
           optional="no" alias="TEMPERATURE_RANGE_ADJUST"/>
    <field id="NiceRadius" label="Nice radius" type="integer" optional="no" alias="NICE_RADIUS"/>
    <field id="PercentRiver" label="Percent river" type="integer" optional="no"
           alias="PERCENT_RIVER"/>
    <field id="RiverLength" label="River length" type="integer" optional="no" alias="RIVER_LENGTH"/>
    <field id="RiverCellWidth" label="River cell width" type="integer" optional="no"
           alias="RIVER_CELL_WIDTH"/>
    <field id="RiverCellHeight" label="River cell height" type="integer" optional="no"
           alias="RIVER_CELL_HEIGHT"/>
    <field id="Richness" label="Richness" type="integer" optional="no"/>
    <field id="ChanceLostAtSea" label="Chance lost at sea" type="integer" optional="no"
           alias="CHANCE_LOST_AT_SEA"/>
    <field id="VeteranCoef" label="Veteran coefficient" type="integer" optional="no"
           alias="VETERAN_COEF"/>
    <field id="RevolutionLevel" label="Revolution level" type="integer" optional="no"
           alias="REVOLUTION_LEVEL"/>
    <field id="DiscoveriesPollutionSizeModifier" label="Discoveries pollution size modifier"
           type="real" optional="no" alias="DISCOVERIES_POLLUTION_SIZE_MODIFIER"/>
    <field id="DiscoveriesPollutionProductionModifier"
           label="Discoveries pollution production modifier" type="real" optional="no"
           alias="DISCOVERIES_POLLUTION_PRODUCTION_MODIFIER"/>
    <field id="AveragePollutionTurns" label="Average pollution turns" type="integer" optional="no"
           alias="AVERAGE_POLLUTION_TURNS"/>
    <field id="PopulationProducesPollutionThreshold"
           label="Population produces pollution threshold" type="integer" optional="no"
           alias="POPULATION_PRODUCES_POLLUTION_THRESHOLD"/>
    <field id="ProductionProducesPollutionThreshold"
           label="Production produces pollution threshold" type="integer" optional="no"
           alias="PRODUCTION_PRODUCES_POLLUTION_THRESHOLD"/>
    <field id="MaxEmpireDistCost" label="Max empire dist cost" type="real" optional="no"
           alias="MAX_EMPIRE_DIST_COST"/>
    <field id="HappinessLaunchCost" label="Happiness launch cost" type="real" optional="no"
           alias="HAPPINESS_LAUNCH_COST"/>
    <field id="UnitWorkday" label="Unit workday" type="real" optional="no" alias="UNIT_WORKDAY"/>
    <field id="BaseWorkday" label="Base workday" type="real" optional="no" alias="BASE_WORKDAY"/>
    <field id="UnitWages" label="Unit wages" type="real" optional="no" alias="UNIT_WAGES"/>
    <field id="BaseWages" label="Base wages" type="real" optional="no" alias="BASE_WAGES"/>
    <field id="UnitRations" label="Unit rations" type="real" optional="no" alias="UNIT_RATIONS"/>
    <field id="BaseRations" label="Base rations" type="real" optional="no" alias="BASE_RATIONS"/>
    <field id="ChangeCurrentlyBuildingItemPenalty" label="Change currently building item penalty"
           type="integer" optional="no" alias="CHANGE_CURRENTLY_BUILDING_ITEM_PENALTY"/>
    <field id="TariffReduction" label="Tariff reduction" type="integer" optional="no"
           alias="TARIFF_REDUCTION"/>
    <field id="RevoltInfluenceDistance" label="Revolt influence distance" type="integer"
           optional="no" alias="REVOLT_INFLUENCE_DISTANCE"/>
    <field id="PactCaptureCityExpires" label="Pact capture city expires" type="integer"
           optional="no" alias="PACT_CAPTURE_CITY_EXPIRES"/>
    <field id="RewardCaptureCityExpires" label="Reward capture city expires" type="integer"
           default="10" alias="REWARD_CAPTURE_CITY_EXPIRES"/>
    <field id="CeaseFireExpires" label="Cease fire expires" type="integer" optional="no"
           alias="CEASE_FIRE_EXPIRES"/>
    <field id="ShortCeaseFireExpires" label="Short cease fire expires" type="integer"
           optional="no" alias="SHORT_CEASE_FIRE_EXPIRES"/>
    <field id="EndOfGameYearEarlyWarning" label="End of game year early warning" type="integer"
           optional="no" alias="END_OF_GAME_YEAR_EARLY_WARNING"/>
    <field id="EndOfGameYear" label="End of game year" type="integer" optional="no"
           alias="END_OF_GAME_YEAR"/>
    <field id="CaptureCityForGoldMultiplyer" label="Capture city for gold multiplyer"
           type="integer" optional="no" alias="CAPTURE_CITY_FOR_GOLD_MULTIPLIER"/>
    <field id="PactEndPollutionExpires" label="Pact end pollution expires" type="integer"
           optional="no" alias="PACT_END_POLLUTION_EXPIRES"/>
    <field id="LeaveOurLandsExpires" label="Leave our lands expires" type="integer" optional="no"
           alias="LEAVE_OUR_LANDS_EXPIRES"/>
    <field id="ReducePollutionExpires" label="Reduce pollution expires" type="integer"
           optional="no" alias="REDUCE_POLLUTION_EXPIRES"/>
    <field id="DestroyEnemyForRewardExpires" label="Destroy enemy for reward expires"
           type="integer" default="10" alias="DESTROY_ENEMY_FOR_REWARD_EXPIRES"/>
    <field id="PatienceLostPerRequest" label="Patience lost per request" type="integer"
           optional="no" alias="PATIENCE_LOST_PER_REQUEST"/>
    <field id="PatienceRegainedPerRound" label="Patience regained per round" type="integer"
           optional="no" alias="PATIENCE_REGAINED_PER_ROUND"/>
    <field id="RegainPatienceProbability" label="Regain patience probability" type="integer"
           optional="no" alias="REGAIN_PATIENCE_PROBABILITY"/>
    <field id="PatienceLostThreshold" label="Patience lost threshold" type="integer" optional="no"
           alias="PATIENCE_LOST_THRESHOLD"/>
    <field id="AIGoalTimeSlice" label="AI goal time slice" type="integer" optional="no"
           alias="AI_GOAL_TIME_SLICE"/>
    <field id="AIMaxTimeSlice" label="AI max time slice" type="integer" optional="no"
           alias="AI_MAX_TIME_SLICE"/>
    <field id="AITotalTimeSlice" label="AI total time slice" type="integer" optional="no"
           alias="AI_TOTAL_TIME_SLICE"/>
    <field id="EntrenchmentBonus" label="Entrenchment bonus" type="real" optional="no"
           alias="ENTRENCHMENT_BONUS"/>
    <field id="ParadropDistance" label="Paradrop distance" type="integer" optional="no"
           alias="PARADROP_DISTANCE"/>
    <field id="ParadropSuccessPercent" label="Paradrop success percent" type="integer"
           optional="no" alias="PARADROP_SUCCESS_PERCENT"/>
    <field id="EliteSpyBonus" label="Elite spy bonus" type="real" optional="no"
           alias="ELITE_SPY_BONUS"/>
    <field id="CitySecondAttemptSpyBonus" label="City second attempt spy bonus" type="real"
           optional="no" alias="CITY_SECOND_ATTEMPT_SPY_BONUS"/>
    <field id="AssasinationHappinessEffect" label="Assasination happiness effect" type="integer"
           optional="no" alias="ASSASINATION_HAPPINESS_EFFECT"/>
    <field id="AssasinationHappinessEffectTimer" label="Assasination happiness effect timer"
           type="integer" optional="no" alias="ASSASINATION_HAPPINESS_EFFECT_TIMER"/>
    <field id="SpiedUponWarinessTimer" label="Spied upon wariness timer" type="integer"
           optional="no" alias="SPIED_UPON_WARINESS_TIMER"/>
    <field id="MaxPartyCost" label="Max party cost" type="integer" optional="no"
           alias="MAX_PARTY_COST"/>
    <field id="MaxPartyChance" label="Max party chance" type="real" optional="no"
           alias="MAX_PARTY_CHANCE"/>
    <field id="GossipMapRadius" label="Gossip map radius" type="integer" optional="no"
           alias="GOSSIP_MAP_RADIUS"/>
    <field id="HearGossipChance" label="Hear gossip chance" type="real" optional="no"
           alias="HEAR_GOSSIP_CHANCE"/>
    <field id="FranchiseEffect" label="Franchise effect" type="real" optional="no"
           alias="FRANCHISE_EFFECT"/>
    <field id="TurnsFranchised" label="Turns franchised" type="integer" default="-1"
           alias="TURNS_FRANCHISED"/>
    <field id="TurnsToSueFranchise" label="Turns to sue franchise" type="integer" optional="no"
           alias="TURNS_TO_SUE_FRANCHISE"/>
    <field id="SlaverEliteChance" label="Slaver elite chance" type="real" optional="no"
           alias="SLAVER_ELITE_CHANCE"/>
    <field id="EliteSlaverBonus" label="Elite slaver bonus" type="real" optional="no"
           alias="ELITE_SLAVER_BONUS"/>
    <field id="AbolitionistEliteChance" label="Abolitionist elite chance" type="real"
           optional="no" alias="ABOLITIONIST_ELITE_CHANCE"/>
    <field id="EliteAbolitionistBonus" label="Elite abolitionist bonus" type="real" optional="no"
           alias="ELITE_ABOLITIONIST_BONUS"/>
    <field id="WatchfulCitySuccessModifier" label="Watchful city success modifier" type="real"
           optional="no" alias="WATCHFUL_CITY_SUCCESS_MODIFIER"/>
    <field id="WatchfulCityDeathModifier" label="Watchful city death modifier" type="real"
           optional="no" alias="WATCHFUL_CITY_DEATH_MODIFIER"/>
    <field id="WatchfulCityTurns" label="Watchful city turns" type="integer" optional="no"
           alias="WATCHFUL_CITY_TURNS"/>
    <field id="BioInfectionTurns" label="Bio infection turns" type="integer" optional="no"
           alias="BIO_INFECTION_TURNS"/>
    <field id="NanoInfectionTurns" label="Nano infection turns" type="integer" optional="no"
           alias="NANO_INFECTION_TURNS"/>
    <field id="BioInfectionSpreadChance" label="Bio infection spread chance" type="real"
           optional="no" alias="BIO_INFECTION_SPREAD_CHANCE"/>
    <field id="NanoInfectionSpreadChance" label="Nano infection spread chance" type="real"
           optional="no" alias="NANO_INFECTION_SPREAD_CHANCE"/>
    <field id="PlagueKillPercentage" label="Plague kill percentage" type="real" optional="no"
           alias="PLAGUE_KILL_PERCENTAGE"/>
    <field id="EliteTerroristBonus" label="Elite terrorist bonus" type="real" optional="no"
           alias="ELITE_TERRORIST_BONUS"/>
    <field id="TerroistEliteChance" label="Terroist elite chance" type="real" optional="no"
           alias="TERRORIST_ELITE_CHANCE"/>
    <field id="NukePopulationPercentage" label="Nuke population percentage" type="real"
           optional="no" alias="NUKE_POPULATION_PERCENTAGE"/>
    <field id="SpecialActionMoveCost" label="Special action move cost" type="real" optional="no"
           alias="SPECIAL_ACTION_MOVE_COST"/>
    <field id="ClericConversionFactor" label="Cleric conversion factor" type="real" optional="no"
           alias="CLERIC_CONVERSION_FACTOR"/>
    <field id="TelevangelistConversionFactor" label="Televangelist conversion factor" type="real"
           optional="no" alias="TELEVANGELIST_CONVERSION_FACTOR"/>
    <field id="ReformationChance" label="Reformation chance" type="real" optional="no"
           alias="REFORMATION_CHANCE"/>
    <field id="ReformationDeathChance" label="Reformation death chance" type="real" optional="no"
           alias="REFORMATION_DEATH_CHANCE"/>
    <field id="ReformationHappinessTime" label="Reformation happiness time" type="integer"
           optional="no" alias="REFORMATION_HAPPINESS_TIME"/>
    <field id="ReformationHappinessAmount" label="Reformation happiness amount" type="integer"
           optional="no" alias="REFORMATION_HAPPINESS_AMOUNT"/>
    <field id="UnconvertedIndulgenceGold" label="Unconverted indulgence gold" type="integer"
           optional="no" alias="UNCONVERTED_INDULGENCE_GOLD"/>
    <field id="UnconvertedIndulgenceHappiness" label="Unconverted indulgence happiness"
           type="integer" optional="no" alias="UNCONVERTED_INDULGENCE_HAPPINESS"/>
    <field id="ConvertedIndulgenceGold" label="Converted indulgence gold" type="integer"
           optional="no" alias="CONVERTED_INDULGENCE_GOLD"/>
    <field id="ConvertedIndulgenceHappiness" label="Converted indulgence happiness" type="integer"
           optional="no" alias="CONVERTED_INDULGENCE_HAPPINESS"/>
    <field id="OtherFaithIndulgenceGold" label="Other faith indulgence gold" type="integer"
           optional="no" alias="OTHER_FAITH_INDULGENCE_GOLD"/>
    <field id="OtherFaithIndulgenceHappiness" label="Other faith indulgence happiness"
           type="integer" optional="no" alias="OTHER_FAITH_INDULGENCE_HAPPINESS"/>
    <field id="SoothsayHappyAmount" label="Soothsay happy amount" type="integer" optional="no"
           alias="SOOTHSAY_HAPPY_AMOUNT"/>
    <field id="RuinsBoxWidth" label="Ruins box width" type="integer" optional="no"
           alias="RUINS_BOX_WIDTH"/>
    <field id="RuinsBoxHeight" label="Ruins box height" type="integer" optional="no"
           alias="RUINS_BOX_HEIGHT"/>
    <field id="RuinsChancePerBox" label="Ruins chance per box" type="real" optional="no"
           alias="RUINS_CHANCE_PER_BOX"/>
    <field id="MaxRuinsGold" label="Max ruins gold" type="integer" optional="no"
           alias="MAX_RUINS_GOLD"/>
    <field id="MaxRuinsAdvance" label="Max ruins advance" type="integer" optional="no"
           alias="MAX_RUINS_ADVANCE"/>
    <field id="MaxRuinsUnit" label="Max ruins unit" type="integer" optional="no"
           alias="MAX_RUINS_UNIT"/>
    <field id="UnitRushModifier" label="Unit rush modifier" type="integer" optional="no"
           alias="UNIT_RUSH_MODIFIER"/>
    <field id="BuildingRushModifier" label="Building rush modifier" type="integer" optional="no"
           alias="IMPROVEMENT_RUSH_MODIFIER"/>
    <field id="WonderRushModifier" label="Wonder rush modifier" type="integer" optional="no"
           alias="WONDER_RUSH_MODIFIER"/>
    <field id="BuildingProductionToValueModifier" label="Building production to value modifier"
           type="real" optional="no" alias="BUILDING_PRODUCTION_TO_VALUE_MODIFIER"/>
    <field id="MonopolyThreshold" label="Monopoly threshold" type="integer" optional="no"
           alias="MONOPOLY_THRESHOLD"/>
    <field id="PopulationPollutionWarningThreshold" label="Population pollution warning threshold"
           type="integer" optional="no" alias="POPULATION_POLLUTION_WARNING_THRESHOLD"/>
    <field id="IndustrialPollutionWarningThreshold" label="Industrial pollution warning threshold"
           type="integer" optional="no" alias="INDUSTRIAL_POLLUTION_WARNING_THRESHOLD"/>
    <field id="VeryHappyThreshold" label="Very happy threshold" type="integer" optional="no"
           alias="VERY_HAPPY_THRESHOLD"/>
    <field id="CityGrowthCoefficient" label="City growth coefficient" type="integer" optional="no"
           alias="CITY_GROWTH_COEFFICIENT"/>
    <field id="RiotLevel" label="Riot level" type="integer" optional="no" alias="RIOT_LEVEL"/>
    <field id="PowerPointsToMaterials" label="Power points to materials" type="integer"
           optional="no" alias="POWER_POINTS_TO_MATERIALS"/>
    <field id="MaxAirliftStackSize" label="Max airlift stack size" type="integer" optional="no"
           alias="MAX_AIRLIFT_STACK_SIZE"/>
    <field id="GoldFromPiracy" label="Gold from piracy" type="integer" optional="no"
           alias="GOLD_FROM_PIRACY"/>
    <field id="NoPiracyExpires" label="No piracy expires" type="integer" optional="no"
           alias="NO_PIRACY_EXPIRES"/>
    <field id="SpaceLaunchCost" label="Space launch cost" type="integer" optional="no"
           alias="SPACE_LAUNCH_COST"/>
    <field id="SpaceLandCost" label="Space land cost" type="integer" optional="no"
           alias="SPACE_LAND_COST"/>
    <field id="WormholeOrbitHeightPercentage" label="Wormhole orbit height percentage"
           type="integer" optional="no" alias="WORMHOLE_ORBIT_HEIGHT_PERCENTAGE"/>
    <field id="WormholeSpeed" label="Wormhole speed" type="integer" optional="no"
           alias="WORMHOLE_SPEED"/>
    <field id="WormholeReturnTime" label="Wormhole return time" type="integer" optional="no"
           alias="WORMHOLE_RETURN_TIME"/>
    <field id="WormholeVisibleToAllTurns" label="Wormhole visible to all turns" type="integer"
           optional="no" alias="WORMHOLE_VISIBLE_TO_ALL_TURNS"/>
    <field id="MaxGovernmentChangeTurns" label="Max government change turns" type="integer"
           optional="no" alias="MAX_GOVERNMENT_CHANGE_TURNS"/>
    <field id="PollutionForcesAnarchy" label="Pollution forces anarchy" type="integer"
           optional="no" alias="POLLUTION_FORCES_ANARCHY"/>
    <field id="FoodToPollutionCoef" label="Food to pollution coefficient" type="real"
           optional="no" alias="FOOD_TO_POLLUTION_COEF"/>
    <field id="EmancipationUnhappinessTurns" label="Emancipation unhappiness turns" type="integer"
           optional="no" alias="EMANCIPATION_UNHAPPINESS_TURNS"/>
    <field id="EmancipationUnhappinessAmount" label="Emancipation unhappiness amount"
           type="integer" optional="no" alias="EMANCIPATION_UNHAPPINESS_AMOUNT"/>
    <field id="CaptureCityAdvanceChance" label="Capture city advance chance" type="real"
           optional="no" alias="CAPTURE_CITY_ADVANCE_CHANCE"/>
    <field id="CityHealRate" label="City heal rate" type="real" optional="no"
           alias="CITY_HEAL_RATE"/>
    <field id="NormalHealRate" label="Normal heal rate" type="real" optional="no"
           alias="NORMAL_HEAL_RATE"/>
    <field id="LocalPollutionLevel" label="Local pollution level" type="integer" optional="no"
           alias="LOCAL_POLLUTION_LEVEL"/>
    <field id="LocalPollutionChance" label="Local pollution chance" type="real" optional="no"
           alias="LOCAL_POLLUTION_CHANCE"/>
    <field id="AssaultDestroyBuildingChance" label="Assault destroy building chance" type="real"
           optional="no" alias="ASSAULT_DESTROY_BUILDING_CHANCE"/>
    <field id="BombardDestroyBuildingChance" label="Bombard destroy building chance" type="real"
           optional="no" alias="BOMBARD_DESTROY_BUILDING_CHANCE"/>
    <field id="AdvanceChoicesMin" label="Advance choices min" type="integer" optional="no"
           alias="ADVANCE_CHOICES_MIN"/>
    <field id="AdvanceChoicesMax" label="Advance choices max" type="integer" optional="no"
           alias="ADVANCE_CHOICES_MAX"/>
    <field id="AttackConverterUnhappinessTurns" label="Attack converter unhappiness turns"
           type="integer" optional="no" alias="ATTACK_CONVERTER_UNHAPPINESS_TURNS"/>
    <field id="AttackConverterUnhappinessAmount" label="Attack converter unhappiness amount"
           type="real" optional="no" alias="ATTACK_CONVERTER_UNHAPPINESS_AMOUNT"/>
    <field id="MinStartDistanceCoefficient" label="Min start distance coefficient" type="real"
           optional="no" alias="MIN_START_DISTANCE_COEFFICIENT"/>
    <field id="MaxStartDistanceCoefficient" label="Max start distance coefficient" type="real"
           optional="no" alias="MAX_START_DISTANCE_COEFFICIENT"/>
    <field id="MaxSameTiles" label="Max same tiles" type="integer" optional="no"
           alias="MAX_SAME_TILES"/>
    <field id="CombatVeteranChance" label="Combat veteran chance" type="real" optional="no"
           alias="COMBAT_VETERAN_CHANCE"/>
    <field id="StopTradeRounds" label="Stop trade rounds" type="integer" optional="no"
           alias="STOP_TRADE_ROUNDS"/>
    <field id="LeaveOurLandsRounds" label="Leave our lands rounds" type="integer" optional="no"
           alias="LEAVE_OUR_LANDS_ROUNDS"/>
    <field id="ReducePollutionRounds" label="Reduce pollution rounds" type="integer" optional="no"
           alias="REDUCE_POLLUTION_ROUNDS"/>
    <field id="CaptureCityRounds" label="Capture city rounds" type="integer" optional="no"
           alias="CAPTURE_CITY_ROUNDS"/>
    <field id="EndPollutionRounds" label="End pollution rounds" type="integer" optional="no"
           alias="END_POLLUTION_ROUNDS"/>
    <field id="AttackEnemyRounds" label="Attack enemy rounds" type="integer" optional="no"
           alias="ATTACK_ENEMY_ROUNDS"/>
    <field id="MinContinentStartSize" label="Min continent start size" type="integer"
           optional="no" alias="MIN_CONTINENT_START_SIZE"/>
    <field id="BombardKillPopChance" label="Bombard kill pop chance" type="real" optional="no"
           alias="BOMBARD_KILL_POP_CHANCE"/>
    <field id="AssaultKillPopChance" label="Assault kill pop chance" type="real" optional="no"
           alias="ASSAULT_KILL_POP_CHANCE"/>
    <field id="CaptureKillPopChance" label="Capture kill pop chance" type="real" optional="no"
           alias="CAPTURE_KILL_POP_CHANCE"/>
    <field id="ScaledPopAncient" label="Scaled pop ancient" type="integer" optional="no"
           alias="SCALED_POP_ANCIENT"/>
    <field id="ScaledPopRenaissance" label="Scaled pop renaissance" type="integer" optional="no"
           alias="SCALED_POP_RENAISSANCE"/>
    <field id="ScaledPopModern" label="Scaled pop modern" type="integer" optional="no"
           alias="SCALED_POP_MODERN"/>
    <field id="ScaledPopGenetic" label="Scaled pop genetic" type="integer" optional="no"
           alias="SCALED_POP_GENETIC"/>
    <field id="ScaledPopDiamond" label="Scaled pop diamond" type="integer" optional="no"
           alias="SCALED_POP_DIAMOND"/>
    <field id="PiracyKillsTraderChance" label="Piracy kills trader chance" type="integer"
           optional="no" alias="PIRACY_KILLS_TRADER_CHANCE"/>
    <field id="UprisingChancePerUnguardedSlave" label="Uprising chance per unguarded slave"
           type="integer" optional="no" alias="UPRISING_CHANCE_PER_UNGUARDED_SLAVE"/>
    <field id="MaxDisbandSize" label="Max disband size" type="integer" optional="no"
           alias="MAX_DISBAND_SIZE"/>
    <field id="MaxRequestsPerPlayerPerTurn" label="Max requests per player per turn"
           type="integer" optional="no" alias="MAX_REQUESTS_PER_PLAYER_PER_TURN"/>
    <field id="SlavesPerMilitaryUnit" label="Slaves per military unit" type="integer"
           optional="no" alias="SLAVES_PER_MILITARY_UNIT"/>
    <field id="MinAbsoluteStartDistance" label="Min absolute start distance" type="integer"
           optional="no" alias="MIN_ABSOLUTE_START_DISTANCE"/>
    <field id="MapSizeSmall" label="Map size small" type="list" x-most="3" runs-on="yes"
           alias="MAP_SIZE_SMALL">
      <item type="integer"/>
    </field>
    <field id="MapSizeMedium" label="Map size medium" type="list" x-most="3" runs-on="yes"
           alias="MAP_SIZE_MEDIUM">
      <item type="integer"/>
    </field>
    <field id="MapSizeLarge" label="Map size large" type="list" x-most="3" runs-on="yes"
           alias="MAP_SIZE_LARGE">
      <item type="integer"/>
    </field>
    <field id="MapSizeGigantic" label="Map size gigantic" type="list" x-most="3" runs-on="yes"
           alias="MAP_SIZE_GIGANTIC">
      <item type="integer"/>
    </field>
    <field id="RailLaunchPollution" label="Rail launch pollution" type="integer" optional="no"
           alias="RAIL_LAUNCH_POLLUTION"/>
    <field id="SpaceFuelCost" label="Space fuel cost" type="integer" optional="no"
           alias="SPACE_FUEL_COST"/>
    <field id="NonSpaceFuelCost" label="Non space fuel cost" type="integer" optional="no"
           alias="NON_SPACE_FUEL_COST"/>
    <field id="StarvationWarningFudgeFactor" label="Starvation warning fudge factor"
           type="integer" optional="no" alias="STARVATION_WARNING_FUDGE_FACTOR"/>
    <field id="MaintenanceWarningFudgeFactor" label="Maintenance warning fudge factor"
           type="integer" optional="no" alias="MAINTENANCE_WARNING_FUDGE_FACTOR"/>
    <field id="SupportWarningFudgeFactor" label="Support warning fudge factor" type="integer"
           optional="no" alias="SUPPORT_WARNING_FUDGE_FACTOR"/>
    <field id="RelativeAIProductionCheatCoef" label="Relative AI production cheat coefficient"
           type="real" optional="no" alias="RELATIVE_AI_PRODUCTION_CHEAT_COEF"/>
    <field id="RelativeAIScienceCheatCoef" label="Relative AI science cheat coefficient"
           type="real" optional="no" alias="RELATIVE_AI_SCIENCE_CHEAT_COEF"/>
    <field id="NukeKillsTiles" label="Nuke kills tiles" type="integer" optional="no"
           alias="NUKE_KILL_TILES"/>
    <field id="InciteRevolutionGoldCoefficient" label="Incite revolution gold coefficient"
           type="real" optional="no" alias="INCITE_REVOLUTION_GOLD_COEFFICIENT"/>
    <field id="InciteRevolutionCapitolPenalty" label="Incite revolution capitol penalty"
           type="real" optional="no" alias="INCITE_REVOLUTION_CAPITOL_PENALTY"/>
    <field id="InciteUprisingGoldCoefficient" label="Incite uprising gold coefficient" type="real"
           optional="no" alias="INCITE_UPRISING_GOLD_COEFFICIENT"/>
    <field id="InciteUprisingCapitolPenalty" label="Incite uprising capitol penalty" type="real"
           optional="no" alias="INCITE_UPRISING_CAPITOL_PENALTY"/>
    <field id="BioInfectionUnhappiness" label="Bio infection unhappiness" type="integer"
           optional="no" alias="BIO_INFECTION_UNHAPPINESS"/>
    <field id="MinEcoPactViolationLevel" label="Min eco pact violation level" type="integer"
           optional="no" alias="MIN_ECO_PACT_VIOLATION_LEVEL"/>
    <field id="NanoInfectionTerroristDeathChance" label="Nano infection terrorist death chance"
           type="real" optional="no" alias="NANO_INFECTION_TERRORIST_DEATH_CHANCE"/>
    <field id="BioInfectionTerroristDeathChance" label="Bio infection terrorist death chance"
           type="real" optional="no" alias="BIO_INFECTION_TERRORIST_DEATH_CHANCE"/>
    <field id="FloodChangesCoastToWaterChance" label="Flood changes coast to water chance"
           type="real" optional="no" alias="FLOOD_CHANGES_COAST_TO_WATER_CHANCE"/>
    <field id="AICheatEcoPactMin" label="AI cheat eco pact min" type="integer" optional="no"
           alias="AI_CHEAT_ECO_PACT_MIN"/>
    <field id="AICheatEcoPactMax" label="AI cheat eco pact max" type="integer" optional="no"
           alias="AI_CHEAT_ECO_PACT_MAx"/>
    <field id="MaxAbsoluteGrowthRate" label="Max absolute growth rate" type="integer"
           optional="no" alias="MAX_ABSOLUTE_GROWTH_RATE"/>
    <field id="TradeDistanceCoefficient" label="Trade distance coefficient" type="real"
           optional="no" alias="TRADE_DISTANCE_COEFFICIENT"/>
    <field id="MinLikeTilesForGood" label="Min like tiles for good" type="integer" optional="no"
           alias="MIN_LIKE_TILES_FOR_GOOD"/>
    <field id="MinGoodValue" label="Min good value" type="real" optional="no"
           alias="MIN_GOOD_VALUE"/>
    <field id="MaxGoodValue" label="Max good value" type="real" optional="no"
           alias="MAX_GOOD_VALUE"/>
    <field id="PiracyWasteCoefficient" label="Piracy waste coefficient" type="real" optional="no"
           alias="PIRACY_WASTE_COEFFICIENT"/>
    <field id="BorderIntRadius" label="Border int radius" type="integer" optional="no"
           alias="BORDER_INT_RADIUS"/>
    <field id="BorderSquaredRadius" label="Border squared radius" type="integer" optional="no"
           alias="BORDER_SQUARED_RADIUS"/>
    <field id="BioInfectionProductionCoef" label="Bio infection production coefficient"
           type="real" optional="no" alias="BIO_INFECTION_PRODUCTION_COEF"/>
    <field id="NanoBuildingKillPercentage" label="Nano building kill percentage" type="real"
           optional="no" alias="NANO_BUILDING_KILL_PERCENTAGE"/>
    <field id="BaseStarvationProtection" label="Base starvation protection" type="integer"
           optional="no" alias="BASE_STARVATION_PROTECTION"/>
    <field id="CaravanCoef" label="Caravan coefficient" type="real" optional="no"
           alias="CARAVAN_COEF"/>
    <field id="DomesticTradeReduction" label="Domestic trade reduction" type="real" default="0.5"
           alias="DOMESTIC_TRADE_COEF"/>
    <field id="TradeCoef" label="Trade coefficient" type="real" default="1.002" alias="TRADE_COEF"/>
    <field id="TradePactCoef" label="Trade pact coefficient" type="real" default="1.5"
           alias="PACT_TRADE_COEF"/>
    <field id="PollutionCausedByNuke" label="Pollution caused by nuke" type="integer"
           optional="no" alias="POLLUTION_CAUSED_BY_NUKE"/>
    <field id="MaxMatchListCycles" label="Max match list cycles" type="integer" default="6"
           alias="MAX_MATCH_LIST_CYCLES"/>
    <field id="MinTurnsBetweenRevolts" label="Min turns between revolts" type="integer"
           default="1" alias="MIN_TURNS_BETWEEN_REVOLT"/>
    <field id="MaxCityWonders" label="Max city wonders" type="integer" default="100"
           alias="MAX_CITY_WONDERS"/>
    <field id="MaxCityBuildings" label="Max city buildings" type="integer" default="100"
           alias="MAX_CITY_BUILDINGS"/>
    <field id="CapturedCityKillPop" label="Captured city kill pop" type="integer" default="1"
           alias="CAPTURED_CITY_KILL_POP"/>
    <field id="CombatEliteChance" label="Combat elite chance" type="real" default="0.05"
           alias="COMBAT_ELITE_CHANCE"/>
    <field id="CombatLeaderChance" label="Combat leader chance" type="real" default="0.01"
           alias="COMBAT_LEADER_CHANCE"/>
    <field id="CityOnTradeRouteCoeff" label="City on trade route coefficient" type="real"
           default="0.3" alias="CITY_ON_TRADE_ROUTE_BONUS"/>
    <field id="CityExpansionDenominator" label="City expansion denominator" type="integer"
           default="0" alias="CITY_EXPANSION_DENOMINATOR"/>
    <field id="TurnsAcceptedForOnePop" label="Turns accepted for one pop" type="integer"
           default="30" alias="TURNS_ACCEPTED_FOR_ONE_POP"/>
    <field id="UseBaseMoveCostsForRoads" label="Use base move costs for roads" type="integer"
           default="0"/>
    <field id="RoadAlreadyThereCostsCoefficient" label="Road already there costs coefficient"
           type="real" default="0.5"/>
    <field id="BuildRoadsToClosestCities" label="Build roads to closest cities" type="integer"
           default="5"/>
    <field id="BaseRoadPriorityVsThreatRank" label="Base road priority vs threat rank" type="real"
           default="0.5"/>
    <field id="CosiderNumCitiesForSlaves" label="Cosider number cities for slaves" type="integer"
           default="5"/>
    <field id="SmallCityImproveCoeff" label="Small city improve coefficient" type="real"
           default="1.0"/>
    <field id="FlashInMilSecs" label="Flash in mil secs" type="integer" default="2000"/>
  </kind>

  <kind id="WonderMovie" label="Wonder Movies" singular="Wonder Movie"
        file="gamedata/wondermovie.txt" all-optional="yes" key="name" summary="Value" x-slot="24"
        x-prefix="MOVIE_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Value" label="Value" type="text" x-stray="yes" optional="no"/>
  </kind>

  <kind id="Sprite" label="Sprites" singular="Sprite" file="gamedata/newsprite.txt"
        all-optional="yes" key="name" summary="Value" x-prefix="SPRITE_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Value" label="Value" type="integer" x-stray="yes" optional="no"/>
  </kind>

  <kind id="SpecialEffect" label="Special Effects" singular="Special Effect"
        file="gamedata/speceffectid.txt" all-optional="yes" key="name" summary="Value" x-slot="15"
        x-prefix="SPECEFFECT_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Value" label="Value" type="integer" x-stray="yes" optional="no"/>
  </kind>

  <kind id="SpecialAttackInfo" label="Special Attacks" singular="Special Attack"
        file="gamedata/specattack.txt" all-optional="yes" key="name" x-slot="16">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="SoundID" label="Sound ID" type="reference" to="Sound" x-stray="yes"/>
    <field id="SpriteID" label="Sprite ID" type="reference" to="SpecialEffect"/>
  </kind>

  <kind id="AdvanceBranch" label="Branches" singular="Branch" file="gamedata/branchID.txt"
        all-optional="yes" key="name" summary="Value" x-slot="19" x-prefix="BRANCH_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Value" label="Value" type="integer" x-stray="yes" optional="no"/>
  </kind>

  <kind id="Advance" label="Advances" singular="Advance" file="gamedata/Advance.txt"
        all-optional="yes" key="name" external="DisplayName" summary="Cost" group-by="era"
        x-slot="9" x-prefix="ADVANCE_" x-library="ADVANCES" help="What players research.">
    <field id="name" label="ID" type="text" optional="no"/>
    <include record="name"/>
    <group label="Research">
      <field id="Cost" label="Cost" type="integer" x-stray="yes" optional="no" tree="cost"
             help="The science that it takes to research."/>
      <field id="Prerequisites" label="Needs all of" type="list" x-most="4" pinned="yes"
             tree="needs"
             help="At most four. An advance that needs itself cannot be researched, which is the way to disable one.">
        <item type="reference" to="Advance"/>
      </field>
      <field id="EitherPrerequisites" label="Needs one of" type="list" x-most="4"
             help="At most four. One of them must be known as well as all of the others.">
        <item type="reference" to="Advance"/>
      </field>
      <field id="Age" label="Age" type="reference" to="Age" pinned="yes" tree="band"
             help="The age that it belongs to."/>
      <field id="Branch" label="Branch" type="reference" to="AdvanceBranch" choices="first"
             help="The branch of science that it is sorted under. The stock advances all have 0."/>
      <link label="Leads to" from="Advance.Prerequisites" pinned="yes"/>
      <link label="Enables"
            from="Unit.EnableAdvance Building.EnableAdvance Wonder.EnableAdvance Government.EnableAdvance Pop.EnableAdvance"
            pinned="yes"/>
      <link label="Makes obsolete"
            from="Unit.ObsoleteAdvance Building.ObsoleteAdvance Wonder.ObsoleteAdvance Government.ObsoleteAdvance"/>
      <link label="In the AI’s lists" from="AdvanceList.Advance"/>
    </group>
    <group label="Restrictions">
      <field id="Dependencies" label="Dependencies" type="list">
        <item type="reference" to="Advance"/>
      </field>
      <field id="LeadsTo" label="Leads to" type="list">
        <item type="reference" to="Advance"/>
      </field>
      <field id="ExcludesAdvance" label="Excludes advances" type="list">
        <item type="reference" to="Advance"/>
      </field>
      <field id="CultureOnly" label="Only for cultures" type="list"
             help="The player’s civilisation must have one of these city styles.">
        <item type="reference" to="CityStyle"/>
      </field>
      <field id="GovernmentType" label="Needs government" type="list"
             help="The player must have one of these governments.">
        <item type="reference" to="Government"/>
      </field>
      <field id="NeedsCityGoodAnyCity" label="Needs goods in any city" type="list">
        <item type="reference" to="Resource"/>
      </field>
      <field id="GoodyHutExcluded" label="Never found in ruins" type="boolean" default="false"/>
    </group>
    <group label="Presentation">
      <field id="Icon" label="Icon" type="reference" to="Icon" pinned="yes"
             help="The record that names its pictures and its sections in the Great Library."/>
      <field id="NoIndex" label="No index" type="boolean" default="false"/>
      <field id="GLHidden" label="Hidden in the library" type="boolean" default="false"
             help="Keeps it out of the Great Library’s lists."/>
      <field id="KeyAdvanceAdvice" label="Advice" type="reference" to="String"
             help="The ID of a string."/>
    </group>
    <group label="Bonuses">
      <field id="BonusHappy" label="Bonus happy" type="integer" default="0"/>
      <field id="BonusGold" label="Bonus gold" type="integer" default="0"/>
      <field id="BonusFood" label="Bonus food" type="integer" default="0"/>
      <field id="BonusProduction" label="Bonus production" type="integer" default="0"/>
      <field id="BonusScience" label="Bonus science" type="integer" default="0"/>
      <field id="ProductionPercent" label="Production bonus" type="real"
             help="A fraction: 0.1 adds a tenth."/>
      <field id="FoodPercent" label="Food bonus" type="real" help="A fraction: 0.1 adds a tenth."/>
      <field id="CommercePercent" label="Commerce bonus" type="real"
             help="A fraction: 0.1 adds a tenth."/>
      <field id="SciencePercent" label="Science bonus" type="real"
             help="A fraction: 0.1 adds a tenth."/>
      <field id="PowerPoints" label="Power points" type="integer" default="0"
             help="What it adds to a player’s strength in the rankings."/>
      <field id="PollutionSizeModifier" label="Pollution size modifier" type="real"/>
      <field id="PollutionProductionModifier" label="Pollution production modifier" type="real"/>
    </group>
    <group label="Abilities">
      <field id="DeepOcean" label="Deep ocean" type="boolean" default="false"/>
      <field id="Capitalization" label="Capitalization" type="boolean" default="false"/>
      <field id="Infrastructure" label="Infrastructure" type="boolean" default="false"/>
      <field id="Transform" label="Transform" type="boolean" default="false"/>
      <field id="RequiresProbeRecovery" label="Requires probe recovery" type="boolean"
             default="false"/>
      <field id="Genetic" label="Genetic" type="boolean" default="false"/>
      <field id="PlantNuke" label="Plant nuke" type="boolean" default="false"/>
      <field id="Roads" label="Roads" type="boolean" default="false"/>
      <field id="Railroads" label="Railroads" type="boolean" default="false"/>
      <field id="AlienLife" label="Alien life" type="boolean" default="false"/>
      <field id="MagLev" label="Maglev" type="boolean" default="false"/>
      <field id="Tunnels" label="Tunnels" type="boolean" default="false"/>
      <field id="TriggerFeat" label="Trigger feat" type="reference" to="Feat"/>
      <field id="IsMassMedia" label="Is mass media" type="boolean" default="false"/>
      <field id="EnablesGuerrillas" label="Enables guerrillas" type="boolean" default="false"/>
    </group>
  </kind>

  <kind id="Government" label="Governments" singular="Government" file="gamedata/govern.txt"
        all-optional="yes" key="name" external="DisplayName" summary="Rank" x-slot="31"
        x-prefix="GOVERNMENT_" x-library="GOVERNMENTS"
        help="The first is anarchy. A player starts with the first later one whose advance is known.">
    <field id="name" label="ID" type="text" optional="no"/>
    <include record="name"/>
    <group label="Requirements">
      <field id="EnableAdvance" label="Enabled by" type="reference" to="Advance" pinned="yes"
             tree="needs"
             help="The advance that makes it available. Without one, it is available from the start."/>
      <field id="ObsoleteAdvance" label="Made obsolete by" type="list" x-most="5" tree="ended-by"
             help="Knowing one of these advances ends it.">
        <item type="reference" to="Advance"/>
      </field>
      <field id="CultureOnly" label="Only for cultures" type="list"
             help="The player’s civilisation must have one of these city styles.">
        <item type="reference" to="CityStyle"/>
      </field>
      <field id="Rank" label="Rank" type="integer" optional="no"
             help="How it compares with the others."/>
    </group>
    <group label="Economy">
      <field id="KnowledgeCoef" label="Science factor" type="real" optional="no"
             help="Science is multiplied by this."/>
      <field id="PollutionCoef" label="Pollution factor" type="real" optional="no"/>
      <field id="CrimeCoef" label="Crime factor" type="real" optional="no"/>
      <field id="CrimeOffset" label="Crime offset" type="integer" optional="no"/>
      <field id="FoodCoef" label="Food factor" type="real" optional="no"
             help="Food is multiplied by this."/>
      <field id="GoldCoef" label="Gold factor" type="real" optional="no"
             help="Gold is multiplied by this."/>
      <field id="ProductionCoef" label="Production factor" type="real" optional="no"
             help="Production is multiplied by this."/>
      <field id="MaxScienceRate" label="Highest science rate" type="real" optional="no"
             help="A fraction of commerce."/>
      <field id="UnitRushModifier" label="Price of rushing units" type="real" optional="no"/>
      <field id="BuildingRushModifier" label="Price of rushing buildings" type="real"
             optional="no"/>
      <field id="WonderRushModifier" label="Price of rushing wonders" type="real" optional="no"/>
      <field id="EndGameRushModifier" label="End game rush modifier" type="real" optional="no"/>
      <field id="MaxIncomingTrade" label="Most incoming trade routes" type="integer" optional="no"/>
      <field id="MaxOutgoingTrade" label="Most outgoing trade routes" type="integer" optional="no"/>
      <field id="InfrastructureCoefficient" label="Infrastructure coefficient" type="real"
             optional="no"/>
      <field id="CapitalizationCoefficient" label="Capitalization coefficient" type="real"
             optional="no"/>
    </group>
    <group label="Empire">
      <field id="EmpireDistanceScale" label="Unhappiness from distance" type="real" optional="no"/>
      <field id="MinEmpireDistance" label="Distance without unhappiness" type="integer"
             optional="no"/>
      <field id="MaxEmpireDistance" label="Distance of most unhappiness" type="integer"
             optional="no"/>
      <field id="TooManyCitiesThreshold" label="Most cities" type="integer" optional="no"
             help="Beyond this number, each city makes people unhappy."/>
      <field id="TooManyCitiesCoefficient" label="Unhappiness per further city" type="real"
             optional="no"/>
    </group>
    <group label="Work, Wages and Rations">
      <field id="PositiveWorkdayCoef" label="Effect of a shorter workday" type="real"
             x-stray="yes" optional="no"/>
      <field id="NegativeWorkdayCoef" label="Effect of a longer workday" type="real" optional="no"/>
      <field id="WorkdayExpectation" label="Expected workday" type="integer" optional="no"
             help="The setting at which people are content."/>
      <field id="PositiveWagesCoef" label="Effect of higher wages" type="real" optional="no"/>
      <field id="NegativeWagesCoef" label="Effect of lower wages" type="real" optional="no"/>
      <field id="WagesExpectation" label="Expected wages" type="integer" optional="no"
             help="The setting at which people are content."/>
      <field id="PositiveRationsCoef" label="Effect of larger rations" type="real" optional="no"/>
      <field id="NegativeRationsCoef" label="Effect of smaller rations" type="real" optional="no"/>
      <field id="RationsExpectation" label="Expected rations" type="integer" optional="no"
             help="The setting at which people are content."/>
    </group>
    <group label="Presentation">
      <field id="GovtIcon" label="Map icon" type="reference" to="MapIcon"/>
      <field id="Icon" label="Icon" type="reference" to="Icon" pinned="yes"
             help="The record that names its pictures and its sections in the Great Library."/>
      <field id="GrowthRank" label="Growth rank" type="integer" optional="no"/>
      <field id="ProductionRank" label="Production rank" type="integer" optional="no"/>
      <field id="ScienceRank" label="Science rank" type="integer" optional="no"/>
      <field id="GoldRank" label="Gold rank" type="integer" optional="no"/>
      <field id="MilitaryRank" label="Military rank" type="integer" optional="no"/>
      <field id="CommerceRank" label="Commerce rank" type="integer" optional="no"/>
      <field id="PollutionRank" label="Pollution rank" type="integer" optional="no"/>
      <field id="LoyaltyRank" label="Loyalty rank" type="integer" optional="no"/>
      <field id="MartialLawRank" label="Martial law rank" type="integer" optional="no"/>
      <field id="GLHidden" label="Hidden in the library" type="boolean" default="false"
             help="Keeps it out of the Great Library’s lists."/>
      <field id="SameRankAdvice" label="Same rank advice" type="reference" to="String"
             optional="no"/>
      <field id="HigherRankAdvice" label="Higher rank advice" type="reference" to="String"
             optional="no"/>
    </group>
    <group label="Military">
      <field id="MaxMartialLawUnits" label="Most units for martial law" type="integer"
             optional="no"/>
      <field id="MartialLawEffect" label="Happiness per unit of martial law" type="real"
             optional="no"/>
      <field id="MartialLawThreshold" label="Martial law threshold" type="integer" optional="no"/>
      <field id="ProfessionalUnits" label="Professional units" type="integer" optional="no"/>
      <field id="TurnsToNewReadiness" label="Turns to change readiness" type="integer"
             optional="no"/>
      <field id="ReadyPeaceCoef" label="Upkeep factor at peace" type="real" optional="no"/>
      <field id="ReadyPeaceHP" label="Hit point factor at peace" type="real" optional="no"/>
      <field id="ReadyAlertCoef" label="Upkeep factor on alert" type="real" optional="no"/>
      <field id="ReadyAlertHP" label="Hit point factor on alert" type="real" optional="no"/>
      <field id="ReadyWarCoef" label="Upkeep factor at war" type="real" optional="no"/>
      <field id="ReadyWarHP" label="Hit point factor at war" type="real" optional="no"/>
      <field id="SupportCoef" label="Unit upkeep factor" type="real" optional="no"/>
      <field id="DefenseCoef" label="Defence factor" type="real" optional="no"/>
    </group>
    <group label="Unrest">
      <field id="PollutionUnhappyCoef" label="Unhappiness from pollution" type="real"
             optional="no"/>
      <field id="ConquestDistress" label="Conquest distress" type="real" optional="no"/>
      <field id="ConquestDistressDecay" label="Conquest distress decay" type="real" optional="no"/>
      <field id="AtHomeRadius" label="At home radius" type="integer" optional="no"/>
      <field id="OverseasCoef" label="Overseas coefficient" type="real" optional="no"/>
      <field id="OverseasDefeatDecay" label="Overseas defeat decay" type="real" optional="no"/>
      <field id="OverseasDefeatCoef" label="Overseas defeat coefficient" type="real" optional="no"/>
      <field id="HomeDefeatDecay" label="Home defeat decay" type="real" optional="no"/>
      <field id="HomeDefeatCoef" label="Home defeat coefficient" type="real" optional="no"/>
      <field id="WarDiscontentMaxUnits" label="War discontent max units" type="integer"
             optional="no"/>
      <field id="WarDiscontentPerUnit" label="War discontent per unit" type="real" optional="no"/>
      <field id="RiotLevelModifier" label="Riot level modifier" type="integer"/>
    </group>
    <group label="Traits">
      <field id="IsEcotopia" label="Is ecotopia" type="boolean" default="false"/>
      <field id="ParliamentaryVoteChance" label="Parliamentary vote chance" type="integer"
             default="0"/>
      <field id="IsAnarchy" label="Is anarchy" type="boolean" default="false"/>
      <field id="IsXenophobic" label="Is xenophobic" type="boolean" default="false"/>
      <field id="HasGulags" label="Has gulags" type="boolean" default="false"/>
      <field id="IsCapitalist" label="Is capitalist" type="boolean" default="false"/>
      <field id="IsTechnocracy" label="Is technocracy" type="boolean" default="false"/>
      <field id="IsAgrarian" label="Is agrarian" type="boolean" default="false"/>
      <field id="HasMindlessTelevision" label="Has mindless television" type="boolean"
             default="false"/>
    </group>
  </kind>

  <record id="Unit-SuccessDeathEffect" all-optional="yes" braceless="values">
    <field id="Chance" label="Chance of success" type="real" default="0" x-stray="yes"
           help="A fraction from 0 to 1."/>
    <field id="DeathChance" label="Chance of death" type="real" default="0"
           help="A fraction from 0 to 1."/>
    <field id="Sound" label="Sound" type="reference" to="Sound"/>
    <field id="Effect" label="Effect" type="reference" to="SpecialEffect"/>
  </record>

  <record id="Unit-StealTechnologyData" all-optional="yes" braceless="values">
    <field id="RandomChance" label="Random chance" type="real" default="0" x-stray="yes"/>
    <field id="SpecificChance" label="Specific chance" type="real" default="0"/>
    <field id="DeathChance" label="Chance of death" type="real" default="0"
           help="A fraction from 0 to 1."/>
    <field id="Sound" label="Sound" type="reference" to="Sound"/>
    <field id="Effect" label="Effect" type="reference" to="SpecialEffect"/>
  </record>

  <record id="Unit-InciteRevolutionData" all-optional="yes" braceless="values">
    <field id="Chance" label="Chance of success" type="real" default="0" x-stray="yes"
           help="A fraction from 0 to 1."/>
    <field id="EliteChance" label="Chance if elite" type="real" default="0"
           help="A fraction from 0 to 1."/>
    <field id="DeathChance" label="Chance of death" type="real" default="0"
           help="A fraction from 0 to 1."/>
    <field id="Sound" label="Sound" type="reference" to="Sound"/>
    <field id="Effect" label="Effect" type="reference" to="SpecialEffect"/>
  </record>

  <record id="Unit-AssasinateRulerData" all-optional="yes" braceless="values">
    <field id="Chance" label="Chance of success" type="real" default="0" x-stray="yes"
           help="A fraction from 0 to 1."/>
    <field id="EliteChance" label="Chance if elite" type="real" default="0"
           help="A fraction from 0 to 1."/>
    <field id="DeathChance" label="Chance of death" type="real" default="0"
           help="A fraction from 0 to 1."/>
  </record>

  <record id="Unit-InvestigateReadinessData" all-optional="yes" braceless="values">
    <field id="Chance" label="Chance of success" type="real" default="0" x-stray="yes"
           help="A fraction from 0 to 1."/>
    <field id="EliteChance" label="Chance if elite" type="real" default="0"
           help="A fraction from 0 to 1."/>
    <field id="DeathChance" label="Chance of death" type="real" default="0"
           help="A fraction from 0 to 1."/>
  </record>

  <record id="Unit-ChanceEffect" all-optional="yes" braceless="values">
    <field id="Chance" label="Chance of success" type="real" default="0" x-stray="yes"
           help="A fraction from 0 to 1."/>
    <field id="Sound" label="Sound" type="reference" to="Sound"/>
    <field id="Effect" label="Effect" type="reference" to="SpecialEffect"/>
  </record>

  <record id="Unit-CauseUnhappinessData" all-optional="yes" braceless="values">
    <field id="Chance" label="Chance of success" type="real" default="0" x-stray="yes"
           help="A fraction from 0 to 1."/>
    <field id="Timer" label="Timer" type="integer" default="0"/>
    <field id="Amount" label="Amount" type="integer" default="0"/>
    <field id="Sound" label="Sound" type="reference" to="Sound"/>
    <field id="Effect" label="Effect" type="reference" to="SpecialEffect"/>
  </record>

  <record id="Unit-SlaveRaidsData" all-optional="yes" braceless="values">
    <field id="Chance" label="Chance of success" type="real" default="0" x-stray="yes"
           help="A fraction from 0 to 1."/>
    <field id="DeathChance" label="Chance of death" type="real" default="0"
           help="A fraction from 0 to 1."/>
    <field id="Timer" label="Timer" type="integer" default="0"/>
    <field id="Amount" label="Amount" type="integer" default="0"/>
    <field id="Sound" label="Sound" type="reference" to="Sound"/>
    <field id="Effect" label="Effect" type="reference" to="SpecialEffect"/>
  </record>

  <record id="Unit-SoundAndEffect" all-optional="yes" braceless="values">
    <field id="Sound" label="Sound" type="reference" to="Sound" x-stray="yes"/>
    <field id="Effect" label="Effect" type="reference" to="SpecialEffect"/>
  </record>

  <record id="Unit-PlantNukeData" all-optional="yes" braceless="values">
    <field id="Chance" label="Chance of success" type="real" default="0" x-stray="yes"
           help="A fraction from 0 to 1."/>
    <field id="EscapeChance" label="Escape chance" type="real" default="0"/>
    <field id="Sound" label="Sound" type="reference" to="Sound"/>
    <field id="Effect" label="Effect" type="reference" to="SpecialEffect"/>
  </record>

  <record id="Unit-CargoData" all-optional="yes" braceless="values">
    <field id="MaxCargo" label="Capacity" type="integer" default="0" x-stray="yes"
           help="How many units it carries."/>
    <field id="Load" label="Loading sound" type="reference" to="Sound"/>
    <field id="Unload" label="Unloading sound" type="reference" to="Sound"/>
  </record>

  <record id="Unit-InvestigateCityData" all-optional="yes" braceless="values">
    <field id="Chance" label="Chance of success" type="real" default="0" x-stray="yes"
           help="A fraction from 0 to 1."/>
    <field id="EliteChance" label="Chance if elite" type="real" default="0"
           help="A fraction from 0 to 1."/>
    <field id="DeathChance" label="Chance of death" type="real" default="0"
           help="A fraction from 0 to 1."/>
  </record>

  <record id="Unit-RevolutionData" all-optional="yes" braceless="values">
    <field id="Sound" label="Sound" type="reference" to="Sound" x-stray="yes"/>
    <field id="Effect" label="Effect" type="reference" to="SpecialEffect"/>
  </record>

  <record id="Unit" all-optional="yes">
    <group label="Costs">
      <field id="ShieldCost" label="Cost" type="integer" optional="no"
             help="The production that it takes to build."/>
      <field id="ShieldHunger" label="Production upkeep" type="integer" optional="no"
             help="The production that it costs each turn."/>
      <field id="FoodHunger" label="Food upkeep" type="integer" optional="no"/>
      <field id="GoldHunger" label="Gold upkeep" type="integer" default="0"/>
      <field id="NeedsNoSupport" label="Needs no upkeep" type="boolean" default="false"/>
      <field id="BuildingRemovesAPop" label="Costs a citizen" type="boolean" default="false"
             help="The city that builds it shrinks."/>
      <field id="PopCostsToBuild" label="Citizens that it costs" type="integer"/>
      <field id="PowerPoints" label="Power points" type="integer" optional="no"
             help="What it adds to a player’s strength in the rankings."/>
      <field id="EnergyHunger" label="Energy used" type="integer" default="0"/>
    </group>
    <group label="Combat">
      <field id="Attack" label="Attack" type="real" optional="no"
             help="Its strength in the front row when it attacks."/>
      <field id="Defense" label="Defence" type="real" optional="no"
             help="Its strength when it is attacked."/>
      <field id="ZBRangeAttack" label="Ranged attack" type="integer" optional="no"
             help="Its strength from the back row, and when it bombards."/>
      <field id="Firepower" label="Firepower" type="integer" optional="no"
             help="The damage that one of its hits does."/>
      <field id="Armor" label="Armour" type="real" optional="no"
             help="The damage that it takes is divided by this."/>
      <field id="MaxHP" label="Hit points" type="integer" optional="no"/>
      <field id="MultipleAttacks" label="Multiple attacks" type="boolean" default="false"/>
      <field id="CantCaptureCity" label="Cannot capture cities" type="boolean" default="false"/>
      <field id="CanEntrench" label="Can fortify" type="boolean" default="false"/>
      <field id="IsFlanker" label="Flanks" type="boolean" default="false"
             help="In battle it attacks from the sides."/>
      <field id="CanBeachAssault" label="Attacks from ships" type="boolean" default="false"/>
      <field id="Defend" label="Defends against" type="list"
             help="The sorts of attackers that it fires on by itself.">
        <item type="choice" choices="Defend"/>
      </field>
      <field id="CantBeAttacked" label="Cannot be attacked" type="boolean" default="false"/>
      <field id="NoLandAttack" label="Cannot attack on land" type="boolean" default="false"/>
      <field id="NoSeaAttack" label="Cannot attack at sea" type="boolean" default="false"/>
      <field id="NoAirAttack" label="Cannot attack in the air" type="boolean" default="false"/>
      <field id="NoSpaceAttack" label="Cannot attack in space" type="boolean" default="false"/>
      <field id="NoUnderwaterAttack" label="Cannot attack under water" type="boolean"
             default="false"/>
      <field id="NoMountainAttack" label="Cannot attack in mountains" type="boolean"
             default="false"/>
      <field id="NoShallowWaterAttack" label="Cannot attack in shallows" type="boolean"
             default="false"/>
      <field id="SingleUse" label="Used up by attacking" type="boolean" default="false"/>
      <field id="IgnoreCityWalls" label="Ignores city walls" type="boolean" default="false"/>
      <field id="AlwaysHeal" label="Always heals" type="boolean" default="false"/>
      <field id="ActiveDefenseOnlyWhenCarryingEnablers"
             label="Active defence only with enablers aboard" type="boolean" default="false"/>
      <field id="Explodes" label="Explodes" type="boolean" default="false"/>
      <field id="CanAttack" label="Attacks" type="list"
             help="The sorts of units that it can attack.">
        <item type="choice" choices="CanAttack"/>
      </field>
      <field id="MaxHPr" label="Hit point ratio" type="real" default="1.0"/>
      <field id="ActiveDefenseRange" label="Active defence range" type="integer" optional="no"
             help="In cells. Within it, the unit fires on enemies by itself."/>
      <field id="ElectronicCombatFactor" label="Electronic combat factor" type="integer"/>
    </group>
    <group label="Movement and Sight">
      <field id="MaxMovePoints" label="Movement points" type="real" optional="no"
             help="In the stock rules, a step over open ground costs 100."/>
      <field id="MovementType" label="Moves on" type="list" pinned="yes"
             help="The sorts of terrain that it can enter.">
        <item type="choice" choices="MovementType"/>
      </field>
      <field id="VisionRange" label="Sight" type="integer" optional="no" help="In cells."/>
      <field id="MoveBonus" label="Move bonus" type="integer"/>
      <field id="PWMoveCost" label="Public works per move" type="integer"/>
      <field id="AllTerrainAsImprovement" label="Moves everywhere as on" type="list">
        <item type="reference" to="TerrainImprovement"/>
      </field>
      <field id="ImmuneToHostileTerrain" label="Immune to hostile terrain" type="boolean"
             default="false"/>
      <field id="CanRebase" label="Can rebase" type="boolean" default="false"/>
      <field id="LossMoveToDmgNone" label="Damage never slows it" type="boolean" default="false"/>
      <field id="LossMoveToDmgTwo" label="Loss move to damage two" type="boolean" default="false"/>
      <field id="NoFuelThenCrash" label="Crashes without fuel" type="boolean" default="false"
             help="It is lost if it runs out of fuel."/>
      <field id="IgnoreZOC" label="Ignores zones of control" type="boolean" default="false"/>
      <field id="NoZoc" label="Has no zone of control" type="boolean" default="false"/>
      <field id="CanLiftOff" label="Can lift off" type="boolean" default="false"/>
      <field id="SpaceLaunch" label="Space launch" type="integer"/>
      <field id="SpaceLand" label="Space land" type="boolean" default="false"/>
      <field id="CanPatrol" label="Can patrol" type="boolean" default="false"/>
      <field id="Paratrooper" label="Paratrooper" type="boolean" default="false"/>
      <field id="AssistedDrops" label="Assisted drops" type="boolean" default="false"/>
      <field id="IsStealthy" label="Stealthy" type="boolean" default="false"/>
      <field id="CanCloak" label="Can cloak" type="boolean" default="false"/>
      <field id="VisionClass" label="Seen as" type="list"
             help="Only those who see one of these classes can see it.">
        <item type="choice" choices="VisionClass"/>
      </field>
      <field id="CanSee" label="Sees" type="list" help="The classes of units that it reveals.">
        <item type="choice" choices="VisionClass"/>
      </field>
      <field id="MaxFuel" label="Fuel" type="integer" optional="no"
             help="For aircraft, how far they fly before they must land."/>
      <field id="CantMove" label="Cannot move" type="boolean" default="false"/>
      <field id="InvisibleForGlobeSat" label="Hidden from global radar" type="boolean"
             default="false"/>
      <field id="CantGroup" label="Cannot group" type="boolean" default="false"/>
      <field id="CanSinkInSea" label="Can sink in sea" type="boolean" default="false"/>
    </group>
    <group label="Requirements">
      <field id="EnableAdvance" label="Enabled by" type="reference" to="Advance" pinned="yes"
             tree="needs"
             help="The advance that makes it available. Without one, it is available from the start."/>
      <field id="ObsoleteAdvance" label="Made obsolete by" type="list" x-most="5" tree="ended-by"
             help="Knowing one of these advances ends it.">
        <item type="reference" to="Advance"/>
      </field>
      <field id="PrerequisiteBuilding" label="Needs buildings" type="list"
             help="The city must have these first.">
        <item type="reference" to="Building"/>
      </field>
      <field id="ExcludedByBuilding" label="Excluded by buildings" type="list">
        <item type="reference" to="Building"/>
      </field>
      <field id="CultureOnly" label="Only for cultures" type="list"
             help="The player’s civilisation must have one of these city styles.">
        <item type="reference" to="CityStyle"/>
      </field>
      <field id="CityStyleOnly" label="Only for city styles" type="list"
             help="The city must have one of these styles.">
        <item type="reference" to="CityStyle"/>
      </field>
      <field id="CivilisationOnly" label="Only for civilisations" type="list">
        <item type="reference" to="Civilisation"/>
      </field>
      <field id="GovernmentOnly" label="Only under governments" type="list">
        <item type="reference" to="Government"/>
      </field>
      <field id="NeedsCityGood" label="Needs one of the goods" type="list"
             help="The city must have or buy one of these.">
        <item type="reference" to="Resource"/>
      </field>
      <field id="NeedsCityGoodAll" label="Needs all of the goods" type="list"
             help="The city must have or buy all of these.">
        <item type="reference" to="Resource"/>
      </field>
      <field id="NeedsCityGoodCapitol" label="Needs goods in the capital" type="list">
        <item type="reference" to="Resource"/>
      </field>
      <field id="NeedsCityGoodAnyCity" label="Needs goods in any city" type="list">
        <item type="reference" to="Resource"/>
      </field>
      <field id="NeedsFeatToBuild" label="Needs feats" type="list">
        <item type="reference" to="Feat"/>
      </field>
      <field id="NeedsAnyPlayerFeatToBuild" label="Needs feats of any player" type="list">
        <item type="reference" to="Feat"/>
      </field>
      <field id="PrerequisiteWonder" label="Needs wonders" type="list">
        <item type="reference" to="Wonder"/>
      </field>
      <field id="ExcludedByWonder" label="Excluded by wonders" type="list">
        <item type="reference" to="Wonder"/>
      </field>
      <field id="GovernmentType" label="Needs government" type="list"
             help="The player must have one of these governments.">
        <item type="reference" to="Government"/>
      </field>
      <field id="CantBuild" label="Cannot be built" type="boolean" default="false"/>
      <field id="LandCityCanBuild" label="Built in land cities" type="boolean" default="false"/>
      <field id="SeaCityCanBuild" label="Built in sea cities" type="boolean" default="false"/>
      <field id="SpaceCityCanBuild" label="Built in space cities" type="boolean" default="false"/>
      <field id="OnlyBuildOne" label="Only one can be built" type="boolean" default="false"/>
      <field id="NoBarbarian" label="Not for barbarians" type="boolean" default="false"/>
      <field id="GoodyHutExcluded" label="Never found in ruins" type="boolean" default="false"/>
    </group>
    <group label="Upgrades">
      <field id="UpgradeTo" label="Upgrades to" type="list" tree="becomes">
        <item type="reference" to="Unit"/>
      </field>
      <field id="ObsoleteUnit" label="Obsolete units" type="list">
        <item type="reference" to="Unit"/>
      </field>
      <field id="ObsoleteByUnit" label="Made obsolete by units" type="list">
        <item type="reference" to="Unit"/>
      </field>
      <field id="UpgradeAnywhere" label="Upgrades anywhere" type="boolean" default="false"/>
      <field id="UpgradeDoesNotHeal" label="Upgrading does not heal it" type="boolean"
             default="false"/>
    </group>
    <group label="Bombardment">
      <field id="NonLethalBombard" label="Bombardment never kills" type="boolean" default="false"/>
      <field id="CanBombardTiles" label="Can bombard tiles" type="boolean" default="false"/>
      <field id="CollateralTileDamage" label="Collateral tile damage" type="boolean"
             default="false"/>
      <field id="PrecisionStrike" label="Precision strike" type="boolean" default="false"/>
      <field id="TargetsCivilians" label="Targets civilians" type="boolean" default="false"/>
      <field id="CanBombard" label="Bombards" type="list"
             help="The sorts of cells that it can bombard.">
        <item type="choice" choices="Defend"/>
      </field>
      <field id="CanCounterBombard" label="Returns bombardment" type="boolean" default="false"/>
      <field id="SneakBombard" label="Sneak bombard" type="boolean" default="false"/>
      <field id="BRange" label="Bombard range (BRange)" type="integer"/>
      <field id="BRadius" label="Bombard radius" type="integer"/>
      <field id="ProbOfBombHit" label="Chance of a bomb hit" type="integer"/>
      <field id="BombRounds" label="Bombardment rounds" type="integer"/>
      <field id="BombardRange" label="Bombardment range" type="integer" help="In cells."/>
    </group>
    <group label="Transport">
      <field id="CanCarry" label="Carries" type="list"
             help="The sizes and sorts of units that it can take aboard.">
        <item type="choice" choices="CanCarry"/>
      </field>
      <field id="Size" label="Size" type="list" help="It decides which transports can carry it.">
        <item type="choice" choices="Size"/>
      </field>
      <field id="CargoPod" label="Cargo pod" type="boolean" default="false"/>
      <field id="ReplaceWithCargoModule" label="Replace with cargo module" type="integer"/>
      <field id="ParatrooperTransport" label="Paratrooper transport" type="boolean"
             default="false"/>
      <field id="EnableCarrierDefenses" label="Enables its carrier’s defence" type="boolean"
             default="false"/>
      <field id="CargoData" label="Cargo" type="record" record="Unit-CargoData"/>
      <field id="TransType" label="Trans type" type="integer"/>
      <field id="CargoModule" label="Cargo module" type="integer"/>
    </group>
    <group label="Settling">
      <field id="CanSettleOn" label="Settles on terrains" type="list">
        <item type="reference" to="Terrain"/>
      </field>
      <field id="SettleImprovement" label="Improvements on settling" type="list">
        <item type="reference" to="TerrainImprovement"/>
      </field>
      <field id="Settle" label="Settles on" type="list"
             help="Players start with the first unit that settles on land.">
        <item type="choice" choices="Settle"/>
      </field>
      <field id="SettleCityType" label="Founds" type="reference" to="Unit"
             help="The unit that stands for the city that it founds."/>
      <field id="SettleSize" label="Size of its city" type="integer" default="1"
             help="The population that a new city starts with."/>
      <field id="SettleBuilding" label="Buildings of its city" type="list"
             help="A new city starts with these.">
        <item type="reference" to="Building"/>
      </field>
      <field id="EstablishBuilding" label="Establish building" type="list">
        <item type="reference" to="Building"/>
      </field>
      <field id="HasPopAndCanBuild" label="Is a city" type="boolean" default="false"
             help="The first such unit on land, and the first at sea, are the game’s cities."/>
      <field id="CityGrowthCoefficient" label="City growth coefficient" type="real"/>
    </group>
    <group label="Sounds">
      <field id="SoundSelect1" label="Sound when selected" type="reference" to="Sound"/>
      <field id="SoundSelect2" label="Sound when selected again" type="reference" to="Sound"/>
      <field id="SoundMove" label="Sound when moving" type="reference" to="Sound"/>
      <field id="SoundAcknowledge" label="Sound when given an order" type="reference" to="Sound"/>
      <field id="SoundCantMove" label="Sound when it cannot move" type="reference" to="Sound"/>
      <field id="SoundAttack" label="Sound when attacking" type="reference" to="Sound"/>
      <field id="SoundWork" label="Sound when working" type="reference" to="Sound"/>
      <field id="SoundVictory" label="Sound when it wins" type="reference" to="Sound"/>
      <field id="SoundDeath" label="Sound when it dies" type="reference" to="Sound"/>
      <field id="SoundLoad" label="Sound when loading" type="reference" to="Sound"/>
      <field id="SoundUnload" label="Sound when unloading" type="reference" to="Sound"/>
    </group>
    <group label="Presentation">
      <field id="DefaultSprite" label="Sprite" type="reference" to="Sprite" pinned="yes"
             help="Its figure on the map."/>
      <field id="DefaultIcon" label="Icon" type="reference" to="Icon" pinned="yes"
             help="The record that names its pictures and its sections in the Great Library."/>
      <field id="NoIndex" label="No index" type="boolean" default="false"/>
      <field id="CheatIndex" label="Cheat index" type="integer"/>
      <field id="Description" label="Description" type="reference" to="String" optional="no"
             help="The ID of the string that describes it."/>
      <field id="Advice" label="Advice" type="reference" to="String"/>
      <field id="Category" label="Category" type="reference" to="String" optional="no"
             help="The ID of the string that names its sort."/>
      <field id="GLHidden" label="Hidden in the library" type="boolean" default="false"
             help="Keeps it out of the Great Library’s lists."/>
      <field id="HasReligionIcon" label="Has religion icon" type="reference" to="MapIcon"/>
    </group>
    <group label="Army Bonuses">
      <field id="Leader" label="Leader" type="boolean" default="false"/>
      <field id="ArmyMountedBonus" label="Army mounted bonus" type="real"/>
      <field id="ArmyAirBonus" label="Army air bonus" type="real"/>
      <field id="ArmyWoodenShipBonus" label="Army wooden ship bonus" type="real"/>
      <field id="ArmyAttackCityBonus" label="Army attack city bonus" type="real"/>
      <field id="ArmyAttackBonusSubmarine" label="Army attack bonus submarine" type="real"/>
      <field id="ArmyFootBonus" label="Army foot bonus" type="real"/>
      <field id="ArmyMeleeBonus" label="Army melee bonus" type="real"/>
      <field id="ArmySiegeBonus" label="Army siege bonus" type="real"/>
      <field id="ArmyWheeledBonus" label="Army wheeled bonus" type="real"/>
      <field id="ArmyMechanizedBonus" label="Army mechanized bonus" type="real"/>
      <field id="ArmyHelicopterBonus" label="Army helicopter bonus" type="real"/>
      <field id="ArmySpecialForcesBonus" label="Army special forces bonus" type="real"/>
      <field id="ArmyCivilianBonus" label="Army civilian bonus" type="real"/>
      <field id="ArmyGuerrillaBonus" label="Army guerrilla bonus" type="real"/>
      <field id="ArmyAgainstMountedBonus" label="Army against mounted bonus" type="real"/>
      <field id="ArmyAirDefenseBonus" label="Army air defence bonus" type="real"/>
    </group>
    <group label="Combat Bonuses">
      <field id="DefendAirBonus" label="Defence bonus against aircraft" type="real"/>
      <field id="DefendCityBonus" label="Defend city bonus" type="real"/>
      <field id="DefendSubmarineBonus" label="Defence bonus against submarines" type="real"/>
      <field id="DefendFootBonus" label="Defence bonus against infantry" type="real"/>
      <field id="DefendMeleeBonus" label="Defence bonus against melee units" type="real"/>
      <field id="DefendSiegeBonus" label="Defence bonus against siege units" type="real"/>
      <field id="DefendWheeledBonus" label="Defence bonus against wheeled units" type="real"/>
      <field id="DefendMechanizedBonus" label="Defence bonus against mechanised units" type="real"/>
      <field id="DefendHelicopterBonus" label="Defence bonus against helicopters" type="real"/>
      <field id="DefendSpecialForcesBonus" label="Defence bonus against special forces"
             type="real"/>
      <field id="DefendCivilianBonus" label="Defence bonus against civilians" type="real"/>
      <field id="DefendGuerrillaBonus" label="Defence bonus against guerrillas" type="real"/>
      <field id="DefendMountedBonus" label="Defence bonus against mounted units" type="real"/>
      <field id="DefendWoodenShipBonus" label="Defence bonus against wooden ships" type="real"/>
      <field id="DefendSurfaceShipBonus" label="Defence bonus against surface ships" type="real"/>
      <field id="NoDefenseBonuses" label="Gets no defence bonuses" type="boolean" default="false"/>
      <field id="AttackAirBonus" label="Attack bonus against aircraft" type="real"/>
      <field id="AttackCityBonus" label="Attack city bonus" type="real"/>
      <field id="AttackSubmarineBonus" label="Attack bonus against submarines" type="real"/>
      <field id="AttackFootBonus" label="Attack bonus against infantry" type="real"/>
      <field id="AttackMeleeBonus" label="Attack bonus against melee units" type="real"/>
      <field id="AttackSiegeBonus" label="Attack bonus against siege units" type="real"/>
      <field id="AttackWheeledBonus" label="Attack bonus against wheeled units" type="real"/>
      <field id="AttackMechanizedBonus" label="Attack bonus against mechanised units" type="real"/>
      <field id="AttackHelicopterBonus" label="Attack bonus against helicopters" type="real"/>
      <field id="AttackSpecialForcesBonus" label="Attack bonus against special forces" type="real"/>
      <field id="AttackCivilianBonus" label="Attack bonus against civilians" type="real"/>
      <field id="AttackGuerrillaBonus" label="Attack bonus against guerrillas" type="real"/>
      <field id="AttackMountedBonus" label="Attack bonus against mounted units" type="real"/>
      <field id="AttackWoodenShipBonusNew" label="Attack bonus against wooden ships" type="real"/>
      <field id="AttackSurfaceShipBonus" label="Attack bonus against surface ships" type="real"/>
      <field id="RangedAirBonus" label="Ranged bonus against aircraft" type="real"/>
      <field id="RangedAttackCityBonus" label="Ranged attack city bonus" type="real"/>
      <field id="RangedDefendCityBonus" label="Ranged defend city bonus" type="real"/>
      <field id="RangedSubmarineBonus" label="Ranged bonus against submarines" type="real"/>
      <field id="RangedFootBonus" label="Ranged bonus against infantry" type="real"/>
      <field id="RangedMeleeBonus" label="Ranged bonus against melee units" type="real"/>
      <field id="RangedSiegeBonus" label="Ranged bonus against siege units" type="real"/>
      <field id="RangedWheeledBonus" label="Ranged bonus against wheeled units" type="real"/>
      <field id="RangedMechanizedBonus" label="Ranged bonus against mechanised units" type="real"/>
      <field id="RangedHelicopterBonus" label="Ranged bonus against helicopters" type="real"/>
      <field id="RangedSpecialForcesBonus" label="Ranged bonus against special forces" type="real"/>
      <field id="RangedCivilianBonus" label="Ranged bonus against civilians" type="real"/>
      <field id="RangedGuerrillaBonus" label="Ranged bonus against guerrillas" type="real"/>
      <field id="RangedMountedBonus" label="Ranged bonus against mounted units" type="real"/>
      <field id="RangedWoodenShipBonus" label="Ranged bonus against wooden ships" type="real"/>
      <field id="RangedSurfaceShipBonus" label="Ranged bonus against surface ships" type="real"/>
      <field id="AttackWoodenShipBonus" label="Attack wooden ship bonus" type="boolean"
             default="false"/>
      <field id="WoodenShipBonus" label="Wooden ship bonus" type="real"/>
      <field id="BonusAgainstMounted" label="Bonus against mounted" type="boolean" default="false"/>
      <field id="MountedBonus" label="Mounted bonus" type="real"/>
      <field id="BonusAirDefense" label="Bonus air defence" type="boolean" default="false"/>
      <field id="AirBonus" label="Air bonus" type="real"/>
      <field id="ReducesDefensesBonus" label="Reduces defences bonus" type="integer" default="0"/>
    </group>
    <group label="Type">
      <field id="IsGreatBuilder" label="Is great builder" type="boolean" default="false"/>
      <field id="IsGreatArtist" label="Is great artist" type="boolean" default="false"/>
      <field id="IsTrader" label="Trades" type="boolean" default="false"
             help="It is a caravan for trade routes."/>
      <field id="IsFoot" label="Is foot" type="boolean" default="false"/>
      <field id="IsMelee" label="Is melee" type="boolean" default="false"/>
      <field id="IsMounted" label="Is mounted" type="boolean" default="false"/>
      <field id="IsSiege" label="Is siege" type="boolean" default="false"/>
      <field id="IsWheeled" label="Is wheeled" type="boolean" default="false"/>
      <field id="IsMechanized" label="Is mechanized" type="boolean" default="false"/>
      <field id="IsHelicopter" label="Is helicopter" type="boolean" default="false"/>
      <field id="IsSubmarine" label="Is submarine" type="boolean" default="false"/>
      <field id="IsSurfaceShip" label="Is surface ship" type="boolean" default="false"/>
      <field id="WoodenShip" label="Wooden ship" type="boolean" default="false"/>
      <field id="IsTelevangelist" label="Is televangelist" type="boolean" default="false"/>
      <field id="IsSpecialForces" label="Is special forces" type="boolean" default="false"/>
      <field id="IsPeaceKeeper" label="Is peace keeper" type="boolean" default="false"/>
      <field id="IsGuerrilla" label="Is guerrilla" type="boolean" default="false"/>
      <field id="IsWorker" label="Is worker" type="boolean" default="false"/>
      <field id="UserFlags" label="User flags" type="list">
        <item type="choice" choices="UserFlags"/>
      </field>
      <field id="Civilian" label="Civilian" type="boolean" default="false"/>
    </group>
    <group label="Special Abilities">
      <field id="MerchantGold" label="Merchant gold" type="integer"/>
      <field id="CanBeGifted" label="Can be gifted" type="boolean" default="false"/>
      <field id="TransformPartial" label="Transform partial" type="boolean" default="false"/>
      <field id="ExertsMartialLaw" label="Keeps martial law" type="boolean" default="false"
             help="It calms the city that it stands in, as far as the government allows."/>
      <field id="CanExpelPop" label="Can expel pop" type="boolean" default="false"/>
      <field id="DefendAgainstSpies" label="Defend against spies" type="real"/>
      <field id="CanBeExpelled" label="Can be expelled" type="boolean" default="false"/>
      <field id="CanBeSued" label="Can be sued" type="boolean" default="false"/>
      <field id="AttackFromSpaceship" label="Attack from spaceship" type="boolean" default="false"/>
      <field id="VisibileAttacking" label="Visible attacking" type="boolean" default="false"/>
      <field id="NuclearAttack" label="Nuclear attack" type="record" record="Unit-SoundAndEffect"/>
      <field id="CanSue" label="Can sue" type="boolean" default="false"/>
      <field id="SeeSurfaceFromSpace" label="See surface from space" type="boolean"
             default="false"/>
      <field id="EstablishEmbassy" label="Establishes embassies" type="boolean" default="false"/>
      <field id="ThrowParty" label="Throw party" type="boolean" default="false"/>
      <field id="HearGossip" label="Hear gossip" type="boolean" default="false"/>
      <field id="StealTechnology" label="Steals advances" type="record"
             record="Unit-StealTechnologyData"/>
      <field id="InciteRevolution" label="Incites revolutions" type="record"
             record="Unit-InciteRevolutionData"/>
      <field id="AssasinateRuler" label="Assassinates rulers" type="record"
             record="Unit-AssasinateRulerData"/>
      <field id="InvestigateReadiness" label="Investigate readiness" type="record"
             record="Unit-InvestigateReadinessData"/>
      <field id="NullifyCityWalls" label="Nullify city walls" type="boolean" default="false"/>
      <field id="CreateFranchise" label="Create franchise" type="record"
             record="Unit-ChanceEffect"/>
      <field id="CauseUnhappiness" label="Cause unhappiness" type="record"
             record="Unit-CauseUnhappinessData"/>
      <field id="ConductHits" label="Conduct hits" type="record" record="Unit-SoundAndEffect"/>
      <field id="BioTerror" label="Bio terror" type="record" record="Unit-ChanceEffect"/>
      <field id="NanoTerror" label="Nano terror" type="record" record="Unit-ChanceEffect"/>
      <field id="Plague" label="Plague" type="record" record="Unit-ChanceEffect"/>
      <field id="SlaveRaids" label="Slave raids" type="record" record="Unit-SlaveRaidsData"/>
      <field id="SettlerSlaveRaids" label="Settler slave raids" type="record"
             record="Unit-SoundAndEffect"/>
      <field id="SlaveUprising" label="Slave uprising" type="record" record="Unit-SoundAndEffect"/>
      <field id="UndergroundRailway" label="Underground railway" type="record"
             record="Unit-SuccessDeathEffect"/>
      <field id="VictoryEnslavement" label="Enslaves the defeated" type="boolean" default="false"/>
      <field id="VictoryEnslavementChance" label="Victory enslavement chance" type="real"/>
      <field id="VictoryEnslavementStacks" label="Victory enslavement stacks" type="boolean"
             default="false"/>
      <field id="DefuseLandMines" label="Defuse land mines" type="boolean" default="false"/>
      <field id="DefuseSeaMines" label="Defuse sea mines" type="boolean" default="false"/>
      <field id="DefuseXrayMines" label="Defuse X-ray mines" type="boolean" default="false"/>
      <field id="IndulgenceSales" label="Indulgence sales" type="record"
             record="Unit-SoundAndEffect"/>
      <field id="ConvertCities" label="Convert cities" type="record"
             record="Unit-SuccessDeathEffect"/>
      <field id="BuildXrayMines" label="Build X-ray mines" type="boolean" default="false"/>
      <field id="BuildWonder" label="Build wonder" type="boolean" default="false"/>
      <field id="NoSlaves" label="Only without slaves" type="boolean" default="false"/>
      <field id="CreateRift" label="Create rift" type="boolean" default="false"/>
      <field id="HiddenNationality" label="Hidden nationality" type="boolean" default="false"/>
      <field id="SneakAttack" label="Sneak attack" type="boolean" default="false"/>
      <field id="SneakPillage" label="Sneak pillage" type="boolean" default="false"/>
      <field id="PlantNuke" label="Plant nuke" type="record" record="Unit-PlantNukeData"/>
      <field id="CanSoothsay" label="Soothsays" type="record" record="Unit-SoundAndEffect"/>
      <field id="CanBeRustled" label="Can be rustled" type="boolean" default="false"/>
      <field id="CreateParks" label="Create parks" type="record" record="Unit-SoundAndEffect"/>
      <field id="CanInjoin" label="Files injunctions" type="record" record="Unit-SoundAndEffect"/>
      <field id="WormholeProbe" label="Wormhole probe" type="boolean" default="false"/>
      <field id="HasBonusFood" label="Has bonus food" type="boolean" default="false"/>
      <field id="NotAffectedByLandMines" label="Not affected by land mines" type="boolean"
             default="false"/>
      <field id="InternalReserved" label="Internal reserved" type="boolean" default="false"/>
      <field id="DeathEffectsHappy" label="Its death upsets people" type="boolean" default="false"/>
      <field id="Advertise" label="Advertise" type="boolean" default="false"/>
      <field id="CanRustle" label="Can rustle" type="boolean" default="false"/>
      <field id="CanExpel" label="Can expel" type="boolean" default="false"/>
      <field id="CanReform" label="Reforms cities" type="record" record="Unit-SoundAndEffect"/>
      <field id="CanPillage" label="Can pillage" type="boolean" default="false"/>
      <field id="CanPirate" label="Can pirate" type="boolean" default="false"/>
      <field id="CanCaptureTile" label="Can capture tile" type="boolean" default="false"/>
      <field id="LaunchPollution" label="Launch pollution" type="integer"/>
      <field id="DeathPollution" label="Death pollution" type="integer"/>
      <field id="SpyVsSpy" label="Chance against other spies" type="real"/>
      <field id="InvestigateCity" label="Spies on cities" type="record"
             record="Unit-InvestigateCityData"/>
      <field id="BonusFood" label="Bonus food" type="integer"/>
      <field id="Revolution" label="Revolution" type="record" record="Unit-RevolutionData"/>
      <field id="SpecialAttacks" label="Special attacks" type="list" x-most="8">
        <item type="reference" to="SpecialAttackInfo"/>
      </field>
      <field id="CanHarvest" label="Can harvest" type="boolean" default="false"/>
      <field id="SpawnsBarbarians" label="Spawns barbarians" type="boolean" default="false"/>
      <field id="ProducesEnergy" label="Energy produced" type="integer" default="0"/>
    </group>
  </record>

  <kind id="Unit" label="Units" singular="Unit" file="gamedata/Units.txt" key="name"
        external="DisplayName" summary="ShieldCost" category="Category" group-by="era" x-slot="21"
        x-prefix="UNIT_" x-library="UNITS" help="Armies, ships and agents. Cities are units too.">
    <field id="name" label="ID" type="text" optional="no"/>
    <include record="name"/>
    <include record="Unit"/>
    <include record="governments"/>
    <link label="In the AI’s lists" from="UnitBuildList.Unit" pinned="yes"/>
  </kind>

  <record id="Difficulty-Period" all-optional="yes" braceless="values">
    <field id="StartTurn" label="Start turn" type="integer" default="0" x-stray="yes"
           alias="START_TURN"/>
    <field id="YearsPerTurn" label="Years per turn" type="integer" default="0"
           alias="YEARS_PER_TURN"/>
  </record>

  <record id="Difficulty-TimeScale" all-optional="yes">
    <field id="StartYear" label="Start year" type="integer" default="0" x-stray="yes"
           alias="START_YEAR"/>
    <field id="NumPeriods" label="Number periods" type="integer" default="0" alias="NUM_PERIODS"/>
    <field id="Period" label="Period" type="list">
      <item type="record" record="Difficulty-Period"/>
    </field>
    <field id="NegativeYearFormat" label="Negative year format" type="reference" to="String"
           alias="NEGATIVE_YEAR_FORMAT"/>
    <field id="PositiveYearFormat" label="Positive year format" type="reference" to="String"
           alias="POSITIVE_YEAR_FORMAT"/>
  </record>

  <record id="Difficulty-AdvanceChance" all-optional="yes" braceless="values">
    <field id="StartAdvance" label="Start advance" type="reference" to="Advance" x-stray="yes"/>
    <field id="HumanChance" label="Human chance" type="integer" default="0"/>
    <field id="AIChance" label="AI chance" type="integer" default="0"/>
  </record>

  <record id="Difficulty-AdvanceChances" all-optional="yes">
    <field id="AdvanceChance" label="Advance chance" type="list" implied="yes">
      <item type="record" record="Difficulty-AdvanceChance"/>
    </field>
  </record>

  <kind id="Difficulty" label="Difficulties" singular="Difficulty" file="gamedata/DiffDB.txt"
        all-optional="yes" x-slot="34">
    <field id="BaseContentment" label="Base contentment" type="integer" x-stray="yes"
           optional="no" alias="BASE_CONTENTMENT"/>
    <field id="GranaryCoeff" label="Granary coefficient" type="integer" optional="no"
           alias="GRANARY_COEF"/>
    <field id="BigCityScale" label="Big city scale" type="real" optional="no"
           alias="BIG_CITY_SCALE"/>
    <field id="BigCityOffset" label="Big city offset" type="real" optional="no"
           alias="BIG_CITY_OFFSET"/>
    <field id="ScienceHandicap" label="Science handicap" type="integer" optional="no"
           alias="SCIENCE_HANDICAP"/>
    <field id="PollutionMultiplier" label="Pollution multiplier" type="real" optional="no"
           alias="POLLUTION_MULTIPLIER"/>
    <field id="RiotChance" label="Riot chance" type="real" optional="no" alias="RIOT_CHANCE"/>
    <field id="StarvationEffect" label="Starvation effect" type="real" optional="no"
           alias="STARVATION_EFFECT"/>
    <field id="StartingGold" label="Starting gold" type="integer" optional="no"
           alias="STARTING_GOLD"/>
    <field id="VisionBonus" label="Vision bonus" type="integer" optional="no"
           alias="SUPER_STEALTH_FUN_FACTOR"/>
    <field id="BaseScore" label="Base score" type="integer" optional="no" alias="BASE_SCORE"/>
    <field id="TimeScale" label="Time scale" type="record" record="Difficulty-TimeScale"
           optional="no" alias="TIME_SCALE"/>
    <field id="FeatsFactor" label="Feats factor" type="real" optional="no" alias="FEATS_FACTOR"/>
    <field id="AdvancesFactor" label="Advances factor" type="real" optional="no"
           alias="ADVANCES_FACTOR"/>
    <field id="WondersFactor" label="Wonders factor" type="real" optional="no"
           alias="WONDERS_FACTOR"/>
    <field id="Cities0To3Factor" label="Cities 0 to 3 factor" type="real" optional="no"
           alias="CITIES0TO30_FACTOR"/>
    <field id="Cities3To10Factor" label="Cities 3 to 10 factor" type="real" optional="no"
           alias="CITIES30TO100_FACTOR"/>
    <field id="Cities10To50Factor" label="Cities 10 to 50 factor" type="real" optional="no"
           alias="CITIES100TO500_FACTOR"/>
    <field id="Cities50PlusFactor" label="Cities 50 plus factor" type="real" optional="no"
           alias="CITIES500PLUS_FACTOR"/>
    <field id="CitiesRecapturedFactor" label="Cities recaptured factor" type="real" optional="no"
           alias="CITIES_RECAPTURED_FACTOR"/>
    <field id="PopulationFactor" label="Population factor" type="real" optional="no"
           alias="POPULATION_FACTOR"/>
    <field id="RankFactor" label="Rank factor" type="real" optional="no" alias="RANK_FACTOR"/>
    <field id="OpponentsConqueredFactor" label="Opponents conquered factor" type="real"
           optional="no" alias="OPPONENTS_CONQUERED_FACTOR"/>
    <field id="AlliesFactor" label="Allies factor" type="real" optional="no" alias="ALLIES_FACTOR"/>
    <field id="WonderVictoryBonus" label="Wonder victory bonus" type="real" optional="no"
           alias="WONDER_VICTORY_BONUS"/>
    <field id="SoloVictoryBonus" label="Solo victory bonus" type="real" optional="no"
           alias="SOLO_VICTORY_BONUS"/>
    <field id="AlliedVictoryBonus" label="Allied victory bonus" type="real" optional="no"
           alias="ALLIED_VICTORY_BONUS"/>
    <field id="AIStartUnits" label="AI start units" type="integer" optional="no"
           alias="AI_START_UNITS"/>
    <field id="AIStartGold" label="AI start gold" type="integer" optional="no"
           alias="AI_START_GOLD"/>
    <field id="AIStartAdvances" label="AI start advances" type="integer" optional="no"
           alias="AI_START_ADVANCES"/>
    <field id="AIStartPublicWorks" label="AI start public works" type="integer" optional="no"
           alias="AI_START_PUBLIC_WORKS"/>
    <field id="HumanStartLocation" label="Human start location" type="integer" optional="no"
           alias="HUMAN_START_LOCATION"/>
    <field id="AIIntelligenceFactor" label="AI intelligence factor" type="integer" optional="no"
           alias="AI_INTELLIGENCE_FACTOR"/>
    <field id="AIGangUpFactor" label="AI gang up factor" type="integer" optional="no"
           alias="AI_GANG_UP_FACTOR"/>
    <field id="DistanceFromCapitolAdjustment" label="Distance from capitol adjustment"
           type="integer" optional="no" alias="DISTANCE_FROM_CAPITOL_ADJUSTMENT"/>
    <field id="AIDistanceFromCapitolAdjustment" label="AI distance from capitol adjustment"
           type="integer" optional="no" alias="AI_DISTANCE_FROM_CAPITOL_ADJUSTMENT"/>
    <field id="PollutionAdjust" label="Pollution adjust" type="integer" optional="no"
           alias="POLLUTION_ADJUST"/>
    <field id="AIMinBehind" label="AI min behind" type="real" optional="no"
           alias="AI_MIN_BEHIND_PERCENT"/>
    <field id="AIMaxBehind" label="AI max behind" type="real" optional="no"
           alias="AI_MAX_BEHIND_PERCENT"/>
    <field id="AIMinAhead" label="AI min ahead" type="real" optional="no"
           alias="AI_MIN_AHEAD_PERCENT"/>
    <field id="AIMaxAhead" label="AI max ahead" type="real" optional="no"
           alias="AI_MAX_AHEAD_PERCENT"/>
    <field id="AIMinBehindTechnologyCost" label="AI min behind technology cost" type="list"
           runs-on="yes" alias="AI_MIN_BEHIND_TECHNOLOGY_COST">
      <item type="real"/>
    </field>
    <field id="AIMaxBehindTechnologyCost" label="AI max behind technology cost" type="list"
           runs-on="yes" alias="AI_MAX_BEHIND_TECHNOLOGY_COST">
      <item type="real"/>
    </field>
    <field id="AIMinBehindProductionCostAdjustment"
           label="AI min behind production cost adjustment" type="list" runs-on="yes"
           alias="AI_MIN_BEHIND_PRODUCTION_COST_ADJUSTMENT">
      <item type="real"/>
    </field>
    <field id="AIMaxBehindProductionCostAdjustment"
           label="AI max behind production cost adjustment" type="list" runs-on="yes"
           alias="AI_MAX_BEHIND_PRODUCTION_COST_ADJUSTMENT">
      <item type="real"/>
    </field>
    <field id="AIMinBehindGoldCostAdjustment" label="AI min behind gold cost adjustment"
           type="list" runs-on="yes" alias="AI_MIN_BEHIND_GOLD_ADJUSTMENT">
      <item type="real"/>
    </field>
    <field id="AIMaxBehindGoldCostAdjustment" label="AI max behind gold cost adjustment"
           type="list" runs-on="yes" alias="AI_MAX_BEHIND_GOLD_ADJUSTMENT">
      <item type="real"/>
    </field>
    <field id="AIMinAheadTechnologyCost" label="AI min ahead technology cost" type="list"
           runs-on="yes" alias="AI_MIN_AHEAD_TECHNOLOGY_COST">
      <item type="real"/>
    </field>
    <field id="AIMaxAheadTechnologyCost" label="AI max ahead technology cost" type="list"
           runs-on="yes" alias="AI_MAX_AHEAD_TECHNOLOGY_COST">
      <item type="real"/>
    </field>
    <field id="AIMinAheadProductionCostAdjustment" label="AI min ahead production cost adjustment"
           type="list" runs-on="yes" alias="AI_MIN_AHEAD_PRODUCTION_COST_ADJUSTMENT">
      <item type="real"/>
    </field>
    <field id="AIMaxAheadProductionCostAdjustment" label="AI max ahead production cost adjustment"
           type="list" runs-on="yes" alias="AI_MAX_AHEAD_PRODUCTION_COST_ADJUSTMENT">
      <item type="real"/>
    </field>
    <field id="AIMinAheadGoldCostAdjustment" label="AI min ahead gold cost adjustment" type="list"
           runs-on="yes" alias="AI_MIN_AHEAD_GOLD_ADJUSTMENT">
      <item type="real"/>
    </field>
    <field id="AIMaxAheadGoldCostAdjustment" label="AI max ahead gold cost adjustment" type="list"
           runs-on="yes" alias="AI_MAX_AHEAD_GOLD_ADJUSTMENT">
      <item type="real"/>
    </field>
    <field id="MaxHumanAdvances" label="Max human advances" type="integer" optional="no"
           alias="MAX_HUMAN_ADVANCES"/>
    <field id="MaxAIAdvances" label="Max AI advances" type="integer" optional="no"
           alias="MAX_AI_ADVANCES"/>
    <field id="HumanScienceBonus" label="Human science bonus" type="real" optional="no"
           alias="HUMAN_SCIENCE_BONUS"/>
    <field id="HumanFoodBonus" label="Human food bonus" type="real" optional="no"
           alias="HUMAN_FOOD_BONUS"/>
    <field id="ExtraSettlerChance" label="Extra settler chance" type="integer" optional="no"
           alias="EXTRA_SETTLER_CHANCE"/>
    <field id="AdvanceChances" label="Advance chances" type="record"
           record="Difficulty-AdvanceChances" optional="no" alias="ADVANCE_CHANCES"/>
    <field id="PollutionStartProductionLevel" label="Pollution start production level"
           type="integer" optional="no" alias="POLLUTION_START_PRODUCTION_LEVEL"/>
    <field id="PollutionStartPopulationLevel" label="Pollution start population level"
           type="integer" optional="no" alias="POLLUTION_START_POPULATION_LEVEL"/>
    <field id="PollutionProductionRatio" label="Pollution production ratio" type="real"
           optional="no" alias="POLLUTION_PRODUCTION_RATIO"/>
    <field id="PollutionPopulationRatio" label="Pollution population ratio" type="real"
           optional="no" alias="POLLUTION_POPULATION_RATIO"/>
    <field id="NoAIProductionDeficit" label="No AI production deficit" type="boolean"
           default="false"/>
    <field id="NoAIGoldDeficit" label="No AI gold deficit" type="boolean" default="false"/>
    <field id="AICityDefenderBonus" label="AI city defender bonus" type="boolean" default="false"/>
    <field id="BarbarianCities" label="Barbarian cities" type="boolean" default="false"/>
    <field id="SectarianHappiness" label="Sectarian happiness" type="boolean" default="false"/>
    <field id="RevoltCasualties" label="Revolt casualties" type="boolean" default="false"/>
    <field id="RevoltInsurgents" label="Revolt insurgents" type="boolean" default="false"/>
    <field id="BarbarianCamps" label="Barbarian camps" type="list">
      <item type="reference" to="TerrainImprovement"/>
    </field>
    <field id="BarbarianSpawnsBarbarian" label="Barbarian spawns barbarian" type="boolean"
           default="false"/>
    <field id="AINoSinking" label="AI no sinking" type="boolean" default="false"/>
    <field id="AINoCityLimit" label="AI no city limit" type="boolean" default="false"/>
    <field id="GoldPerUnitSupport" label="Gold per unit support" type="integer"/>
    <field id="GoldPerCity" label="Gold per city" type="integer"/>
    <field id="AINoShieldHunger" label="AI no shield hunger" type="boolean" default="false"/>
    <field id="AINoGoldHunger" label="AI no gold hunger" type="boolean" default="false"/>
    <field id="AIFreeUpgrade" label="AI free upgrade" type="boolean" default="false"/>
    <field id="AIMilitiaUnit" label="AI militia unit" type="boolean" default="false"/>
    <field id="TechCostKnownDeduction" label="Tech cost known deduction" type="real"/>
  </kind>

  <kind id="Age" label="Ages" singular="Age" file="gamedata/age.txt" all-optional="yes" key="name"
        external="DisplayName" summary="Age" x-slot="4" x-prefix="AGE_"
        help="The periods that advances belong to, in their order.">
    <field id="name" label="ID" type="text" optional="no"/>
    <include record="name"/>
    <group label="Entering It">
      <field id="Age" label="Number" type="integer" x-stray="yes" optional="no"/>
      <field id="StartingRound" label="Starting round" type="integer" optional="no"/>
      <field id="NeedAdvances" label="Advances needed" type="integer" optional="no"
             help="How many advances it takes to enter it."/>
      <field id="SlicObject" label="Script object" type="text" optional="no"
             help="The SLIC message for a player who enters it."/>
      <link label="Advances" from="Advance.Age" pinned="yes"/>
    </group>
  </kind>

  <kind id="Concept" label="Concepts" singular="Concept" file="gamedata/concept.txt"
        all-optional="yes" key="name" external="DisplayName" x-slot="10" x-prefix="CONCEPT_"
        x-library="CONCEPTS">
    <field id="name" label="ID" type="text" optional="no"/>
    <include record="name"/>
    <field id="DefaultIcon" label="Default icon" type="reference" to="Icon" x-stray="yes"
           alias="CONCEPT_DEFAULT_ICON"/>
    <field id="GLHidden" label="GL hidden" type="boolean" default="false" alias="NO_INDEX"/>
  </kind>

  <record id="TerrainImprovement-Effect" all-optional="yes">
    <field id="Terrain" label="Terrain" type="list">
      <item type="reference" to="Terrain"/>
    </field>
    <field id="BonusFood" label="Bonus food" type="integer"/>
    <field id="BonusProduction" label="Bonus production" type="integer"/>
    <field id="BonusGold" label="Bonus gold" type="integer"/>
    <field id="MoveCost" label="Move cost" type="integer"/>
    <field id="Freight" label="Freight" type="integer"/>
    <field id="Radar" label="Radar" type="boolean" default="false"/>
    <field id="NeedsWorker" label="Needs worker" type="boolean" default="false"/>
    <field id="Airport" label="Airport" type="boolean" default="false"/>
    <field id="Colony" label="Colony" type="boolean" default="false"/>
    <field id="Fort" label="Fort" type="boolean" default="false"/>
    <field id="IsUrban" label="Is urban" type="boolean" default="false"/>
    <field id="Slum" label="Slum" type="boolean" default="false"/>
    <field id="Installation" label="Installation" type="boolean" default="false"/>
    <field id="DeniedToEnemy" label="Denied to enemy" type="boolean" default="false"/>
    <field id="BonusFoodExport" label="Bonus food export" type="integer"/>
    <field id="BonusProductionExport" label="Bonus production export" type="integer"/>
    <field id="BonusGoldExport" label="Bonus gold export" type="integer"/>
    <field id="FranchiseProduction" label="Franchise production" type="integer"/>
    <field id="CanBeCaptured" label="Can be captured" type="boolean" default="false"/>
    <field id="CanUpgrade" label="Can upgrade" type="boolean" default="false"/>
    <field id="Minefield" label="Minefield" type="real"/>
    <field id="GrowsToImprovement" label="Grows to improvement" type="list">
      <item type="reference" to="TerrainImprovement"/>
    </field>
    <field id="TurnsToGrowth" label="Turns to growth" type="integer"/>
    <field id="ListeningPost" label="Listening post" type="boolean" default="false"/>
    <field id="Endgame" label="Endgame" type="boolean" default="false"/>
    <field id="VisionRange" label="Vision range" type="integer"/>
    <field id="RadarRange" label="Radar range" type="integer"/>
    <field id="DefenseBonus" label="Defence bonus" type="real"/>
    <field id="CultureOnly" label="Only for cultures" type="list"
           help="The player’s civilisation must have one of these city styles.">
      <item type="reference" to="CityStyle"/>
    </field>
    <field id="EnableAdvance" label="Enabled by" type="reference" to="Advance" tree="needs"
           help="The advance that makes it available. Without one, it is available from the start."/>
    <field id="ObsoleteAdvance" label="Made obsolete by" type="list"
           help="Knowing one of these advances ends it.">
      <item type="reference" to="Advance"/>
    </field>
    <field id="ProductionCost" label="Cost" type="integer" default="0"
           help="The public works that it takes."/>
    <field id="EnablesGood" label="Provides goods" type="list">
      <item type="reference" to="Resource"/>
    </field>
    <field id="GoldHunger" label="Gold hunger" type="integer"/>
    <field id="GoldCost" label="Gold cost" type="integer"/>
    <field id="BonusScience" label="Bonus science" type="integer" default="0"/>
    <field id="HappyInc" label="Happiness" type="integer" default="0"/>
    <field id="ProductionTime" label="Turns to build" type="integer" default="0"/>
    <field id="TilesetIndex" label="Picture" type="integer" to="improvement" default="0"
           help="The ID of its improvement in the tile set. A road takes this one and the next 18."/>
    <field id="EnergyHunger" label="Energy used" type="integer" default="0"/>
    <field id="ProducesEnergy" label="Energy produced" type="integer" default="0"/>
    <field id="IsWonder" label="Is wonder" type="list">
      <item type="reference" to="Wonder"/>
    </field>
    <field id="NeedsIrrigation" label="Needs irrigation" type="boolean" default="false"/>
    <field id="IsIrrigation" label="Is irrigation" type="boolean" default="false"/>
    <field id="NextToCity" label="Next to city" type="boolean" default="false"/>
    <field id="RiverOnly" label="River only" type="boolean" default="false"/>
    <field id="Obstacle" label="Obstacle" type="boolean" default="false"/>
    <field id="NextToUrban" label="Next to urban" type="boolean" default="false"/>
    <field id="HealRate" label="Heal rate" type="real"/>
  </record>

  <record id="TerrainImprovement" all-optional="yes">
    <group label="Type">
      <field id="Class" label="Class" type="list" pinned="yes"
             help="What sort of improvement it is.">
        <item type="choice" choices="Class"/>
      </field>
      <field id="Excludes" label="Replaces" type="list"
             help="Building it removes the improvements of these classes from the cell.">
        <item type="choice" choices="Class"/>
      </field>
      <field id="Level" label="Level" type="integer" optional="no"/>
    </group>
    <group label="Effects">
      <field id="Effect" label="On other terrains" type="record"
             record="TerrainImprovement-Effect" help="For cells that no entry by terrain lists."/>
      <field id="TerrainEffect" label="By terrain" type="list"
             help="A cell uses the first entry that lists its terrain.">
        <item type="record" record="TerrainImprovement-Effect"/>
      </field>
      <field id="TerraformTerrain" label="Terraforms to" type="reference" to="Terrain"/>
    </group>
    <group label="Requirements">
      <field id="CantBuildOn" label="Cannot build on" type="list">
        <item type="reference" to="Terrain"/>
      </field>
      <field id="CultureOnly" label="Only for cultures" type="list"
             help="The player’s civilisation must have one of these city styles.">
        <item type="reference" to="CityStyle"/>
      </field>
      <field id="GovernmentType" label="Needs government" type="list"
             help="The player must have one of these governments.">
        <item type="reference" to="Government"/>
      </field>
      <field id="IsRestrictedToGood" label="Is restricted to good" type="list">
        <item type="reference" to="Resource"/>
      </field>
      <field id="PrerequisiteTileImp" label="Needs improvements" type="list">
        <item type="reference" to="TerrainImprovement"/>
      </field>
      <field id="OnlySpecialBuild" label="Only special build" type="boolean" default="false"/>
      <field id="CanBuildAlly" label="Can build ally" type="boolean" default="false"/>
      <field id="CanBuildWasteland" label="Can build wasteland" type="boolean" default="false"/>
    </group>
    <group label="Presentation">
      <field id="Sound" label="Sound" type="reference" to="Sound"/>
      <field id="Icon" label="Icon" type="reference" to="Icon" pinned="yes"
             help="The record that names its pictures and its sections in the Great Library."/>
      <field id="Tooltip" label="Tooltip" type="reference" to="String" optional="no"
             help="The ID of a string."/>
      <field id="Statusbar" label="Status bar text" type="reference" to="String" optional="no"
             help="The ID of a string."/>
      <field id="ConstructionTiles" label="Construction pictures" type="list" runs-on="yes"
             help="The tile set’s improvements that show it being built, in their order.">
        <item type="integer" to="improvement"/>
      </field>
      <field id="Column" label="Column" type="integer"/>
      <field id="GLHidden" label="Hidden in the library" type="boolean" default="false"
             help="Keeps it out of the Great Library’s lists."/>
      <field id="DisplayLevel" label="Display level" type="integer" default="0"
             help="Above 0, it is drawn over roads and ruins."/>
    </group>
    <group label="Special">
      <field id="CanSee" label="Sees" type="list" help="The classes of units that it reveals.">
        <item type="choice" choices="VisionClass"/>
      </field>
      <field id="EnablesGood" label="Provides goods" type="list">
        <item type="reference" to="Resource"/>
      </field>
      <field id="DeniedToEnemy" label="Denied to enemy" type="boolean" default="false"/>
      <field id="CanExportTileValue" label="Can export tile value" type="boolean" default="false"/>
      <field id="CanExportGood" label="Can export good" type="boolean" default="false"/>
      <field id="CanExportTileValueRadius" label="Can export tile value radius" type="boolean"
             default="false"/>
      <field id="IsCanal" label="Is canal" type="boolean" default="false"/>
      <field id="IntBorderRadius" label="Border radius" type="integer"/>
      <field id="SquaredBorderRadius" label="Border radius, squared" type="integer"/>
      <field id="MoveBonus" label="Move bonus" type="integer"/>
      <field id="Colony" label="Colony" type="boolean" default="false"/>
      <field id="CantPillage" label="Cannot pillage" type="boolean" default="false"/>
      <field id="SpawnsBarbarians" label="Spawns barbarians" type="boolean" default="false"/>
      <field id="CanUpgrade" label="Can upgrade" type="boolean" default="false"/>
      <field id="IsCityRuin" label="Is city ruin" type="boolean" default="false"/>
      <field id="EnergyHunger" label="Energy used" type="integer" default="0"/>
      <field id="ProducesEnergy" label="Energy produced" type="integer" default="0"/>
    </group>
  </record>

  <kind id="TerrainImprovement" label="Tile Improvements" singular="Tile Improvement"
        file="gamedata/tileimp.txt" key="name" external="DisplayName" x-slot="12"
        x-prefix="TILEIMP_" x-library="TILE_IMPROVEMENTS"
        help="Farms, mines, roads and other public works.">
    <field id="name" label="ID" type="text" optional="no"/>
    <include record="name"/>
    <include record="TerrainImprovement"/>
    <include record="governments"/>
  </kind>

  <record id="Resource" all-optional="yes">
    <group label="Yields">
      <field id="Gold" label="Gold" type="integer" x-stray="yes" optional="no"/>
      <field id="Food" label="Food" type="integer" default="0"/>
      <field id="Production" label="Production" type="integer" default="0"/>
      <field id="Probability" label="Probability" type="real" optional="no"
             help="Its share of its terrain’s goods. The shares of one terrain should add up to 1 at most."/>
    </group>
    <group label="Availability">
      <field id="VisibleAdvance" label="Revealed by" type="reference" to="Advance"/>
      <field id="AvailableAdvance" label="Usable with" type="reference" to="Advance"/>
      <field id="VanishAdvance" label="Vanishes with" type="reference" to="Advance"/>
    </group>
    <group label="Presentation">
      <field id="SpriteID" label="Sprite number" type="integer" optional="no"
             help="The number in the name of its GG sprite file."/>
      <field id="Sound" label="Sound" type="reference" to="Sound"/>
      <field id="Icon" label="Icon" type="reference" to="Icon" pinned="yes"
             help="The record that names its pictures and its sections in the Great Library."/>
      <field id="GLHidden" label="Hidden in the library" type="boolean" default="false"
             help="Keeps it out of the Great Library’s lists."/>
    </group>
    <group label="Trade">
      <field id="CantTrade" label="Cannot trade" type="boolean" default="false"/>
      <field id="TradeGold" label="Trade gold" type="integer" default="0"/>
      <field id="TradeFood" label="Trade food" type="integer" default="0"/>
      <field id="TradeProduction" label="Trade production" type="integer" default="0"/>
      <field id="TradeScience" label="Trade science" type="integer" default="0"/>
      <field id="IsBonusGood" label="Is bonus good" type="boolean" default="false"/>
      <field id="IsStrategicGood" label="Is strategic good" type="boolean" default="false"/>
      <field id="IsLuxuryGood" label="Is luxury good" type="boolean" default="false"/>
    </group>
    <group label="Effects on the City">
      <field id="ProductionPercent" label="Production bonus" type="real"
             help="A fraction: 0.1 adds a tenth."/>
      <field id="FoodPercent" label="Food bonus" type="real" help="A fraction: 0.1 adds a tenth."/>
      <field id="CommercePercent" label="Commerce bonus" type="real"
             help="A fraction: 0.1 adds a tenth."/>
      <field id="SciencePercent" label="Science bonus" type="real"
             help="A fraction: 0.1 adds a tenth."/>
      <field id="EfficiencyOrCrime" label="Efficiency or crime" type="real"/>
      <field id="HappyInc" label="Happiness" type="integer" default="0"/>
      <field id="AddPopulation" label="Add population" type="integer" default="0"/>
      <field id="AddSlave" label="Add slave" type="integer" default="0"/>
      <field id="AddsASlave" label="Adds A slave" type="boolean" default="false"/>
      <field id="EnergyHunger" label="Energy used" type="integer" default="0"/>
      <field id="ProducesEnergy" label="Energy produced" type="integer" default="0"/>
      <field id="CanUpgrade" label="Can upgrade" type="boolean" default="false"/>
    </group>
  </record>

  <kind id="Resource" label="Goods" singular="Good" file="gamedata/goods.txt" key="name"
        external="DisplayName" summary="Gold" x-slot="39" x-prefix="GOOD_" x-library="RESOURCE"
        help="Trade goods that lie on the map.">
    <field id="name" label="ID" type="text" optional="no"/>
    <include record="name"/>
    <include record="Resource"/>
    <include record="governments"/>
    <link label="Appears on" from="Terrain.Resources" pinned="yes"/>
  </kind>

  <record id="Terrain-TransformData" all-optional="yes" braceless="values">
    <field id="Time" label="Time" type="integer" default="0" x-stray="yes"/>
    <field id="Materials" label="Materials" type="integer" default="0"/>
  </record>

  <record id="Terrain-Modifiers" all-optional="yes">
    <field id="Score" label="Score" type="integer" default="0" x-stray="yes"/>
    <field id="Gold" label="Gold" type="integer" default="0"/>
    <field id="DeadGold" label="Dead gold" type="integer" default="0"/>
    <field id="Food" label="Food" type="integer" default="0"/>
    <field id="Shield" label="Production" type="integer" default="0"/>
    <field id="Movement" label="Movement cost" type="integer"/>
    <field id="Freight" label="Freight" type="integer" default="0"/>
    <field id="Materials" label="Materials" type="integer" default="0"/>
    <field id="Time" label="Time" type="integer" default="0"/>
    <field id="Defense" label="Defence" type="real" default="0"/>
    <field id="DeadFood" label="Dead food" type="integer" default="0"/>
    <field id="DeadShield" label="Dead shield" type="integer" default="0"/>
    <field id="CanUpgrade" label="Can upgrade" type="boolean" default="false"/>
  </record>

  <kind id="Terrain" label="Terrains" singular="Terrain" file="gamedata/terrain.txt"
        all-optional="yes" key="name" external="DisplayName" x-slot="7" x-prefix="TERRAIN_"
        x-library="TERRAIN" help="The ground of a map’s cells.">
    <field id="name" label="ID" type="text" optional="no"/>
    <include record="name"/>
    <group label="Yields">
      <field id="EnvBase" label="Yields" type="record" record="Terrain-Modifiers" optional="no"
             help="What a cell gives, and what it costs to cross."/>
      <field id="EnvCity" label="With a city" type="record" record="Terrain-Modifiers"
             help="What a city on the cell adds."/>
      <field id="EnvRiver" label="With a river" type="record" record="Terrain-Modifiers"
             help="What a river on the cell adds."/>
      <field id="Resources" label="Goods" type="list" x-most="4"
             help="At most four. Maps store a good by its place in this list.">
        <item type="reference" to="Resource"/>
      </field>
    </group>
    <group label="Type">
      <field id="CanDie" label="Can be killed by pollution" type="boolean" default="false"/>
      <field id="HostileTerrainCost" label="Hostile terrain cost" type="integer"/>
      <field id="MovementType" label="Open to" type="list" pinned="yes"
             help="The sorts of movement that can enter it. They also decide whether the tile set takes it for land or water.">
        <item type="choice" choices="MovementType"/>
      </field>
      <field id="InternalType" label="Generated as" type="list" pinned="yes"
             help="The map generator picks terrains by this alone. Each type belongs on one terrain.">
        <item type="choice" choices="InternalType"/>
      </field>
    </group>
    <group label="Terraforming">
      <field id="AddAdvance" label="Made with" type="reference" to="Advance"
             help="The advance that lets players terraform to it."/>
      <field id="RemoveAdvance" label="Removed with" type="reference" to="Advance"
             help="The advance that lets players terraform it away."/>
      <field id="TransformAdd" label="Cost to make" type="record" record="Terrain-TransformData"/>
      <field id="TransformRemove" label="Cost to remove" type="record"
             record="Terrain-TransformData"/>
    </group>
    <group label="Presentation">
      <field id="Icon" label="Icon" type="reference" to="Icon" x-stray="yes" pinned="yes"
             help="The record that names its pictures and its sections in the Great Library."/>
      <field id="GLHidden" label="Hidden in the library" type="boolean" default="false"
             help="Keeps it out of the Great Library’s lists."/>
      <field id="NoIndex" label="No index" type="boolean" default="false"/>
      <field id="TilesetIndex" label="Tile set terrain" type="integer" to="tile" optional="no"
             help="Its number in the tile set, from 0 to 29, which is also the ID of its default tile."/>
      <field id="HutTilesetIndexA" label="Ruins picture A" type="integer" to="improvement"
             default="150" help="The tile set’s improvement that shows ruins in odd columns."/>
      <field id="HutTilesetIndexB" label="Ruins picture B" type="integer" to="improvement"
             default="151" help="The tile set’s improvement that shows ruins in even columns."/>
    </group>
  </kind>

  <record id="Building-BuildingFeat" all-optional="yes">
    <field id="Building" label="Building" type="reference" to="Building" x-stray="yes"/>
    <field id="Num" label="Number" type="integer"/>
    <field id="PercentCities" label="Share of cities" type="integer" help="In per cent."/>
  </record>

  <record id="Building" all-optional="yes">
    <group label="Costs">
      <field id="ProductionCost" label="Cost" type="integer" optional="no"
             help="The production that it takes to build."/>
      <field id="Upkeep" label="Upkeep" type="integer" optional="no"
             help="The gold that it costs each turn."/>
      <field id="CantSell" label="Cannot be sold" type="boolean" default="false"/>
      <field id="UpkeepPerUnit" label="Upkeep per unit" type="integer"/>
      <field id="UpkeepPerUnitWagesReadiness" label="Upkeep per unit wages readiness"
             type="integer"/>
      <field id="UpkeepPerCity" label="Upkeep per city" type="integer"/>
      <field id="UpkeepPerCitySq" label="Upkeep per city squared" type="integer"/>
      <field id="UpkeepPerUnitSupport" label="Upkeep per unit support" type="integer"/>
      <field id="ProductionCostPopModifier" label="Cost grows with population" type="boolean"
             default="false"/>
    </group>
    <group label="Requirements">
      <field id="EnableAdvance" label="Enabled by" type="reference" to="Advance" pinned="yes"
             tree="needs"
             help="The advance that makes it available. Without one, it is available from the start."/>
      <field id="ObsoleteAdvance" label="Made obsolete by" type="list" x-most="5" tree="ended-by"
             help="Knowing one of these advances ends it.">
        <item type="reference" to="Advance"/>
      </field>
      <field id="PrerequisiteBuilding" label="Needs buildings" type="list"
             help="The city must have these first.">
        <item type="reference" to="Building"/>
      </field>
      <field id="CultureOnly" label="Only for cultures" type="list"
             help="The player’s civilisation must have one of these city styles.">
        <item type="reference" to="CityStyle"/>
      </field>
      <field id="CityStyleOnly" label="Only for city styles" type="list"
             help="The city must have one of these styles.">
        <item type="reference" to="CityStyle"/>
      </field>
      <field id="GovernmentType" label="Needs government" type="list"
             help="The player must have one of these governments.">
        <item type="reference" to="Government"/>
      </field>
      <field id="NeedsCityGood" label="Needs one of the goods" type="list"
             help="The city must have or buy one of these.">
        <item type="reference" to="Resource"/>
      </field>
      <field id="NeedsCityGoodAll" label="Needs all of the goods" type="list"
             help="The city must have or buy all of these.">
        <item type="reference" to="Resource"/>
      </field>
      <field id="NeedsCityGoodAnyCity" label="Needs goods in any city" type="list">
        <item type="reference" to="Resource"/>
      </field>
      <field id="CivilisationOnly" label="Only for civilisations" type="list">
        <item type="reference" to="Civilisation"/>
      </field>
      <field id="NeedsFeatToBuild" label="Needs feats" type="list">
        <item type="reference" to="Feat"/>
      </field>
      <field id="NeedsAnyPlayerFeatToBuild" label="Needs feats of any player" type="list">
        <item type="reference" to="Feat"/>
      </field>
      <field id="ConflictsWithBuilding" label="Conflicts with" type="list">
        <item type="reference" to="Building"/>
      </field>
      <field id="ExcludedByBuilding" label="Excluded by buildings" type="list">
        <item type="reference" to="Building"/>
      </field>
      <field id="ExcludedByGovernmentType" label="Excluded by government type" type="list">
        <item type="reference" to="Government"/>
      </field>
      <field id="PrerequisiteWonder" label="Needs wonders" type="list">
        <item type="reference" to="Wonder"/>
      </field>
      <field id="ExcludedByWonder" label="Excluded by wonders" type="list">
        <item type="reference" to="Wonder"/>
      </field>
      <field id="NeedsPopCountToBuild" label="Least population" type="integer"/>
      <field id="PopCountBuildLimit" label="Greatest population" type="integer"/>
      <field id="RequiresGood" label="Requires good" type="list">
        <item type="reference" to="Resource"/>
      </field>
      <field id="CantBuildInSea" label="Not in sea cities" type="boolean" default="false"/>
      <field id="CantBuildOnLand" label="Not in land cities" type="boolean" default="false"/>
      <field id="CoastalBuilding" label="Only on the coast" type="boolean" default="false"/>
      <field id="OnePerCiv" label="One per civilisation" type="boolean" default="false"/>
    </group>
    <group label="Presentation">
      <field id="DefaultIcon" label="Icon" type="reference" to="Icon" x-stray="yes" pinned="yes"
             help="The record that names its pictures and its sections in the Great Library."/>
      <field id="Description" label="Description" type="reference" to="String" optional="no"
             help="The ID of the string that describes it."/>
      <field id="ShowOnMap" label="Shown on the map as" type="list">
        <item type="reference" to="TerrainImprovement"/>
      </field>
      <field id="ShowOnMapRadius" label="Show on map radius" type="list">
        <item type="reference" to="TerrainImprovement"/>
      </field>
      <field id="ShowCityIconTop" label="Show city icon top" type="reference" to="MapIcon"/>
      <field id="ShowCityIconBottom" label="Show city icon bottom" type="reference" to="MapIcon"/>
      <field id="IsReligionIcon" label="Is religion icon" type="reference" to="MapIcon"/>
      <field id="ShowAsIcon" label="Show as icon" type="text"/>
      <field id="GLHidden" label="Hidden in the library" type="boolean" default="false"
             help="Keeps it out of the Great Library’s lists."/>
    </group>
    <group label="Military">
      <field id="CreatesMiltiaUnit" label="Creates a militia" type="boolean" default="false"/>
      <field id="DefendersPercent" label="Defence bonus" type="real"
             help="What it adds to the defence of the city’s units."/>
      <field id="Airport" label="Is an airport" type="boolean" default="false"/>
      <field id="PreventConversion" label="Protection from conversion" type="real"/>
      <field id="PreventSlavery" label="Protection from slavers" type="real"/>
      <field id="ProtectFromNukes" label="Protects from nuclear attack" type="boolean"
             default="false"/>
      <field id="ProtectFromBioAgents" label="Protection from bio-terror" type="real"/>
      <field id="ProtectFromNanoVirus" label="Protection from nano-terror" type="real"/>
      <field id="CityWalls" label="Is a city wall" type="boolean" default="false"/>
      <field id="ForceField" label="Is a force field" type="boolean" default="false"/>
      <field id="IncreaseHP" label="Hit points for units" type="integer"/>
      <field id="EnablesAllVeterans" label="All new units are veterans" type="boolean"
             default="false"/>
      <field id="EnablesLandVeterans" label="New land units are veterans" type="boolean"
             default="false"/>
      <field id="EnablesSeaVeterans" label="New ships are veterans" type="boolean" default="false"/>
      <field id="EnablesAirVeterans" label="New aircraft are veterans" type="boolean"
             default="false"/>
      <field id="OffenseBonusLand" label="Attack bonus against land units" type="real"/>
      <field id="OffenseBonusWater" label="Attack bonus against ships" type="real"/>
      <field id="OffenseBonusAir" label="Attack bonus against aircraft" type="real"/>
    </group>
    <group label="Growth and Happiness">
      <field id="NewPopLimit" label="New pop limit" type="integer"/>
      <field id="HappyInc" label="Happiness" type="integer"/>
      <field id="IncreaseBaseOvercrowding" label="Increase base overcrowding" type="integer"/>
      <field id="IncreaseMaxPopulation" label="Increase max population" type="integer"/>
      <field id="FoodVat" label="Food vat" type="real"/>
      <field id="NoUnhappyPeople" label="Nobody is unhappy" type="boolean" default="false"/>
      <field id="LowerCrime" label="Lowers crime" type="real"/>
      <field id="LowerPeaceMovement" label="Lower peace movement" type="real"/>
      <field id="IsReligious" label="Is religious" type="boolean" default="false"/>
      <field id="Cathedral" label="Counts as a cathedral" type="boolean" default="false"
             help="For wonders that strengthen cathedrals."/>
      <field id="RaiseOvercrowdingLevel" label="Later overcrowding" type="integer"
             help="How many more citizens fit before the city is overcrowded."/>
      <field id="RaiseMaxPopulation" label="Higher population limit" type="integer"/>
      <field id="StarvationProtection" label="Turns without starving" type="integer"/>
    </group>
    <group label="Pollution and Energy">
      <field id="NuclearPlant" label="Is a nuclear plant" type="boolean" default="false"/>
      <field id="PopulationPollutionPercent" label="Pollution from people" type="real"
             help="A fraction; below 0, it lowers pollution."/>
      <field id="ProductionPollutionPercent" label="Pollution from production" type="real"
             help="A fraction; below 0, it lowers pollution."/>
      <field id="PollutionAmount" label="Pollution amount" type="real"/>
      <field id="EnergyHunger" label="Energy used" type="integer"/>
      <field id="ProducesEnergy" label="Energy produced" type="integer"/>
      <field id="EnergyHungerPerPop" label="Energy used per citizen" type="integer"/>
      <field id="ProducesEnergyPerPop" label="Energy produced per citizen" type="integer"/>
    </group>
    <group label="Economy">
      <field id="EnablesGood" label="Provides goods" type="list">
        <item type="reference" to="Resource"/>
      </field>
      <field id="ProducesGood" label="Produces good" type="list">
        <item type="reference" to="Resource"/>
      </field>
      <field id="TreasuryInterest" label="Treasury interest" type="real"/>
      <field id="GoldPerCity" label="Gold per city" type="integer"/>
      <field id="GoldPerUnit" label="Gold per unit" type="integer"/>
      <field id="GoldPerUnitSupport" label="Gold per unit support" type="integer"/>
      <field id="GoldPerUnitReadiness" label="Gold per unit readiness" type="integer"/>
      <field id="ProductionPercent" label="Production bonus" type="real"
             help="A fraction: 0.1 adds a tenth."/>
      <field id="FoodPercent" label="Food bonus" type="real" help="A fraction: 0.1 adds a tenth."/>
      <field id="CommercePercent" label="Commerce bonus" type="real"
             help="A fraction: 0.1 adds a tenth."/>
      <field id="SciencePercent" label="Science bonus" type="real"
             help="A fraction: 0.1 adds a tenth."/>
      <field id="NoRushBuyPenalty" label="No rush buy penalty" type="boolean" default="false"/>
      <field id="GoldPerCitizen" label="Gold per citizen" type="integer"/>
      <field id="Television" label="Counts as television" type="boolean" default="false"/>
      <field id="Brokerage" label="Counts as a brokerage" type="boolean" default="false"
             help="For wonders that strengthen brokerages."/>
      <field id="SciencePerPop" label="Science per citizen" type="real"/>
    </group>
    <group label="Special">
      <field id="SquaredBorderRadius" label="Border radius, squared" type="integer"/>
      <field id="IntBorderRadius" label="Border radius" type="integer"/>
      <field id="DisbandsCitySettlerNum" label="Disbands city settler number" type="integer"/>
      <field id="ActualBuildingEverywhere" label="Actual building everywhere" type="list">
        <item type="reference" to="Building"/>
      </field>
      <field id="Capitol" label="Makes the capital" type="boolean" default="false"/>
      <field id="DoubleTelevangelists" label="Double televangelists" type="boolean"
             default="false"/>
      <field id="AllowGrunts" label="Allow grunts" type="boolean" default="false"/>
      <field id="EmbassiesEverywhereEvenAtWar" label="Embassies everywhere, even at war"
             type="boolean" default="false"/>
      <field id="BuildingFeat" label="Building feat" type="record" record="Building-BuildingFeat"/>
    </group>
  </record>

  <kind id="Building" label="Buildings" singular="Building" file="gamedata/buildings.txt"
        key="name" external="DisplayName" summary="ProductionCost" group-by="era" x-slot="26"
        x-prefix="IMPROVE_" x-library="BUILDINGS"
        help="What cities build. The game has room for 64.">
    <field id="name" label="ID" type="text" optional="no"/>
    <include record="name"/>
    <include record="Building"/>
    <include record="governments"/>
    <link label="In the AI’s lists" from="BuildingBuildList.Building" pinned="yes"/>
  </kind>

  <record id="Pollution-Phase" all-optional="yes" braceless="two-items">
    <field id="PollutionTrigger" label="Pollution trigger" type="integer" default="0"
           x-stray="yes" alias="POLLUTION_TRIGGER"/>
    <field id="OzoneDisaster" label="Ozone disaster" type="boolean" default="false"
           alias="POLLUTION_OZONE_DISASTER"/>
    <field id="FloodDisaster" label="Flood disaster" type="boolean" default="false"
           alias="POLLUTION_FLOOD_DISASTER"/>
    <field id="Warning" label="Warning" type="boolean" default="false" alias="POLLUTION_WARNING"/>
  </record>

  <kind id="Pollution" label="Pollution Levels" singular="Pollution Level"
        file="gamedata/pollution.txt" all-optional="yes" key="name" x-slot="28">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Phase" label="Phase" type="list" implied="yes">
      <item type="record" record="Pollution-Phase"/>
    </field>
  </kind>

  <record id="GlobalWarming-ChangeTypeProbability" all-optional="yes" braceless="two-items">
    <field id="POLLUTION_TILE_DESERT" label="Pollution tile desert" type="real" default="-1.0"
           x-stray="yes"/>
    <field id="POLLUTION_TILE_FOREST" label="Pollution tile forest" type="real" default="-1.0"/>
    <field id="POLLUTION_TILE_GLACIER" label="Pollution tile glacier" type="real" default="-1.0"/>
    <field id="POLLUTION_TILE_GRASSLAND" label="Pollution tile grassland" type="real"
           default="-1.0"/>
    <field id="POLLUTION_TILE_HILL" label="Pollution tile hill" type="real" default="-1.0"/>
    <field id="POLLUTION_TILE_JUNGLE" label="Pollution tile jungle" type="real" default="-1.0"/>
    <field id="POLLUTION_TILE_MOUNTAIN" label="Pollution tile mountain" type="real" default="-1.0"/>
    <field id="POLLUTION_TILE_BROWN_HILL" label="Pollution tile brown hill" type="real"
           default="-1.0"/>
    <field id="POLLUTION_TILE_BROWN_MOUNTAIN" label="Pollution tile brown mountain" type="real"
           default="-1.0"/>
    <field id="POLLUTION_TILE_WHITE_HILL" label="Pollution tile white hill" type="real"
           default="-1.0"/>
    <field id="POLLUTION_TILE_WHITE_MOUNTAIN" label="Pollution tile white mountain" type="real"
           default="-1.0"/>
    <field id="POLLUTION_TILE_PLAINS" label="Pollution tile plains" type="real" default="-1.0"/>
    <field id="POLLUTION_TILE_SWAMP" label="Pollution tile swamp" type="real" default="-1.0"/>
    <field id="POLLUTION_TILE_TUNDRA" label="Pollution tile tundra" type="real" default="-1.0"/>
    <field id="POLLUTION_TILE_TO_PLAINS" label="Pollution tile to plains" type="boolean"
           default="false"/>
    <field id="POLLUTION_TILE_TO_JUNGLE" label="Pollution tile to jungle" type="boolean"
           default="false"/>
    <field id="POLLUTION_TILE_TO_TUNDRA" label="Pollution tile to tundra" type="boolean"
           default="false"/>
    <field id="POLLUTION_TILE_TO_FOREST" label="Pollution tile to forest" type="boolean"
           default="false"/>
    <field id="POLLUTION_TILE_TO_DESERT" label="Pollution tile to desert" type="boolean"
           default="false"/>
    <field id="POLLUTION_TILE_TO_SWAMP" label="Pollution tile to swamp" type="boolean"
           default="false"/>
    <field id="POLLUTION_TILE_TO_MOUNTAIN" label="Pollution tile to mountain" type="boolean"
           default="false"/>
    <field id="POLLUTION_TILE_TO_BROWN_HILL" label="Pollution tile to brown hill" type="boolean"
           default="false"/>
    <field id="POLLUTION_TILE_TO_BROWN_MOUNTAIN" label="Pollution tile to brown mountain"
           type="boolean" default="false"/>
    <field id="POLLUTION_TILE_TO_WHITE_HILL" label="Pollution tile to white hill" type="boolean"
           default="false"/>
    <field id="POLLUTION_TILE_TO_WHITE_MOUNTAIN" label="Pollution tile to white mountain"
           type="boolean" default="false"/>
    <field id="POLLUTION_TILE_TO_GRASSLAND" label="Pollution tile to grassland" type="boolean"
           default="false"/>
    <field id="POLLUTION_TILE_TO_OCEAN" label="Pollution tile to ocean" type="boolean"
           default="false"/>
    <field id="FromType" label="From type" type="reference" to="Terrain"/>
    <field id="ToType" label="To type" type="reference" to="Terrain"/>
    <field id="Probability" label="Probability" type="real"/>
  </record>

  <kind id="GlobalWarming" label="Global Warming" singular="Global Warming" file="gamedata/gw.txt"
        all-optional="yes" key="name" x-slot="29">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="ChangeTypeProbability" label="Change type probability" type="list" implied="yes">
      <item type="record" record="GlobalWarming-ChangeTypeProbability"/>
    </field>
    <field id="PollutionNextToOcean" label="Pollution next to ocean" type="integer" optional="no"
           alias="POLLUTION_NEXT_TO_OCEAN"/>
    <field id="PollutionNeighbourBonus" label="Pollution neighbour bonus" type="integer"
           optional="no" alias="POLLUTION_NEIGHBOUR_BONUS"/>
    <field id="PollutionMaxBonus" label="Pollution max bonus" type="integer" optional="no"
           alias="POLLUTION_MAX_BONUS"/>
  </kind>

  <kind id="Civilisation" label="Civilisations" singular="Civilisation"
        file="gamedata/civilisation.txt" all-optional="yes" key="name" category="CityStyle"
        x-slot="36" x-prefix="CIV_" help="The peoples to play. The first is the barbarians.">
    <field id="name" label="ID" type="text" optional="no"/>
    <group label="Names">
      <field id="SingularCivName" label="Adjective" type="reference" to="String" x-stray="yes"
             optional="no" alias="CIV_SINGULAR"
             help="The ID of a string, such as that for “Roman”."/>
      <field id="PluralCivName" label="People" type="reference" to="String" optional="no"
             alias="CIV_PLURAL" help="The ID of a string, such as that for “Romans”."/>
      <field id="CountryName" label="Country" type="reference" to="String" optional="no"
             alias="CIV_COUNTRY" help="The ID of a string, such as that for “Rome”."/>
      <field id="LeaderNameMale" label="Male leader" type="reference" to="String" optional="no"
             alias="CIV_LEADER_NAME" help="The ID of a string."/>
      <field id="LeaderNameFemale" label="Female leader" type="reference" to="String"
             optional="no" alias="CIV_LEADER_NAME_FEMALE" help="The ID of a string."/>
      <field id="CityName" label="City names" type="list" x-most="500" runs-on="yes"
             alias="CIV_CITY_NAME" help="The IDs of up to 500 strings.">
        <item type="reference" to="String"/>
      </field>
    </group>
    <group label="Leaders">
      <field id="EmissaryPhotoMale" label="Emissary photo male" type="reference" to="String"
             optional="no" alias="CIV_EMISSARY_PHOTO"/>
      <field id="EmissaryPhotoFemale" label="Emissary photo female" type="reference" to="String"
             help="Without it, the male one serves."/>
      <field id="PersonalityDescription" label="Personality description" type="reference"
             to="String" optional="no" alias="CIV_PERSONALITY_DESCRIPTION"/>
      <field id="PersonalityMale" label="Personality of the male leader" type="reference"
             to="Personality" alias="CIV_PERSONALITY_MALE"/>
      <field id="PersonalityFemale" label="Personality of the female leader" type="reference"
             to="Personality" alias="CIV_PERSONALITY_FEMALE"/>
    </group>
    <group label="Presentation">
      <field id="Parchment" label="Parchment" type="integer" default="0" alias="CIV_PARCHMENT"/>
      <field id="Capital" label="Capital" type="integer" default="0"/>
      <field id="IsCapital" label="Is capital" type="boolean" default="false"
             alias="CITY_IS_CAPITAL"/>
      <field id="CityStyle" label="City style" type="reference" to="CityStyle"
             alias="CIV_CITY_STYLE" help="How its cities look. It is also its culture."/>
      <field id="NationUnitFlag" label="Flag" type="reference" to="MapIcon"
             help="The map icon on its units."/>
    </group>
    <group label="Bonuses">
      <field id="HappyInc" label="Happiness" type="integer" default="0"/>
      <field id="ProductionBonus" label="Production bonus" type="integer" default="0"/>
      <field id="FoodBonus" label="Food bonus" type="integer" default="0"/>
      <field id="CommerceBonus" label="Commerce bonus" type="integer" default="0"/>
      <field id="ScienceBonus" label="Science bonus" type="integer" default="0"/>
      <field id="IncreaseBoatMovement" label="Movement for ships" type="integer" default="0"/>
      <field id="IncreaseHp" label="Hit points for units" type="integer" default="0"/>
      <field id="OffenseBonusLand" label="Attack bonus against land units" type="real"/>
      <field id="OffenseBonusWater" label="Attack bonus against ships" type="real"/>
      <field id="OffenseBonusAir" label="Attack bonus against aircraft" type="real"/>
      <field id="LowerCrime" label="Lower crime" type="real"/>
      <field id="LowerPeaceMovement" label="Lower peace movement" type="real"/>
      <field id="GoldPerCitizen" label="Gold per citizen" type="integer"/>
      <field id="SciencePerPop" label="Science per citizen" type="real"/>
      <field id="ReduceReadinessCost" label="Reduce readiness cost" type="integer"/>
      <field id="GoldPerWaterTradeRoute" label="Gold per water trade route" type="integer"/>
      <field id="GoldPerTelevision" label="Gold per television" type="integer"/>
      <field id="GoldPerInternationalTradeRoute" label="Gold per international trade route"
             type="integer"/>
      <field id="AllBoatsDeepWater" label="All ships cross deep water" type="boolean"
             default="false"/>
      <field id="DecreaseMaintenance" label="Lowers upkeep" type="integer"/>
      <field id="PreventConversion" label="Prevent conversion" type="boolean" default="false"/>
      <field id="ProtectFromBarbarians" label="Protects from barbarians" type="boolean"
             default="false"/>
      <field id="PollutionPercent" label="Pollution percent" type="real"/>
      <field id="PollutionAmount" label="Pollution amount" type="real"/>
    </group>
  </kind>

  <record id="Wonder-BuildingFeat" all-optional="yes">
    <field id="Building" label="Building" type="reference" to="Building" x-stray="yes"/>
    <field id="Num" label="Number" type="integer"/>
    <field id="PercentCities" label="Share of cities" type="integer" help="In per cent."/>
  </record>

  <record id="Wonder-BuildingGold" all-optional="yes">
    <field id="Building" label="Building" type="reference" to="Building" x-stray="yes"/>
    <field id="Gold" label="Gold" type="integer"/>
  </record>

  <record id="Wonder" all-optional="yes">
    <group label="Costs">
      <field id="ProductionCost" label="Cost" type="integer" x-stray="yes" optional="no"
             help="The production that it takes to build."/>
    </group>
    <group label="Requirements">
      <field id="EnableAdvance" label="Enabled by" type="reference" to="Advance" pinned="yes"
             tree="needs"
             help="The advance that makes it available. Without one, it is available from the start."/>
      <field id="ObsoleteAdvance" label="Made obsolete by" type="list" x-most="5" tree="ended-by"
             help="Knowing one of these advances ends it.">
        <item type="reference" to="Advance"/>
      </field>
      <field id="PrerequisiteBuilding" label="Needs buildings" type="list"
             help="The city must have these first.">
        <item type="reference" to="Building"/>
      </field>
      <field id="CultureOnly" label="Only for cultures" type="list"
             help="The player’s civilisation must have one of these city styles.">
        <item type="reference" to="CityStyle"/>
      </field>
      <field id="GovernmentType" label="Needs government" type="list"
             help="The player must have one of these governments.">
        <item type="reference" to="Government"/>
      </field>
      <field id="ObsoleteGovernmentType" label="Obsolete government type" type="list">
        <item type="reference" to="Government"/>
      </field>
      <field id="CityStyleOnly" label="Only for city styles" type="list"
             help="The city must have one of these styles.">
        <item type="reference" to="CityStyle"/>
      </field>
      <field id="NeedsCityGood" label="Needs one of the goods" type="list"
             help="The city must have or buy one of these.">
        <item type="reference" to="Resource"/>
      </field>
      <field id="NeedsCityGoodAll" label="Needs all of the goods" type="list"
             help="The city must have or buy all of these.">
        <item type="reference" to="Resource"/>
      </field>
      <field id="NeedsCityGoodAnyCity" label="Needs goods in any city" type="list">
        <item type="reference" to="Resource"/>
      </field>
      <field id="CivilisationOnly" label="Only for civilisations" type="list">
        <item type="reference" to="Civilisation"/>
      </field>
      <field id="NeedsFeatToBuild" label="Needs feats" type="list">
        <item type="reference" to="Feat"/>
      </field>
      <field id="NeedsAnyPlayerFeatToBuild" label="Needs feats of any player" type="list">
        <item type="reference" to="Feat"/>
      </field>
      <field id="OnePerCiv" label="One per civilisation" type="boolean" default="false"/>
      <field id="CantBuildInSea" label="Not in sea cities" type="boolean" default="false"/>
      <field id="CantBuildOnLand" label="Not in land cities" type="boolean" default="false"/>
      <field id="CoastalBuilding" label="Only on the coast" type="boolean" default="false"/>
      <field id="ConflictsWithBuilding" label="Conflicts with" type="reference" to="Building"/>
      <field id="ExcludedByBuilding" label="Excluded by buildings" type="list">
        <item type="reference" to="Building"/>
      </field>
      <field id="ExcludedByWonder" label="Excluded by wonders" type="list">
        <item type="reference" to="Wonder"/>
      </field>
    </group>
    <group label="Presentation">
      <field id="DefaultIcon" label="Icon" type="reference" to="Icon" pinned="yes"
             help="The record that names its pictures and its sections in the Great Library."/>
      <field id="Movie" label="Film" type="reference" to="WonderMovie"
             help="It plays when the wonder is finished."/>
      <field id="Description" label="Description" type="reference" to="String" optional="no"
             help="The ID of the string that describes it."/>
      <field id="ShowOnMap" label="Shown on the map as" type="list">
        <item type="reference" to="TerrainImprovement"/>
      </field>
      <field id="ShowOnMapRadius" label="Show on map radius" type="list">
        <item type="reference" to="TerrainImprovement"/>
      </field>
      <field id="ShowCityIconTop" label="Show city icon top" type="reference" to="MapIcon"/>
      <field id="ShowCityIconBottom" label="Show city icon bottom" type="reference" to="MapIcon"/>
      <field id="IsReligionIcon" label="Is religion icon" type="reference" to="MapIcon"/>
      <field id="GLHidden" label="Hidden in the library" type="boolean" default="false"
             help="Keeps it out of the Great Library’s lists."/>
    </group>
    <group label="Pollution and Energy">
      <field id="PollutersToParks" label="Polluters to parks" type="integer"/>
      <field id="EnableParkRangers" label="Enable park rangers" type="boolean" default="false"/>
      <field id="ReduceWorldPollution" label="Reduce world pollution" type="integer"/>
      <field id="NoPollutionUnhappiness" label="No pollution unhappiness" type="boolean"
             default="false"/>
      <field id="PollutionPercent" label="Pollution percent" type="real"/>
      <field id="PollutionAmount" label="Pollution amount" type="real"/>
      <field id="EnergyHunger" label="Energy used" type="integer"/>
      <field id="ProducesEnergy" label="Energy produced" type="integer"/>
      <field id="EnergyHungerPerPop" label="Energy used per citizen" type="integer"/>
      <field id="ProducesEnergyPerPop" label="Energy produced per citizen" type="integer"/>
    </group>
    <group label="Buildings">
      <field id="IncreaseCathedrals" label="Increase cathedrals" type="integer"/>
      <field id="IncreaseBrokerages" label="Increase brokerages" type="integer"/>
      <field id="BuildingFeat" label="Building feat" type="record" record="Wonder-BuildingFeat"/>
      <field id="BuildingGold" label="Building gold" type="record" record="Wonder-BuildingGold"/>
      <field id="BuildingEverywhere" label="Building in every city" type="reference" to="Building"/>
      <field id="ActualBuildingEverywhere" label="Actual building everywhere" type="reference"
             to="Building"/>
      <field id="BuildingEffectEverywhere" label="Building effect everywhere" type="reference"
             to="Building"/>
      <field id="BuildingAnywhere" label="Building anywhere" type="list">
        <item type="reference" to="Building"/>
      </field>
      <field id="GoldPerBuildingAnywhere" label="Gold per building anywhere" type="integer"/>
    </group>
    <group label="Economy">
      <field id="EnablesGood" label="Provides goods" type="list">
        <item type="reference" to="Resource"/>
      </field>
      <field id="IncKnowledgePercent" label="Science bonus" type="integer" unit="%"/>
      <field id="IncConvertedCitiesFeePercent" label="Increase converted cities fee percent"
             type="integer" unit="%"/>
      <field id="GoldPerWaterTradeRoute" label="Gold per water trade route" type="integer"/>
      <field id="GoldPerTelevision" label="Gold per television" type="integer"/>
      <field id="GoldPerInternationalTradeRoute" label="Gold per international trade route"
             type="integer"/>
      <field id="FreeTradeRoutes" label="Free trade routes" type="boolean" default="false"/>
      <field id="DecreaseMaintenance" label="Lowers upkeep" type="integer"/>
      <field id="RandomAdvanceChance" label="Random advance chance" type="integer"/>
      <field id="MultiplyTradeRoutes" label="Multiply trade routes" type="integer"/>
      <field id="IncreaseScientists" label="Bonus for scientists" type="integer"/>
      <field id="OtherCivRandomAdvanceChance" label="Other civilisation random advance chance"
             type="integer"/>
      <field id="IncreaseProduction" label="Production bonus" type="integer"/>
      <field id="BonusGold" label="Bonus gold" type="integer"/>
      <field id="IncreaseFoodAllCities" label="Food bonus in all cities" type="integer"/>
      <field id="IncreaseSpecialists" label="Bonus for specialists" type="integer"/>
    </group>
    <group label="Happiness">
      <field id="DecCrimePercent" label="Lowers crime" type="integer" unit="%"/>
      <field id="DecEmpireSize" label="Lowers unhappiness from distance" type="integer"/>
      <field id="IncHappinessEmpire" label="Happiness in all cities" type="integer"/>
      <field id="ReformCities" label="Reform cities" type="boolean" default="false"/>
      <field id="AllCitizensContent" label="All citizens are content" type="boolean"
             default="false"/>
      <field id="TemporaryFullHappiness" label="Temporary full happiness" type="integer"/>
      <field id="RevoltingCitiesJoinPlayer" label="Revolting cities join player" type="boolean"
             default="false"/>
      <field id="TooManyCitiesThresholdModifier" label="Too many cities threshold modifier"
             type="integer"/>
      <field id="TooManyCitiesCoefficientModifier" label="Too many cities coefficient modifier"
             type="real"/>
      <field id="RiotLevelModifier" label="Riot level modifier" type="integer"/>
      <field id="OtherPlayerRiotLevelModifier" label="Other player riot level modifier"
             type="integer"/>
    </group>
    <group label="Military">
      <field id="ReduceReadinessCost" label="Reduce readiness cost" type="integer"/>
      <field id="GlobalRadar" label="Reveals the world" type="boolean" default="false"/>
      <field id="ProtectFromBiologicalWarfare" label="Protect from biological warfare"
             type="boolean" default="false"/>
      <field id="EliminateNukes" label="Eliminate nukes" type="boolean" default="false"/>
      <field id="AllBoatsDeepWater" label="All ships cross deep water" type="boolean"
             default="false"/>
      <field id="IncreaseBoatMovement" label="Movement for ships" type="integer"/>
      <field id="IncreaseHp" label="Hit points for units" type="integer"/>
      <field id="ForcefieldEverywhere" label="Forcefield everywhere" type="boolean"
             default="false"/>
      <field id="EnablesPunativeAirstrikes" label="Enables punitive airstrikes" type="boolean"
             default="false"/>
      <field id="ProtectFromBarbarians" label="Protects from barbarians" type="boolean"
             default="false"/>
    </group>
    <group label="Diplomacy and Special">
      <field id="SquaredBorderRadius" label="Border radius, squared" type="integer"/>
      <field id="IntBorderRadius" label="Border radius" type="integer"/>
      <field id="IsHolyCity" label="Is holy city" type="boolean" default="false"/>
      <field id="EmbassiesEverywhere" label="Embassies everywhere" type="boolean" default="false"/>
      <field id="CloseEmbassies" label="Close embassies" type="boolean" default="false"/>
      <field id="FreeSlaves" label="Free slaves" type="boolean" default="false"/>
      <field id="ProhibitSlavers" label="Prohibit slavers" type="boolean" default="false"/>
      <field id="SpiesEverywhere" label="Spies everywhere" type="boolean" default="false"/>
      <field id="EmbassiesEverywhereEvenAtWar" label="Embassies everywhere, even at war"
             type="boolean" default="false"/>
      <field id="IncreaseRegard" label="Regard of other players" type="integer"/>
      <field id="PreventConversion" label="Prevent conversion" type="boolean" default="false"/>
      <field id="StartGaiaController" label="Starts the Gaia controller" type="boolean"
             default="false"/>
    </group>
  </record>

  <kind id="Wonder" label="Wonders" singular="Wonder" file="gamedata/Wonder.txt" key="name"
        external="DisplayName" summary="ProductionCost" group-by="era" x-slot="22"
        x-prefix="WONDER_" x-library="WONDERS"
        help="Buildings that only one city in the world can have. The game has room for 64.">
    <field id="name" label="ID" type="text" optional="no"/>
    <include record="name"/>
    <include record="Wonder"/>
    <include record="governments"/>
    <link label="In the AI’s lists" from="WonderBuildList.Wonder" pinned="yes"/>
  </kind>

  <kind id="Risk" label="Barbarian Risks" singular="Barbarian Risk" file="gamedata/risks.txt"
        all-optional="yes" key="name" x-slot="40">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="HutChanceBarbarian" label="Hut chance barbarian" type="real" x-stray="yes"
           optional="no" alias="BARBARIAN_HUT_CHANCE"/>
    <field id="HutChanceAdvance" label="Hut chance advance" type="real" optional="no"
           alias="ADVANCE_HUT_CHANCE"/>
    <field id="HutChanceUnit" label="Hut chance unit" type="real" optional="no"
           alias="UNIT_HUT_CHANCE"/>
    <field id="HutChanceCity" label="Hut chance city" type="real" optional="no"
           alias="CITY_HUT_CHANCE"/>
    <field id="HutChanceSettler" label="Hut chance settler" type="real" optional="no"
           alias="SETTLER_HUT_CHANCE"/>
    <field id="HutChanceGold" label="Hut chance gold" type="real" optional="no"
           alias="GOLD_HUT_CHANCE"/>
    <field id="HutMaxBarbarians" label="Hut max barbarians" type="integer" optional="no"
           alias="MAX_HUT_BARBARIANS"/>
    <field id="HutMaxAdvancePrerequisites" label="Hut max advance prerequisites" type="integer"
           optional="no" alias="MAX_HUT_ADVANCE_PREREQUISITES"/>
    <field id="HutMaxUnitPrerequisites" label="Hut max unit prerequisites" type="integer"
           optional="no" alias="MAX_UNIT_PREREQUISITES"/>
    <field id="HutMaxGold" label="Hut max gold" type="integer" optional="no" alias="MAX_HUT_GOLD"/>
    <field id="HutMinGold" label="Hut min gold" type="integer" optional="no" alias="MIN_HUT_GOLD"/>
    <field id="BarbarianChance" label="Barbarian chance" type="real" optional="no"
           alias="BARBARIAN_CHANCE"/>
    <field id="BarbarianUnitRankMax" label="Barbarian unit rank max" type="integer" optional="no"
           alias="BARBARIAN_RANK_MAX"/>
    <field id="BarbarianUnitRankMin" label="Barbarian unit rank min" type="integer" optional="no"
           alias="BARBARIAN_RANK_MIN"/>
    <field id="MaxSpontaniousBarbarians" label="Max spontanious barbarians" type="integer"
           optional="no" alias="MAX_SPONTANEOUS_BARBARIANS"/>
    <field id="BarbarianFirstTurn" label="Barbarian first turn" type="integer" optional="no"
           alias="FIRST_BARBARIAN_TURN"/>
    <field id="BarbarianLastTurn" label="Barbarian last turn" type="integer" optional="no"
           alias="LAST_BARBARIAN_TURN"/>
    <field id="BarbarianMinimumDistance" label="Barbarian minimum distance" type="integer"
           optional="no" alias="MINIMUM_BARBARIAN_DISTANCE"/>
  </kind>

  <record id="Map-Settings" all-optional="yes" braceless="values">
    <field id="NumContinents" label="Number continents" type="real" default="0" x-stray="yes"
           alias="MAP_NUM_CONTINENTS"/>
    <field id="MinWidth" label="Min width" type="real" default="0" alias="MAP_MIN_WIDTH"/>
    <field id="MinHeight" label="Min height" type="real" default="0" alias="MAP_MIN_HEIGHT"/>
    <field id="MaxWidth" label="Max width" type="real" default="0" alias="MAP_MAX_WIDTH"/>
    <field id="MaxHeight" label="Max height" type="real" default="0" alias="MAP_MAX_HEIGHT"/>
    <field id="BumpSize" label="Bump size" type="real" default="0" alias="MAP_BUMP_SIZE"/>
    <field id="MinSubcontinents" label="Min subcontinents" type="real" default="0"
           alias="MAP_MIN_SUBCONTINENTS"/>
    <field id="MaxSubcontinents" label="Max subcontinents" type="real" default="0"
           alias="MAP_MAX_SUBCONTINENTS"/>
    <field id="SubcontinentSize" label="Subcontinent size" type="real" default="0"
           alias="MAP_SUBCONTINENT_SIZE"/>
    <field id="SubcontinentHeight" label="Subcontinent height" type="real" default="0"
           alias="MAP_SUBCONTINENT_HEIGHT"/>
    <field id="BorderSize" label="Border size" type="real" default="0" alias="MAP_BORDER_SIZE"/>
    <field id="FaultLines" label="Fault lines" type="real" default="0" alias="MAP_FAULT_LINES"/>
    <field id="FaultLength" label="Fault length" type="real" default="0" alias="MAP_FAULT_LENGTH"/>
    <field id="NSBorderSize" label="NS border size" type="real" default="0"
           alias="MAP_NS_BORDER_SIZE"/>
  </record>

  <kind id="Map" label="Map Shapes" singular="Map Shape" file="gamedata/map.txt"
        all-optional="yes" x-slot="46">
    <field id="Settings" label="Settings" type="list" implied="yes">
      <item type="record" record="Map-Settings"/>
    </field>
    <field id="Width" label="Width" type="integer" optional="no"/>
    <field id="Height" label="Height" type="integer" optional="no"/>
    <field id="CityLimitModifyer" label="City limit modifier" type="real" default="1.0"/>
  </kind>

  <kind id="Order" label="Orders" singular="Order" file="gamedata/Orders.txt" all-optional="yes"
        key="name" x-slot="45" x-prefix="ORDER_" x-library="ORDERS">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Gold" label="Gold" type="integer" x-stray="yes" optional="no"/>
    <field id="Move" label="Move" type="integer" optional="no"/>
    <field id="EventName" label="Event name" type="text" optional="no"/>
    <field id="LocalizedName" label="Localized name" type="reference" to="String" optional="no"/>
    <field id="StatusText" label="Status text" type="reference" to="String" optional="no"/>
    <field id="TargetPretest" label="Target pretest" type="list">
      <item type="choice" choices="TargetPretest"/>
    </field>
    <field id="UnitPretest_None" label="Unit pretest none" type="boolean" default="false"/>
    <field id="UnitPretest_CanAttack" label="Unit pretest can attack" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanEntrench" label="Unit pretest can entrench" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanSueFranchise" label="Unit pretest can sue franchise" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanSue" label="Unit pretest can sue" type="boolean" default="false"/>
    <field id="UnitPretest_CanCreateFranchise" label="Unit pretest can create franchise"
           type="boolean" default="false"/>
    <field id="UnitPretest_CanInvestigateCity" label="Unit pretest can investigate city"
           type="boolean" default="false"/>
    <field id="UnitPretest_CanBombard" label="Unit pretest can bombard" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanSettle" label="Unit pretest can settle" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanStealTechnology" label="Unit pretest can steal technology"
           type="boolean" default="false"/>
    <field id="UnitPretest_CanInciteRevolution" label="Unit pretest can incite revolution"
           type="boolean" default="false"/>
    <field id="UnitPretest_CanAssassinateRuler" label="Unit pretest can assassinate ruler"
           type="boolean" default="false"/>
    <field id="UnitPretest_CanExpel" label="Unit pretest can expel" type="boolean" default="false"/>
    <field id="UnitPretest_EstablishEmbassy" label="Unit pretest establish embassy" type="boolean"
           default="false"/>
    <field id="UnitPretest_ThrowParty" label="Unit pretest throw party" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanCauseUnhappiness" label="Unit pretest can cause unhappiness"
           type="boolean" default="false"/>
    <field id="UnitPretest_CanPlantNuke" label="Unit pretest can plant nuke" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanSlaveRaid" label="Unit pretest can slave raid" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanEnslaveSettler" label="Unit pretest can enslave settler"
           type="boolean" default="false"/>
    <field id="UnitPretest_CanUndergroundRailway" label="Unit pretest can underground railway"
           type="boolean" default="false"/>
    <field id="UnitPretest_CanInciteUprising" label="Unit pretest can incite uprising"
           type="boolean" default="false"/>
    <field id="UnitPretest_CanBioTerror" label="Unit pretest can bio terror" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanPlague" label="Unit pretest can plague" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanNanoInfect" label="Unit pretest can nano infect" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanConvertCity" label="Unit pretest can convert city" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanReformCity" label="Unit pretest can reform city" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanSellIndulgences" label="Unit pretest can sell indulgences"
           type="boolean" default="false"/>
    <field id="UnitPretest_CanFaithHeal" label="Unit pretest can faith heal" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanSoothsay" label="Unit pretest can soothsay" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanCreatePark" label="Unit pretest can create park" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanPillage" label="Unit pretest can pillage" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanInjoin" label="Unit pretest can enjoin" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanInterceptTrade" label="Unit pretest can intercept trade"
           type="boolean" default="false"/>
    <field id="UnitPretest_CanAdvertise" label="Unit pretest can advertise" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanNukeCity" label="Unit pretest can nuke city" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanTransport" label="Unit pretest can transport" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanBeTransported" label="Unit pretest can be transported"
           type="boolean" default="false"/>
    <field id="UnitPretest_CanLaunch" label="Unit pretest can launch" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanTarget" label="Unit pretest can target" type="boolean"
           default="false"/>
    <field id="UnitPretest_NoFuelThenCrash" label="Unit pretest no fuel then crash" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanParadrop" label="Unit pretest can paradrop" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanAirlift" label="Unit pretest can airlift" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanRebase" label="Unit pretest can rebase" type="boolean"
           default="false"/>
    <field id="UnitPretest_CanUpgrade" label="Unit pretest can upgrade" type="boolean"
           default="false"/>
    <field id="UnitPretest_Invalid" label="Unit pretest invalid" type="boolean" default="false"/>
    <field id="Range" label="Range" type="integer"/>
    <field id="IsTeleport" label="Is teleport" type="boolean" default="false"/>
    <field id="IsTarget" label="Is target" type="boolean" default="false"/>
    <field id="GLHidden" label="GL hidden" type="boolean" default="false"/>
    <field id="CPIcon" label="CP icon" type="text" optional="no"/>
    <field id="DefaultIcon" label="Default icon" type="reference" to="Icon"/>
    <field id="ButtonLocation" label="Button location" type="integer" optional="no"/>
    <field id="Cursor" label="Cursor" type="integer" optional="no"/>
    <field id="InvalidCursor" label="Invalid cursor" type="integer" optional="no"/>
    <field id="FailSound" label="Fail sound" type="reference" to="Sound"/>
    <field id="Sound" label="Sound" type="reference" to="Sound"/>
  </kind>

  <record id="Feat-BuildingFeat" all-optional="yes">
    <field id="Building" label="Building" type="reference" to="Building" x-stray="yes"/>
    <field id="Num" label="Number" type="integer"/>
    <field id="PercentCities" label="Share of cities" type="integer" help="In per cent."/>
  </record>

  <record id="Feat-InfrastructureFeat" all-optional="yes">
    <field id="TileImp" label="Tile improvement" type="reference" to="TerrainImprovement"
           x-stray="yes"/>
    <field id="Num" label="Number" type="integer"/>
  </record>

  <record id="Feat" all-optional="yes">
    <group label="Effects">
      <field id="Duration" label="Duration" type="integer" x-stray="yes" optional="no"
             help="How many turns its effect lasts."/>
      <field id="EffectBoatMovement" label="Movement for ships" type="integer"/>
      <field id="EffectCityDefenseBonus" label="City defence bonus" type="integer"/>
      <field id="EffectReduceCityWalls" label="Weakens enemy walls" type="integer"/>
      <field id="EffectIncreaseCityVision" label="Sight for cities" type="integer"/>
      <field id="EffectIncreaseProduction" label="Production bonus" type="integer"/>
      <field id="EffectIncreaseCommerce" label="Commerce bonus" type="integer"/>
      <field id="EffectIncreaseHappiness" label="Happiness" type="integer"/>
      <field id="EffectEliminateDistancePenalty" label="Lowers unhappiness from distance"
             type="integer"/>
      <field id="EffectIncreaseBoatVision" label="Sight for ships" type="integer"/>
      <field id="EffectIncreaseScience" label="Science bonus" type="integer"/>
      <field id="EffectGiveMaps" label="Reveals the map" type="boolean" default="false"/>
      <field id="EffectIncreaseHitPoints" label="Hit points for units" type="integer"/>
      <field id="EffectScriptedTurn" label="Script for each turn" type="text"/>
      <field id="EffectScriptedCity" label="Script for each city" type="text"/>
      <field id="GrantAdvance" label="Grant advance" type="list">
        <item type="reference" to="Advance"/>
      </field>
    </group>
    <group label="Achieved By">
      <field id="Building" label="Building" type="record" record="Feat-BuildingFeat"/>
      <field id="MinimumSizeOfCiv" label="Least size of civilisation" type="integer"/>
      <field id="TileImp" label="Tile improvement" type="record" record="Feat-InfrastructureFeat"/>
    </group>
    <group label="Presentation">
      <field id="Description" label="Description" type="reference" to="String" optional="no"
             help="The ID of the string that describes it."/>
      <field id="SlicMessage" label="Script message" type="text"
             help="The SLIC message for the player who achieves it."/>
    </group>
    <group label="Excluded or Ended By">
      <field id="ExcludeAdvance" label="Exclude advance" type="list">
        <item type="reference" to="Advance"/>
      </field>
      <field id="ExcludeWonder" label="Exclude wonder" type="list">
        <item type="reference" to="Wonder"/>
      </field>
      <field id="ExcludeFeat" label="Exclude feat" type="list">
        <item type="reference" to="Feat"/>
      </field>
      <field id="ExcludeFunction" label="Exclude function" type="text"/>
      <field id="CancelAdvance" label="Cancel advance" type="list">
        <item type="reference" to="Advance"/>
      </field>
      <field id="CancelWonder" label="Cancel wonder" type="list">
        <item type="reference" to="Wonder"/>
      </field>
      <field id="CancelFeat" label="Cancel feat" type="list">
        <item type="reference" to="Feat"/>
      </field>
      <field id="CancelFunction" label="Cancel function" type="text"/>
    </group>
  </record>

  <kind id="Feat" label="Feats" singular="Feat" file="gamedata/feat.txt" key="name"
        external="DisplayName" summary="Duration" x-slot="62" x-prefix="FEAT_"
        help="Achievements that give a bonus for some turns.">
    <field id="name" label="ID" type="text" optional="no"/>
    <include record="name"/>
    <include record="Feat"/>
    <include record="governments"/>
  </kind>

  <kind id="EndGameObject" label="Endgame Objects" singular="Endgame Object"
        file="gamedata/EndGameObjects.txt" all-optional="yes" key="name" x-slot="63"
        x-prefix="ENDGAME_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Wonder" label="Wonder" type="reference" to="Wonder"/>
    <field id="Building" label="Building" type="reference" to="Building"/>
    <field id="TerrainImprovement" label="Terrain improvement" type="reference"
           to="TerrainImprovement"/>
    <field id="MinNeeded" label="Min needed" type="integer"/>
    <field id="MaxNeeded" label="Max needed" type="integer"/>
    <field id="IsSatellite" label="Is satellite" type="boolean" default="false"/>
    <field id="PowerSource" label="Power source" type="reference" to="EndGameObject"/>
    <field id="MinRadius" label="Min radius" type="integer"/>
    <field id="MaxRadius" label="Max radius" type="integer"/>
    <field id="MinCoverage" label="Min coverage" type="real"/>
    <field id="TurnsToActivate" label="Turns to activate" type="integer"/>
  </kind>

  <record id="Goal-ConnectionBoni" all-optional="yes" braceless="values">
    <field id="LandToCloseCityConnectionBonus" label="Land to close city connection bonus"
           type="integer" default="0" x-stray="yes"/>
    <field id="CloseCityConnectionBonus" label="Close city connection bonus" type="integer"
           default="0"/>
    <field id="SmallTargetEmpireBonus" label="Small target empire bonus" type="integer"
           default="0"/>
    <field id="SmallTargetEmpireSize" label="Small target empire size" type="integer" default="0"/>
    <field id="WeakestEnemyBonus" label="Weakest enemy bonus" type="integer" default="0"/>
    <field id="BarbarianBonus" label="Barbarian bonus" type="integer" default="0"/>
  </record>

  <kind id="Goal" label="Goals" singular="Goal" file="aidata/Goals.txt" all-optional="yes"
        key="name" x-slot="49" x-prefix="GOAL_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="NeedsEscort" label="Needs escort" type="boolean" default="false" x-stray="yes"/>
    <field id="IsSally" label="Is sally" type="boolean" default="false"/>
    <field id="AvoidWatchfulCity" label="Avoid watchful city" type="boolean" default="false"/>
    <field id="ExecuteIncrementally" label="Execute incrementally" type="boolean" default="false"/>
    <field id="NeverSatisfied" label="Never satisfied" type="boolean" default="false"/>
    <field id="RemoveWhenComplete" label="Remove when complete" type="boolean" default="false"/>
    <field id="RallyFirst" label="Rally first" type="boolean" default="false"/>
    <field id="NoTransport" label="No transport" type="boolean" default="false"/>
    <field id="UnGroupFirst" label="Un group first" type="boolean" default="false"/>
    <field id="NoRollback" label="No rollback" type="boolean" default="false"/>
    <field id="HasTransportersOrNoCoastalCities" label="Has transporters or no coastal cities"
           type="boolean" default="false"/>
    <field id="IsGlobalGoal" label="Is global goal" type="boolean" default="false"/>
    <field id="NeedsRoom" label="Needs room" type="boolean" default="false"/>
    <field id="InField" label="In field" type="boolean" default="false"/>
    <field id="IsGarrison" label="Is garrison" type="boolean" default="false"/>
    <field id="OnlyFortifiable" label="Only fortifiable" type="boolean" default="false"/>
    <field id="SquadClass" label="Squad class" type="list">
      <item type="choice" choices="SquadClass"/>
    </field>
    <field id="TargetType" label="Target type" type="list">
      <item type="choice" choices="TargetType"/>
    </field>
    <field id="TargetOwner" label="Target owner" type="list">
      <item type="choice" choices="TargetOwner"/>
    </field>
    <field id="Execute" label="Execute" type="reference" to="Order"/>
    <field id="ThreatBonus" label="Threat bonus" type="integer" optional="no"/>
    <field id="EnemyValueBonus" label="Enemy value bonus" type="integer" optional="no"/>
    <field id="AlliedValueBonus" label="Allied value bonus" type="integer" optional="no"/>
    <field id="PowerBonus" label="Power bonus" type="integer" optional="no"/>
    <field id="DistanceToHomeBonus" label="Distance to home bonus" type="integer" optional="no"/>
    <field id="DistanceToEnemyBonus" label="Distance to enemy bonus" type="integer" optional="no"/>
    <field id="InHomeTerritoryBonus" label="In home territory bonus" type="integer" default="0"/>
    <field id="NoOwnerTerritoryBonus" label="No owner territory bonus" type="integer" default="0"/>
    <field id="InEnemyTerritoryBonus" label="In enemy territory bonus" type="integer" default="0"/>
    <field id="WoundedArmyBonus" label="Wounded army bonus" type="integer" default="0"/>
    <field id="NotVisibleBonus" label="Not visible bonus" type="integer" default="0"/>
    <field id="InVisionRangeBonus" label="In vision range bonus" type="integer" default="0"/>
    <field id="NoBarbarianBonus" label="No barbarian bonus" type="integer" default="0"/>
    <field id="CanAttackBonus" label="Can attack bonus" type="integer" default="0"/>
    <field id="SlaveryProtectionBonus" label="Slavery protection bonus" type="integer" default="0"/>
    <field id="SmallCitySizeBonus" label="Small city size bonus" type="integer" default="0"/>
    <field id="GarrisonBonus" label="Garrison bonus" type="integer" default="0"/>
    <field id="ConnectionBoni" label="Connection bonuses" type="record"
           record="Goal-ConnectionBoni"/>
    <field id="ChokePointBonus" label="Choke point bonus" type="integer" optional="no"/>
    <field id="UnexploredBonus" label="Unexplored bonus" type="integer" optional="no"/>
    <field id="ObsoleteArmyBonus" label="Obsolete army bonus" type="integer" optional="no"/>
    <field id="TreaspassingArmyBonus" label="Treaspassing army bonus" type="integer" optional="no"/>
    <field id="ThreatenType" label="Threaten type" type="list">
      <item type="choice" choices="ThreatenType"/>
    </field>
    <field id="ThreatenBonus" label="Threaten bonus" type="integer" optional="no"/>
    <field id="ForceMatch" label="Force match" type="list">
      <item type="choice" choices="ForceMatch"/>
    </field>
    <field id="TargetProtectionWonder" label="Target protection wonder" type="reference"
           to="Wonder"/>
    <field id="SubGoal" label="Sub goal" type="reference" to="Goal"/>
  </kind>

  <record id="Personality-StrategyData" all-optional="yes" braceless="values">
    <field id="Strategy" label="Strategy" type="reference" to="Strategy" x-stray="yes"/>
    <field id="Priority" label="Priority" type="integer" default="0"/>
  </record>

  <kind id="Personality" label="Personalities" singular="Personality"
        file="aidata/personalities.txt" all-optional="yes" key="name" x-slot="61"
        x-prefix="PERSONALITY_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="DefaultStrategy" label="Default strategy" type="reference" to="Strategy"
           x-stray="yes"/>
    <field id="MaxIslandSize" label="Max island size" type="integer" default="100"/>
    <field id="IslandNationStrategy" label="Island nation strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="StartStrategy" label="Start strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="StartLowDefenceStrategy" label="Start low defence strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="StartHighDefenceStrategy" label="Start high defence strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="LastStartTurn" label="Last start turn" type="integer" default="75"/>
    <field id="DefenceNoneStrategy" label="Defence none strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="DefenceVeryLowStrategy" label="Defence very low strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="DefenceLowStrategy" label="Defence low strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="DefenceMediumStrategy" label="Defence medium strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="DefenceHighStrategy" label="Defence high strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="DefenceVeryHighStrategy" label="Defence very high strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="ExplorationStrategy" label="Exploration strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="ExpansionStrategy" label="Expansion strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="DiscoveryStrategy" label="Discovery strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="FullAttackStrategy" label="Full attack strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="BuildupStrengthStrategy" label="Buildup strength strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="SeigeCitiesStrategy" label="Siege cities strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="NuclearStrikeStrategy" label="Nuclear strike strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="MinimumNukesStrategy" label="Minimum nukes strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="LowNukesStrategy" label="Low nukes strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="AverageNukesStrategy" label="Average nukes strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="MaximumNukesStrategy" label="Maximum nukes strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="ReduceSettlers" label="Reduce settlers" type="boolean" default="false"/>
    <field id="CitiesOverLimit" label="Cities over limit" type="integer" default="0"/>
    <field id="OverCityLimitStrategy" label="Over city limit strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="NoRevolutionStrategy" label="No revolution strategy" type="record"
           record="Personality-StrategyData"/>
    <field id="Exploration" label="Exploration" type="list">
      <item type="choice" choices="Exploration"/>
    </field>
    <field id="Conquest" label="Conquest" type="list">
      <item type="choice" choices="Conquest"/>
    </field>
    <field id="Expansion" label="Expansion" type="list">
      <item type="choice" choices="Expansion"/>
    </field>
    <field id="Discovery" label="Discovery" type="list">
      <item type="choice" choices="Discovery"/>
    </field>
    <field id="Trustworthiness" label="Trustworthiness" type="list">
      <item type="choice" choices="Trustworthiness"/>
    </field>
    <field id="Alignment" label="Alignment" type="list">
      <item type="choice" choices="Alignment"/>
    </field>
    <field id="StrongGreeting" label="Strong greeting" type="reference" to="String" optional="no"/>
    <field id="WeakGreeting" label="Weak greeting" type="reference" to="String" optional="no"/>
    <field id="ThreatFollowThrough" label="Threat follow through" type="real" optional="no"/>
    <field id="Description" label="Description" type="reference" to="String" optional="no"/>
  </kind>

  <kind id="UnitBuildList" label="Unit Lists" singular="Unit List"
        file="aidata/UnitBuildLists.txt" all-optional="yes" key="name" x-slot="52"
        x-prefix="UNIT_BUILD_LIST_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Unit" label="Unit" type="list">
      <item type="reference" to="Unit"/>
    </field>
  </kind>

  <kind id="WonderBuildList" label="Wonder Lists" singular="Wonder List"
        file="aidata/WonderBuildLists.txt" all-optional="yes" key="name" x-slot="50"
        x-prefix="WONDER_BUILD_LIST_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Wonder" label="Wonder" type="list">
      <item type="reference" to="Wonder"/>
    </field>
  </kind>

  <kind id="BuildingBuildList" label="Building Lists" singular="Building List"
        file="aidata/BuildingBuildLists.txt" all-optional="yes" key="name" x-slot="51"
        x-prefix="BUILDING_BUILD_LIST_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Building" label="Building" type="list">
      <item type="reference" to="Building"/>
    </field>
  </kind>

  <kind id="ImprovementList" label="Improvement Lists" singular="Improvement List"
        file="aidata/ImprovementLists.txt" all-optional="yes" key="name" x-slot="53">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Improvement" label="Improvement" type="list">
      <item type="reference" to="TerrainImprovement"/>
    </field>
  </kind>

  <record id="Strategy-PopAssignmentElement" all-optional="yes">
    <field id="Specialists" label="Specialists" type="real" default="0" x-stray="yes"/>
    <field id="FarmerPercent" label="Farmer percent" type="real" default="0"/>
    <field id="LaborerPercent" label="Laborer percent" type="real" default="0"/>
    <field id="MerchantPercent" label="Merchant percent" type="real" default="0"/>
    <field id="EntertainerPercent" label="Entertainer percent" type="real" default="0"/>
    <field id="ScientistPercent" label="Scientist percent" type="real" default="0"/>
    <field id="Top" label="Top" type="real"/>
    <field id="Bottom" label="Bottom" type="real"/>
    <field id="ProductionCities" label="Production cities" type="boolean" default="false"/>
    <field id="GrowthCities" label="Growth cities" type="boolean" default="false"/>
    <field id="GoldCities" label="Gold cities" type="boolean" default="false"/>
    <field id="Default" label="Default" type="boolean" default="false"/>
  </record>

  <record id="Strategy-SliderElement" all-optional="yes">
    <field id="Delta" label="Delta" type="integer" default="0" x-stray="yes"/>
    <field id="Production" label="Production" type="boolean" default="false"/>
    <field id="Gold" label="Gold" type="boolean" default="false"/>
    <field id="Food" label="Food" type="boolean" default="false"/>
  </record>

  <record id="Strategy-GoalElement" all-optional="yes">
    <field id="Goal" label="Goal" type="reference" to="Goal" x-stray="yes"/>
    <field id="Priority" label="Priority" type="integer" default="0"/>
    <field id="MaxEval" label="Max eval" type="real" default="0"/>
    <field id="MaxExec" label="Max exec" type="real" default="0"/>
    <field id="ExecPerCity" label="Exec per city" type="boolean" default="false"/>
    <field id="EvalPerCity" label="Eval per city" type="boolean" default="false"/>
    <field id="PerCity" label="Per city" type="boolean" default="false"/>
  </record>

  <record id="Strategy-BuildListSequenceElement" all-optional="yes">
    <field id="Priority" label="Priority" type="integer" default="0" x-stray="yes"/>
    <field id="BuildListSequence" label="Build list sequence" type="reference"
           to="BuildListSequence"/>
    <field id="Top" label="Top" type="real"/>
    <field id="Bottom" label="Bottom" type="real"/>
    <field id="AllCities" label="All cities" type="boolean" default="false"/>
    <field id="ProductionCities" label="Production cities" type="boolean" default="false"/>
    <field id="GrowthCities" label="Growth cities" type="boolean" default="false"/>
    <field id="CommerceCities" label="Commerce cities" type="boolean" default="false"/>
    <field id="HappyCities" label="Happy cities" type="boolean" default="false"/>
    <field id="ThreatenedCities" label="Threatened cities" type="boolean" default="false"/>
    <field id="PowerCities" label="Power cities" type="boolean" default="false"/>
    <field id="Default" label="Default" type="boolean" default="false"/>
    <field id="Advice" label="Advice" type="reference" to="String"/>
    <field id="SmallCitiesMaxSize" label="Small cities max size" type="integer"/>
    <field id="MinNumUnits" label="Min number units" type="integer"/>
    <field id="MinNumCities" label="Min number cities" type="integer"/>
    <field id="MinTransporters" label="Min transporters" type="integer"/>
    <field id="BeforeMaxCitySize" label="Before max city size" type="integer"/>
    <field id="HasBuildingsThenStop" label="Has buildings then stop" type="reference"
           to="BuildingBuildList"/>
    <field id="MinPollution" label="Min pollution" type="integer"/>
    <field id="MaxRawHappiness" label="Max raw happiness" type="integer"/>
    <field id="CanBuildWonders" label="Can build wonders" type="boolean" default="false"/>
    <field id="NoUnits" label="No units" type="boolean" default="false"/>
  </record>

  <record id="Strategy-ForceMatch" all-optional="yes" braceless="values">
    <field id="AttackMatch" label="Attack match" type="real" default="0" x-stray="yes"/>
    <field id="DefenseMatch" label="Defence match" type="real" default="0"/>
    <field id="RangedMatch" label="Ranged match" type="real" default="0"/>
    <field id="BombardMatch" label="Bombard match" type="real" default="0"/>
    <field id="ValueMatch" label="Value match" type="real" default="0"/>
  </record>

  <kind id="Strategy" label="Strategies" singular="Strategy" file="aidata/strategies.txt"
        all-optional="yes" key="name" x-slot="54" x-prefix="STRATEGY_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Inherit" label="Inherit" type="list" x-most="1">
      <item type="reference" to="Strategy"/>
    </field>
    <field id="PopAssignmentElement" label="Pop assignment element" type="list">
      <item type="record" record="Strategy-PopAssignmentElement"/>
    </field>
    <field id="Government" label="Government" type="list">
      <item type="reference" to="Government"/>
    </field>
    <field id="MinimumHappiness" label="Minimum happiness" type="integer"/>
    <field id="DeficitSpending" label="Deficit spending" type="real"/>
    <field id="MaximumWagePercent" label="Maximum wage percent" type="real"/>
    <field id="SliderElement" label="Slider element" type="list">
      <item type="record" record="Strategy-SliderElement"/>
    </field>
    <field id="SciencePercent" label="Science percent" type="integer"/>
    <field id="MaxSupportCostPercent" label="Max support cost percent" type="integer"/>
    <field id="ReadinessLevel" label="Readiness level" type="integer"/>
    <field id="PublicWorksPercent" label="Public works percent" type="integer"/>
    <field id="PublicWorksReserve" label="Public works reserve" type="integer"/>
    <field id="MaxEvalTileImprovements" label="Max eval tile improvements" type="integer"/>
    <field id="TimeToFixRoads" label="Time to fix roads" type="integer"/>
    <field id="TimeToFixPollution" label="Time to fix pollution" type="integer"/>
    <field id="FixPollutionThreshold" label="Fix pollution threshold" type="integer"/>
    <field id="RoadUtilityBonus" label="Road utility bonus" type="real"/>
    <field id="ImproveProductionBonus" label="Improve production bonus" type="real"/>
    <field id="ImproveGrowthBonus" label="Improve growth bonus" type="real"/>
    <field id="ImproveGoodBonus" label="Improve good bonus" type="real"/>
    <field id="ImproveSmallCityGrowthBonus" label="Improve small city growth bonus" type="real"/>
    <field id="ImproveLargeCityProductionBonus" label="Improve large city production bonus"
           type="real"/>
    <field id="ImproveGrowthList" label="Improve growth list" type="reference"
           to="ImprovementList"/>
    <field id="ImproveProductionList" label="Improve production list" type="reference"
           to="ImprovementList"/>
    <field id="ImproveRandomList" label="Improve random list" type="reference"
           to="ImprovementList"/>
    <field id="GoalElement" label="Goal element" type="list">
      <item type="record" record="Strategy-GoalElement"/>
    </field>
    <field id="DistanceModifierFactor" label="Distance modifier factor" type="integer"/>
    <field id="DisbandArmyCount" label="Disband army count" type="integer"/>
    <field id="MinSettleDistance" label="Min settle distance" type="integer"/>
    <field id="MinSettleScore" label="Min settle score" type="integer"/>
    <field id="RushBuyThreatBonus" label="Rush buy threat bonus" type="integer"/>
    <field id="RushBuyReservePercent" label="Rush buy reserve percent" type="real"/>
    <field id="UnitSupportPercent" label="Unit support percent" type="real"/>
    <field id="MaxSettlerBuildTurns" label="Max settler build turns" type="integer"/>
    <field id="MaxUnitBuildTurns" label="Max unit build turns" type="integer"/>
    <field id="MaxWonderBuildTurns" label="Max wonder build turns" type="integer"/>
    <field id="BuildTransportProductionLevel" label="Build transport production level" type="real"/>
    <field id="BuildSettlerProductionLevel" label="Build settler production level" type="real"/>
    <field id="OffensiveUnitsPercent" label="Offensive units percent" type="real"/>
    <field id="DefensiveUnitsPercent" label="Defensive units percent" type="real"/>
    <field id="RangedUnitsPercent" label="Ranged units percent" type="real"/>
    <field id="SeaUnitsPercent" label="Sea units percent" type="real"/>
    <field id="AirUnitsPercent" label="Air units percent" type="real"/>
    <field id="SettlerUnitsCount" label="Settler units count" type="integer"/>
    <field id="SpecialUnitsCount" label="Special units count" type="integer"/>
    <field id="SpyUnitsCount" label="Spy units count" type="integer"/>
    <field id="SlaveryUnitsCount" label="Slavery units count" type="integer"/>
    <field id="DiplomatUnitsCount" label="Diplomat units count" type="integer"/>
    <field id="MissionaryUnitsCount" label="Missionary units count" type="integer"/>
    <field id="SeaTransportUnitsCount" label="Sea transport units count" type="integer"/>
    <field id="AirTransportUnitsCount" label="Air transport units count" type="integer"/>
    <field id="OffensiveUnitList" label="Offensive unit list" type="reference" to="UnitBuildList"/>
    <field id="DefensiveUnitList" label="Defensive unit list" type="reference" to="UnitBuildList"/>
    <field id="RangedUnitList" label="Ranged unit list" type="reference" to="UnitBuildList"/>
    <field id="SeaUnitList" label="Sea unit list" type="reference" to="UnitBuildList"/>
    <field id="AirUnitList" label="Air unit list" type="reference" to="UnitBuildList"/>
    <field id="SettlerUnitList" label="Settler unit list" type="reference" to="UnitBuildList"/>
    <field id="SeaSettlerUnitList" label="Sea settler unit list" type="reference"
           to="UnitBuildList"/>
    <field id="SpecialUnitList" label="Special unit list" type="reference" to="UnitBuildList"/>
    <field id="SpyUnitList" label="Spy unit list" type="reference" to="UnitBuildList"/>
    <field id="SlaverUnitList" label="Slaver unit list" type="reference" to="UnitBuildList"/>
    <field id="DiplomatUnitList" label="Diplomat unit list" type="reference" to="UnitBuildList"/>
    <field id="MissionaryUnitList" label="Missionary unit list" type="reference"
           to="UnitBuildList"/>
    <field id="SeaTransportUnitList" label="Sea transport unit list" type="reference"
           to="UnitBuildList"/>
    <field id="AirTransportUnitList" label="Air transport unit list" type="reference"
           to="UnitBuildList"/>
    <field id="FreightUnitList" label="Freight unit list" type="reference" to="UnitBuildList"/>
    <field id="OffensiveGarrisonCount" label="Offensive garrison count" type="integer"/>
    <field id="DefensiveGarrisonCount" label="Defensive garrison count" type="integer"/>
    <field id="RangedGarrisonCount" label="Ranged garrison count" type="integer"/>
    <field id="AdditionalGarrisonUnitsIfNeeded" label="Additional garrison units if needed"
           type="integer" default="0"/>
    <field id="BuildListSequenceElement" label="Build list sequence element" type="list">
      <item type="record" record="Strategy-BuildListSequenceElement"/>
    </field>
    <field id="Research" label="Research" type="reference" to="AdvanceList"/>
    <field id="StopResearch" label="Stop research" type="reference" to="AdvanceList"/>
    <field id="FearInvasion" label="Fear invasion" type="integer"/>
    <field id="FearCityDefense" label="Fear city defence" type="integer"/>
    <field id="FearPiracy" label="Fear piracy" type="integer"/>
    <field id="FearScienceRank" label="Fear science rank" type="integer"/>
    <field id="FearMilitaryRank" label="Fear military rank" type="integer"/>
    <field id="FearTradeRank" label="Fear trade rank" type="integer"/>
    <field id="FearPollution" label="Fear pollution" type="integer"/>
    <field id="DesireAttack" label="Desire attack" type="integer"/>
    <field id="DesireGold" label="Desire gold" type="integer"/>
    <field id="DesireScience" label="Desire science" type="integer"/>
    <field id="DesireMakeFriend" label="Desire make friend" type="integer"/>
    <field id="DesireEnlistFriend" label="Desire enlist friend" type="integer"/>
    <field id="PiracyMemoryTurns" label="Piracy memory turns" type="integer"/>
    <field id="MaxPiracyEvents" label="Max piracy events" type="integer"/>
    <field id="Offensive" label="Offensive" type="record" record="Strategy-ForceMatch"/>
    <field id="Defensive" label="Defensive" type="record" record="Strategy-ForceMatch"/>
    <field id="StealthAttack" label="Stealth attack" type="record" record="Strategy-ForceMatch"/>
    <field id="Bombard" label="Bombard" type="record" record="Strategy-ForceMatch"/>
    <field id="Special" label="Special" type="record" record="Strategy-ForceMatch"/>
    <field id="Harass" label="Harass" type="record" record="Strategy-ForceMatch"/>
    <field id="Garrison" label="Garrison" type="record" record="Strategy-ForceMatch"/>
    <field id="NuclearFirstStrike" label="Nuclear first strike" type="list">
      <item type="choice" choices="NuclearFirstStrike"/>
    </field>
    <field id="NuclearTargeting" label="Nuclear targeting" type="list">
      <item type="choice" choices="NuclearFirstStrike"/>
    </field>
    <field id="PreemptiveStrikeRegard" label="Preemptive strike regard" type="integer"/>
    <field id="PreemptiveStrikeRiskRatio" label="Preemptive strike risk ratio" type="real"/>
    <field id="PreemptiveStrikeSuperiorityRatio" label="Preemptive strike superiority ratio"
           type="real"/>
    <field id="TurnsAcceptedForOnePop" label="Turns accepted for one pop" type="integer"/>
    <field id="StopBuildingFoodBeforePopMax" label="Stop building food before pop max"
           type="integer"/>
    <field id="RoadAlreadyThereCostsCoefficient" label="Road already there costs coefficient"
           type="real"/>
    <field id="UseBaseMoveCostsForRoads" label="Use base move costs for roads" type="integer"/>
    <field id="BuildRoadsToClosestCities" label="Build roads to closest cities" type="integer"/>
    <field id="BaseRoadPriorityVsThreatRank" label="Base road priority vs threat rank" type="real"/>
    <field id="SmallCityImproveCoeff" label="Small city improve coefficient" type="real"/>
  </kind>

  <record id="BuildListSequence-BuildListElement" all-optional="yes">
    <field id="WonderBuildList" label="Wonder build list" type="reference" to="WonderBuildList"/>
    <field id="BuildingBuildList" label="Building build list" type="reference"
           to="BuildingBuildList"/>
    <field id="AllUnitBuildList" label="All unit build list" type="boolean" default="false"/>
    <field id="GarrisonUnitBuildList" label="Garrison unit build list" type="boolean"
           default="false"/>
    <field id="Capitalization" label="Capitalization" type="boolean" default="false"/>
    <field id="Infrastructure" label="Infrastructure" type="boolean" default="false"/>
    <field id="Freight" label="Freight" type="boolean" default="false"/>
  </record>

  <kind id="BuildListSequence" label="Build Sequences" singular="Build Sequence"
        file="aidata/BuildListSequences.txt" all-optional="yes" key="name" x-slot="55">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="BuildListElement" label="Build list element" type="list">
      <item type="record" record="BuildListSequence-BuildListElement"/>
    </field>
  </kind>

  <record id="Diplomacy-RegardDecay" all-optional="yes" braceless="values">
    <field id="PositiveDecay" label="Positive decay" type="real" default="0" x-stray="yes"/>
    <field id="NegativeDecay" label="Negative decay" type="real" default="0"/>
  </record>

  <record id="Diplomacy-ProposalElement" all-optional="yes">
    <field id="Proposal" label="Proposal" type="reference" to="DiplomacyProposal" x-stray="yes"/>
    <field id="SendPriority" label="Send priority" type="integer"/>
    <field id="AcceptPriority" label="Accept priority" type="integer"/>
    <field id="RejectPriority" label="Reject priority" type="integer"/>
    <field id="SenderRegardResult" label="Sender regard result" type="integer"/>
    <field id="ReceiverRegardResult" label="Receiver regard result" type="integer"/>
    <field id="ViolationRegardCost" label="Violation regard cost" type="integer"/>
    <field id="ViolationTrustCost" label="Violation trust cost" type="integer"/>
  </record>

  <kind id="Diplomacy" label="Diplomatic Stances" singular="Diplomatic Stance"
        file="aidata/diplomacy.txt" all-optional="yes" key="name" x-slot="56"
        x-prefix="DIPLOMACY_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Inherit" label="Inherit" type="list" x-most="1">
      <item type="reference" to="Diplomacy"/>
    </field>
    <field id="ScenarioEvent" label="Scenario event" type="record" record="Diplomacy-RegardDecay"/>
    <field id="MilitaryPowerEvent" label="Military power event" type="record"
           record="Diplomacy-RegardDecay"/>
    <field id="MilitarySafetyEvent" label="Military safety event" type="record"
           record="Diplomacy-RegardDecay"/>
    <field id="DiplomacyEvent" label="Diplomacy event" type="record"
           record="Diplomacy-RegardDecay"/>
    <field id="GoldEvent" label="Gold event" type="record" record="Diplomacy-RegardDecay"/>
    <field id="KnowledgeEvent" label="Knowledge event" type="record"
           record="Diplomacy-RegardDecay"/>
    <field id="ProductionEvent" label="Production event" type="record"
           record="Diplomacy-RegardDecay"/>
    <field id="Threaten" label="Threaten" type="integer"/>
    <field id="IncursionRegardCost" label="Incursion regard cost" type="integer"/>
    <field id="IncursionOfAllieRegardCost" label="Incursion of allie regard cost" type="integer"/>
    <field id="InvaderMovementRegardCost" label="Invader movement regard cost" type="integer"/>
    <field id="PerRoutePiracyRegardCost" label="Per route piracy regard cost" type="integer"/>
    <field id="ShareContinentRegardCost" label="Share continent regard cost" type="integer"/>
    <field id="AttackCivilianRegardCost" label="Attack civilian regard cost" type="integer"/>
    <field id="PreemptiveAttackRegardCost" label="Preemptive attack regard cost" type="integer"/>
    <field id="EmbargoTradeRegardCost" label="Embargo trade regard cost" type="integer"/>
    <field id="TakeCityRegardCost" label="Take city regard cost" type="integer"/>
    <field id="InciteRevolutionRegardCost" label="Incite revolution regard cost" type="integer"/>
    <field id="AssassinateRulerRegardCost" label="Assassinate ruler regard cost" type="integer"/>
    <field id="FranchiseCityRegardCost" label="Franchise city regard cost" type="integer"/>
    <field id="PlantNukeRegardCost" label="Plant nuke regard cost" type="integer"/>
    <field id="SlaveRaidRegardCost" label="Slave raid regard cost" type="integer"/>
    <field id="LawsuitRegardCost" label="Lawsuit regard cost" type="integer"/>
    <field id="ExpelUnitsRegardCost" label="Expel units regard cost" type="integer"/>
    <field id="NukeCityRegardCost" label="Nuke city regard cost" type="integer"/>
    <field id="ConvertCityRegardCost" label="Convert city regard cost" type="integer"/>
    <field id="EnslaveSettlerRegardCost" label="Enslave settler regard cost" type="integer"/>
    <field id="UndergroundRailwayRegardCost" label="Underground railway regard cost"
           type="integer"/>
    <field id="InciteUprisingRegardCost" label="Incite uprising regard cost" type="integer"/>
    <field id="BioInfectedCityRegardCost" label="Bio infected city regard cost" type="integer"/>
    <field id="PlagueCityRegardCost" label="Plague city regard cost" type="integer"/>
    <field id="NanoInfectCityRegardCost" label="Nano infect city regard cost" type="integer"/>
    <field id="CreateParkRegardCost" label="Create park regard cost" type="integer"/>
    <field id="InjoinCityRegardCost" label="Enjoin city regard cost" type="integer"/>
    <field id="PillageRegardCost" label="Pillage regard cost" type="integer"/>
    <field id="HoldReceptionRegardBonus" label="Hold reception regard bonus" type="integer"/>
    <field id="HasPactTrustBonus" label="Has pact trust bonus" type="integer"/>
    <field id="NoWarTrustBonus" label="No war trust bonus" type="integer"/>
    <field id="AttackCivilianTrustCost" label="Attack civilian trust cost" type="integer"/>
    <field id="PreemptiveAttackTrustCost" label="Preemptive attack trust cost" type="integer"/>
    <field id="FollowThroughTrustBonus" label="Follow through trust bonus" type="integer"/>
    <field id="UsedNukesTrustCost" label="Used nukes trust cost" type="integer"/>
    <field id="WantMapTurns" label="Want map turns" type="integer"/>
    <field id="ProposalElement" label="Proposal element" type="list">
      <item type="record" record="Diplomacy-ProposalElement"/>
    </field>
  </kind>

  <record id="DiplomacyProposal-StrengthStrings" all-optional="yes">
    <field id="DetailsWeak" label="Details weak" type="reference" to="String"/>
    <field id="DetailsEven" label="Details even" type="reference" to="String"/>
    <field id="DetailsStrong" label="Details strong" type="reference" to="String"/>
  </record>

  <kind id="DiplomacyProposal" label="Proposals" singular="Proposal"
        file="aidata/diplomacyproposal.txt" all-optional="yes" key="name" x-slot="58"
        x-prefix="PROPOSAL_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Title" label="Title" type="reference" to="String" x-stray="yes" optional="no"/>
    <field id="Category" label="Category" type="list">
      <item type="choice" choices="Category"/>
    </field>
    <field id="Type" label="Type" type="text" optional="no"/>
    <field id="Arg1" label="Arg 1" type="list">
      <item type="choice" choices="Arg1"/>
    </field>
    <field id="Details0" label="Details 0" type="record"
           record="DiplomacyProposal-StrengthStrings"/>
    <field id="Details1" label="Details 1" type="record"
           record="DiplomacyProposal-StrengthStrings"/>
    <field id="Details2" label="Details 2" type="record"
           record="DiplomacyProposal-StrengthStrings"/>
    <field id="Details3" label="Details 3" type="record"
           record="DiplomacyProposal-StrengthStrings"/>
    <field id="Details4" label="Details 4" type="record"
           record="DiplomacyProposal-StrengthStrings"/>
    <field id="DetailsEx0" label="Details ex 0" type="record"
           record="DiplomacyProposal-StrengthStrings"/>
    <field id="DetailsEx1" label="Details ex 1" type="record"
           record="DiplomacyProposal-StrengthStrings"/>
    <field id="DetailsEx2" label="Details ex 2" type="record"
           record="DiplomacyProposal-StrengthStrings"/>
    <field id="DetailsEx3" label="Details ex 3" type="record"
           record="DiplomacyProposal-StrengthStrings"/>
    <field id="DetailsEx4" label="Details ex 4" type="record"
           record="DiplomacyProposal-StrengthStrings"/>
    <field id="Class" label="Class" type="list">
      <item type="choice" choices="DiplomacyProposal-Class"/>
    </field>
    <field id="Excludes" label="Excludes" type="list">
      <item type="choice" choices="DiplomacyProposal-Class"/>
    </field>
    <field id="Reciprocal" label="Reciprocal" type="reference" to="DiplomacyProposal"/>
    <field id="Image" label="Image" type="text" optional="no"/>
    <field id="ImageSlot" label="Image slot" type="integer"/>
    <field id="Disabled" label="Disabled" type="boolean" default="false"/>
    <field id="HasAlly" label="Has ally" type="boolean" default="false"/>
    <field id="HasBorderIncursion" label="Has border incursion" type="boolean" default="false"/>
    <field id="IsPirating" label="Is pirating" type="boolean" default="false"/>
    <field id="HasEmbassy" label="Has embassy" type="boolean" default="false"/>
    <field id="HasHotwar" label="Has hotwar" type="boolean" default="false"/>
    <field id="NoHotwar" label="No hotwar" type="boolean" default="false"/>
    <field id="HasPeaceTreaty" label="Has peace treaty" type="boolean" default="false"/>
    <field id="HasAlliance" label="Has alliance" type="boolean" default="false"/>
    <field id="HasNuclearWeapons" label="Has nuclear weapons" type="boolean" default="false"/>
    <field id="HasBioWeapons" label="Has bio weapons" type="boolean" default="false"/>
    <field id="HasNanoWeapons" label="Has nano weapons" type="boolean" default="false"/>
    <field id="HasEmbargo" label="Has embargo" type="boolean" default="false"/>
    <field id="HasMilitaryAgreement" label="Has military agreement" type="boolean" default="false"/>
    <field id="HasPollutionAgreement" label="Has pollution agreement" type="boolean"
           default="false"/>
    <field id="HasPollution" label="Has pollution" type="boolean" default="false"/>
    <field id="TrustViolationGlobal" label="Trust violation global" type="boolean" default="false"/>
  </kind>

  <kind id="DiplomacyThreat" label="Threats" singular="Threat" file="aidata/diplomacythreat.txt"
        all-optional="yes" key="name" x-slot="59" x-prefix="THREAT_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Title" label="Title" type="reference" to="String" x-stray="yes" optional="no"/>
    <field id="Type" label="Type" type="text" optional="no"/>
    <field id="Arg1" label="Arg 1" type="list">
      <item type="choice" choices="DiplomacyThreat-Arg1"/>
    </field>
    <field id="Details" label="Details" type="reference" to="String" optional="no"/>
    <field id="Disabled" label="Disabled" type="boolean" default="false"/>
    <field id="HasAlly" label="Has ally" type="boolean" default="false"/>
    <field id="HasBorderIncursion" label="Has border incursion" type="boolean" default="false"/>
    <field id="IsPirating" label="Is pirating" type="boolean" default="false"/>
    <field id="HasEmbassy" label="Has embassy" type="boolean" default="false"/>
    <field id="HasHotwar" label="Has hotwar" type="boolean" default="false"/>
    <field id="NoHotwar" label="No hotwar" type="boolean" default="false"/>
    <field id="HasPeaceTreaty" label="Has peace treaty" type="boolean" default="false"/>
    <field id="HasAlliance" label="Has alliance" type="boolean" default="false"/>
    <field id="HasNuclearWeapons" label="Has nuclear weapons" type="boolean" default="false"/>
    <field id="HasBioWeapons" label="Has bio weapons" type="boolean" default="false"/>
    <field id="HasNanoWeapons" label="Has nano weapons" type="boolean" default="false"/>
    <field id="HasEmbargo" label="Has embargo" type="boolean" default="false"/>
    <field id="HasMilitaryAgreement" label="Has military agreement" type="boolean" default="false"/>
    <field id="HasPollutionAgreement" label="Has pollution agreement" type="boolean"
           default="false"/>
    <field id="HasPollution" label="Has pollution" type="boolean" default="false"/>
  </kind>

  <kind id="AdvanceList" label="Advance Lists" singular="Advance List"
        file="aidata/AdvanceLists.txt" all-optional="yes" key="name" x-slot="60"
        x-prefix="ADVANCE_LIST_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Advance" label="Advance" type="list">
      <item type="reference" to="Advance"/>
    </field>
  </kind>

  <kind id="CityStyle" label="City Styles" singular="City Style" file="gamedata/citystyle.txt"
        all-optional="yes" key="name" external="DisplayName" x-slot="64" x-prefix="CITY_STYLE_">
    <field id="name" label="ID" type="text" optional="no"/>
    <include record="name"/>
    <field id="AgeStyle" label="Age style" type="list">
      <item type="reference" to="AgeCityStyle"/>
    </field>
    <field id="CPIcon" label="CP icon" type="text"/>
    <field id="HappyInc" label="Happy increase" type="integer" default="0"/>
    <field id="ProductionPercent" label="Production percent" type="real" default="0.0"/>
    <field id="FoodPercent" label="Food percent" type="real" default="0.0"/>
    <field id="CommercePercent" label="Commerce percent" type="real" default="0.0"/>
    <field id="SciencePercent" label="Science percent" type="real" default="0.0"/>
    <field id="BonusGold" label="Bonus gold" type="integer" default="0"/>
    <field id="BonusFood" label="Bonus food" type="integer" default="0"/>
    <field id="BonusProduction" label="Bonus production" type="integer" default="0"/>
    <field id="BonusScience" label="Bonus science" type="integer" default="0"/>
  </kind>

  <record id="AgeCityStyle-SizeSprite" all-optional="yes" braceless="values">
    <field id="Type" label="Type" type="integer" default="0" x-stray="yes"/>
    <field id="MinSize" label="Min size" type="integer" default="0"/>
    <field id="MaxSize" label="Max size" type="integer" default="0"/>
    <field id="Sprite" label="Sprite" type="integer" default="0"/>
    <field id="Walls" label="Walls" type="integer" default="38"/>
    <field id="ForceField" label="Force field" type="integer" default="154"/>
  </record>

  <kind id="AgeCityStyle" label="City Sprites" singular="City Sprite Set"
        file="gamedata/agecitystyle.txt" all-optional="yes" key="name" x-slot="65">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Sprites" label="Sprites" type="list">
      <item type="record" record="AgeCityStyle-SizeSprite"/>
    </field>
    <field id="HappyInc" label="Happy increase" type="integer" default="0"/>
    <field id="ProductionPercent" label="Production percent" type="real" default="0.0"/>
    <field id="FoodPercent" label="Food percent" type="real" default="0.0"/>
    <field id="CommercePercent" label="Commerce percent" type="real" default="0.0"/>
    <field id="SciencePercent" label="Science percent" type="real" default="0.0"/>
    <field id="BonusGold" label="Bonus gold" type="integer" default="0"/>
    <field id="BonusFood" label="Bonus food" type="integer" default="0"/>
    <field id="BonusProduction" label="Bonus production" type="integer" default="0"/>
    <field id="BonusScience" label="Bonus science" type="integer" default="0"/>
  </kind>

  <kind id="CitySize" label="City Sizes" singular="City Size" file="gamedata/citysize0.txt"
        all-optional="yes" key="name" summary="Population" x-slot="57">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="Population" label="Population" type="integer" x-stray="yes" optional="no"/>
    <field id="SquaredRadius" label="Squared radius" type="integer" optional="no"/>
    <field id="IntRadius" label="Int radius" type="integer" optional="no"/>
    <field id="VisionRadius" label="Vision radius" type="real" optional="no"/>
    <field id="MaxWorkers" label="Max workers" type="integer" optional="no"/>
    <field id="GrowthRate" label="Growth rate" type="integer" optional="no"/>
    <field id="MinGrowthRate" label="Min growth rate" type="integer" optional="no"/>
    <field id="MaxSurplusFood" label="Max surplus food" type="integer" optional="no"/>
    <field id="BaseOvercrowding" label="Base overcrowding" type="integer" optional="no"/>
    <field id="BaseMaxPop" label="Base max pop" type="integer" optional="no"/>
  </kind>

  <record id="Pop" all-optional="yes">
    <group label="Requirements">
      <field id="EnableAdvance" label="Enabled by" type="reference" to="Advance" x-stray="yes"
             pinned="yes" tree="needs"
             help="The advance that makes it available. Without one, it is available from the start."/>
    </group>
    <group label="Yields">
      <field id="Science" label="Science" type="integer" default="0"
             help="What each specialist adds to the city."/>
      <field id="Happiness" label="Happiness" type="integer" default="0"/>
      <field id="Food" label="Food" type="integer" default="0"/>
      <field id="Production" label="Production" type="integer" default="0"/>
      <field id="Commerce" label="Commerce" type="integer" default="0"/>
      <field id="Culture" label="Culture" type="integer" default="0"/>
      <field id="Defense" label="Defence" type="integer" default="0"/>
    </group>
  </record>

  <kind id="Pop" label="Specialists" singular="Specialist" file="gamedata/Pop.txt" key="name"
        external="DisplayName" x-slot="33" x-prefix="POP_" help="Citizens who work no tile.">
    <field id="name" label="ID" type="text" optional="no"/>
    <include record="name"/>
    <include record="Pop"/>
    <include record="governments"/>
  </kind>

  <kind id="Language" label="Languages" singular="Language" file="gamedata/Language.txt"
        all-optional="yes" key="name" x-prefix="LANGUAGE_">
    <field id="name" label="ID" type="text" optional="no"/>
    <field id="IsoCode" label="Iso code" type="text" x-stray="yes" optional="no"/>
    <field id="Description" label="Description" type="reference" to="String" optional="no"/>
    <field id="Directory" label="Directory" type="text" optional="no"/>
    <field id="Default" label="Default" type="boolean" default="false"/>
    <field id="Disabled" label="Disabled" type="boolean" default="false"/>
    <field id="Hidden" label="Hidden" type="boolean" default="false"/>
  </kind>

  <!-- A variant is a whole record that takes the place of another under some governments. -->
  <kind id="UnitVariant" label="Unit Variants" singular="Unit Variant" file="gamedata/Units.txt">
    <field id="of" label="Variant of" type="reference" to="Unit"/>
    <include record="governments"/>
    <include record="Unit"/>
  </kind>

  <kind id="BuildingVariant" label="Building Variants" singular="Building Variant"
        file="gamedata/buildings.txt">
    <field id="of" label="Variant of" type="reference" to="Building"/>
    <include record="governments"/>
    <include record="Building"/>
  </kind>

  <kind id="WonderVariant" label="Wonder Variants" singular="Wonder Variant"
        file="gamedata/Wonder.txt">
    <field id="of" label="Variant of" type="reference" to="Wonder"/>
    <include record="governments"/>
    <include record="Wonder"/>
  </kind>

  <kind id="TerrainImprovementVariant" label="Tile Improvement Variants"
        singular="Tile Improvement Variant" file="gamedata/tileimp.txt">
    <field id="of" label="Variant of" type="reference" to="TerrainImprovement"/>
    <include record="governments"/>
    <include record="TerrainImprovement"/>
  </kind>

  <kind id="ResourceVariant" label="Good Variants" singular="Good Variant"
        file="gamedata/goods.txt">
    <field id="of" label="Variant of" type="reference" to="Resource"/>
    <include record="governments"/>
    <include record="Resource"/>
  </kind>

  <kind id="FeatVariant" label="Feat Variants" singular="Feat Variant" file="gamedata/feat.txt">
    <field id="of" label="Variant of" type="reference" to="Feat"/>
    <include record="governments"/>
    <include record="Feat"/>
  </kind>

  <kind id="PopVariant" label="Specialist Variants" singular="Specialist Variant"
        file="gamedata/Pop.txt">
    <field id="of" label="Variant of" type="reference" to="Pop"/>
    <include record="governments"/>
    <include record="Pop"/>
  </kind>

  <kind id="String" label="Strings" singular="String" file="gamedata/Strings.txt" key="name"
        summary="Text" x-slot="1" help="The game’s texts. The first definition of an ID wins.">
    <field id="name" label="ID" type="text">
      <constraint type="unique" enabled="no"/>
    </field>
    <field id="Text" label="Text" type="text" multiline="yes"/>
  </kind>

  <kind id="Article" label="Great Library" singular="Library Section" key="name" last-wins="yes"
        file="gamedata/Great_Library.txt" help="The pages that the records’ icons name.">
    <field id="name" label="Key" type="text" help="Only its first 40 characters count.">
      <constraint type="unique" enabled="no"/>
    </field>
    <field id="Text" label="Text" type="text" multiline="yes"
           help="A link is written as &lt;L:DATABASE_ADVANCES,ADVANCE_DRAMA&gt;Drama&lt;e&gt;."/>
  </kind>
</schema>
