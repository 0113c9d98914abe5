<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rulewright/Rulewright">
    <file>schemas/unciv.xml</file>
    <file>unciv/translations.txt</file>
    <file>unciv/uniques.tsv</file>
    <file>unciv/words.txt</file>
    <file>examples/unciv/base/Atlases.json</file>
    <file>examples/unciv/base/Images/BuildingIcons/Fairground.png</file>
    <file>examples/unciv/base/Images/BuildingIcons/Great Hearth.png</file>
    <file>examples/unciv/base/Images/BuildingIcons/Jetty.png</file>
    <file>examples/unciv/base/Images/BuildingIcons/Lens Workshop.png</file>
    <file>examples/unciv/base/Images/BuildingIcons/Palisade.png</file>
    <file>examples/unciv/base/Images/BuildingIcons/Seed Vault.png</file>
    <file>examples/unciv/base/Images/BuildingIcons/Smithy.png</file>
    <file>examples/unciv/base/Images/BuildingIcons/Story Circle.png</file>
    <file>examples/unciv/base/Images/BuildingIcons/Tally House.png</file>
    <file>examples/unciv/base/Images/BuildingIcons/Undying Flame.png</file>
    <file>examples/unciv/base/Images/BuildingIcons/World Lantern.png</file>
    <file>examples/unciv/base/Images/CityStateIcons/Farming.png</file>
    <file>examples/unciv/base/Images/CityStateIcons/Trading.png</file>
    <file>examples/unciv/base/Images/ImprovementIcons/Barbarian encampment.png</file>
    <file>examples/unciv/base/Images/ImprovementIcons/City center.png</file>
    <file>examples/unciv/base/Images/ImprovementIcons/City ruins.png</file>
    <file>examples/unciv/base/Images/ImprovementIcons/Cold Hearth.png</file>
    <file>examples/unciv/base/Images/ImprovementIcons/Field.png</file>
    <file>examples/unciv/base/Images/ImprovementIcons/Nets.png</file>
    <file>examples/unciv/base/Images/ImprovementIcons/Paddock.png</file>
    <file>examples/unciv/base/Images/ImprovementIcons/Pit.png</file>
    <file>examples/unciv/base/Images/ImprovementIcons/Remove Woods.png</file>
    <file>examples/unciv/base/Images/ImprovementIcons/Road.png</file>
    <file>examples/unciv/base/Images/NationIcons/Ashmark.png</file>
    <file>examples/unciv/base/Images/NationIcons/Barbarians.png</file>
    <file>examples/unciv/base/Images/NationIcons/Hollowmoor.png</file>
    <file>examples/unciv/base/Images/NationIcons/Millbrook.png</file>
    <file>examples/unciv/base/Images/NationIcons/Orchard Vale.png</file>
    <file>examples/unciv/base/Images/NationIcons/Sarrakh.png</file>
    <file>examples/unciv/base/Images/NationIcons/Skerry League.png</file>
    <file>examples/unciv/base/Images/NationIcons/Spectator.png</file>
    <file>examples/unciv/base/Images/NationIcons/Tallgrass Clans.png</file>
    <file>examples/unciv/base/Images/NationIcons/Three Bridges.png</file>
    <file>examples/unciv/base/Images/NationIcons/Tinker Hollow.png</file>
    <file>examples/unciv/base/Images/NationIcons/Verdane.png</file>
    <file>examples/unciv/base/Images/PolicyBranchIcons/Craft.png</file>
    <file>examples/unciv/base/Images/PolicyBranchIcons/Kinship.png</file>
    <file>examples/unciv/base/Images/PolicyIcons/Apprentices.png</file>
    <file>examples/unciv/base/Images/PolicyIcons/Elders.png</file>
    <file>examples/unciv/base/Images/PolicyIcons/Feast Days.png</file>
    <file>examples/unciv/base/Images/PolicyIcons/Hallmarks.png</file>
    <file>examples/unciv/base/Images/PolicyIcons/Shared Harvest.png</file>
    <file>examples/unciv/base/Images/ResourceIcons/Amber.png</file>
    <file>examples/unciv/base/Images/ResourceIcons/Barley.png</file>
    <file>examples/unciv/base/Images/ResourceIcons/Black Ore.png</file>
    <file>examples/unciv/base/Images/ResourceIcons/Fire Opal.png</file>
    <file>examples/unciv/base/Images/ResourceIcons/Fleece.png</file>
    <file>examples/unciv/base/Images/ResourceIcons/Goats.png</file>
    <file>examples/unciv/base/Images/ResourceIcons/Herring.png</file>
    <file>examples/unciv/base/Images/ResourceIcons/Honey.png</file>
    <file>examples/unciv/base/Images/ResourceIcons/Moor Ponies.png</file>
    <file>examples/unciv/base/Images/ResourceIcons/Red Coral.png</file>
    <file>examples/unciv/base/Images/ResourceIcons/Rock Salt.png</file>
    <file>examples/unciv/base/Images/ResourceIcons/Saffron.png</file>
    <file>examples/unciv/base/Images/ResourceIcons/Woad.png</file>
    <file>examples/unciv/base/Images/TechIcons/Charters.png</file>
    <file>examples/unciv/base/Images/TechIcons/Delving.png</file>
    <file>examples/unciv/base/Images/TechIcons/Firekeeping.png</file>
    <file>examples/unciv/base/Images/TechIcons/Glassmaking.png</file>
    <file>examples/unciv/base/Images/TechIcons/Harness.png</file>
    <file>examples/unciv/base/Images/TechIcons/Herding.png</file>
    <file>examples/unciv/base/Images/TechIcons/Keels.png</file>
    <file>examples/unciv/base/Images/TechIcons/Long Light.png</file>
    <file>examples/unciv/base/Images/TechIcons/Rafts.png</file>
    <file>examples/unciv/base/Images/TechIcons/Seed Saving.png</file>
    <file>examples/unciv/base/Images/TechIcons/Smelting.png</file>
    <file>examples/unciv/base/Images/TechIcons/Star Charts.png</file>
    <file>examples/unciv/base/Images/TechIcons/Tallies.png</file>
    <file>examples/unciv/base/Images/TechIcons/Tempering.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Amber.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Barbarian encampment.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Barley.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Black Ore.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/City center.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/City ruins.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Coast.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Cold Hearth.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Dunes.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Field.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Fire Opal.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Fleece.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Frost.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Goats.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Herring.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Hill.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Honey.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Ice.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Lakes.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Meadow.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Moor Ponies.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Moor.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Mountain.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Nets.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Ocean.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Paddock.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Pit.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Red Coral.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Rock Salt.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Saffron.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Spring.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Steppe.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/The Last Ember.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Woad.png</file>
    <file>examples/unciv/base/Images/TileSets/Emberfall/Tiles/Woods.png</file>
    <file>examples/unciv/base/Images/UnitIcons/Fowler.png</file>
    <file>examples/unciv/base/Images/UnitIcons/Hearthguard.png</file>
    <file>examples/unciv/base/Images/UnitIcons/Ironclad Guard.png</file>
    <file>examples/unciv/base/Images/UnitIcons/Labourer.png</file>
    <file>examples/unciv/base/Images/UnitIcons/Longboat.png</file>
    <file>examples/unciv/base/Images/UnitIcons/Net Boat.png</file>
    <file>examples/unciv/base/Images/UnitIcons/Outrider.png</file>
    <file>examples/unciv/base/Images/UnitIcons/Tracker.png</file>
    <file>examples/unciv/base/Images/UnitIcons/Wayfarer.png</file>
    <file>examples/unciv/base/Images/UnitPromotionIcons/Bold.png</file>
    <file>examples/unciv/base/Images/UnitPromotionIcons/Steady.png</file>
    <file>examples/unciv/base/Images/UnitPromotionIcons/Tireless.png</file>
    <file>examples/unciv/base/Images/UnitTypeIcons/Boats.png</file>
    <file>examples/unciv/base/Images/UnitTypeIcons/Bowmen.png</file>
    <file>examples/unciv/base/Images/UnitTypeIcons/Footmen.png</file>
    <file>examples/unciv/base/Images/UnitTypeIcons/Riders.png</file>
    <file>examples/unciv/base/Images/UnitTypeIcons/Townsfolk.png</file>
    <file>examples/unciv/base/Images/VictoryTypeIcons/Conquest.png</file>
    <file>examples/unciv/base/Images/VictoryTypeIcons/Enlightenment.png</file>
    <file>examples/unciv/base/game.atlas</file>
    <file>examples/unciv/base/game.png</file>
    <file>examples/unciv/base/jsons/Buildings.json</file>
    <file>examples/unciv/base/jsons/CityStateTypes.json</file>
    <file>examples/unciv/base/jsons/Difficulties.json</file>
    <file>examples/unciv/base/jsons/Eras.json</file>
    <file>examples/unciv/base/jsons/GlobalUniques.json</file>
    <file>examples/unciv/base/jsons/ModOptions.json</file>
    <file>examples/unciv/base/jsons/Nations.json</file>
    <file>examples/unciv/base/jsons/Policies.json</file>
    <file>examples/unciv/base/jsons/Ruins.json</file>
    <file>examples/unciv/base/jsons/Specialists.json</file>
    <file>examples/unciv/base/jsons/Speeds.json</file>
    <file>examples/unciv/base/jsons/Techs.json</file>
    <file>examples/unciv/base/jsons/Terrains.json</file>
    <file>examples/unciv/base/jsons/TileImprovements.json</file>
    <file>examples/unciv/base/jsons/TileResources.json</file>
    <file>examples/unciv/base/jsons/TileSets/Emberfall.json</file>
    <file>examples/unciv/base/jsons/UnitPromotions.json</file>
    <file>examples/unciv/base/jsons/UnitTypes.json</file>
    <file>examples/unciv/base/jsons/Units.json</file>
    <file>examples/unciv/base/jsons/VictoryTypes.json</file>
    <file>examples/unciv/civilization/.github/workflows/check.yml</file>
    <file>examples/unciv/civilization/CREDITS.md</file>
    <file>examples/unciv/civilization/Images/BuildingIcons/NATION Hall.png</file>
    <file>examples/unciv/civilization/Images/NationIcons/NATION.png</file>
    <file>examples/unciv/civilization/Images/UnitIcons/NATION Guard.png</file>
    <file>examples/unciv/civilization/README.md</file>
    <file>examples/unciv/civilization/jsons/Buildings.json</file>
    <file>examples/unciv/civilization/jsons/ModOptions.json</file>
    <file>examples/unciv/civilization/jsons/Nations.json</file>
    <file>examples/unciv/civilization/jsons/Units.json</file>
    <file>examples/unciv/empty/jsons/ModOptions.json</file>
    <file>examples/unciv/extension/Atlases.json</file>
    <file>examples/unciv/extension/Images/BuildingIcons/Beacon Tower.png</file>
    <file>examples/unciv/extension/Images/BuildingIcons/Hall of Charts.png</file>
    <file>examples/unciv/extension/Images/BuildingIcons/Salt House.png</file>
    <file>examples/unciv/extension/Images/NationIcons/Marivane.png</file>
    <file>examples/unciv/extension/Images/UnitIcons/Pilot Cutter.png</file>
    <file>examples/unciv/extension/Images/UnitPromotionIcons/Shoal Sense.png</file>
    <file>examples/unciv/extension/game.atlas</file>
    <file>examples/unciv/extension/game.png</file>
    <file>examples/unciv/extension/jsons/Buildings.json</file>
    <file>examples/unciv/extension/jsons/ModOptions.json</file>
    <file>examples/unciv/extension/jsons/Nations.json</file>
    <file>examples/unciv/extension/jsons/UnitPromotions.json</file>
    <file>examples/unciv/extension/jsons/Units.json</file>
  </gresource>
</gresources>
