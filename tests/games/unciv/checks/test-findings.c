/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mods.h"

/* An extension, and its findings on the small base and alone. NULL for alone means the same. */
typedef struct
{
  const char *complete;
  const char *alone;
  const char *files[11];
} Case;

#define UNIT(members) "Units", "[{name: Rover, unitType: Foot, " members "}]"
#define BUILDING(members) "Buildings", "[{name: Hall, cost: 9, " members "}]"
#define UNIQUE(text) BUILDING ("uniques: ['" text "']")
#define PEDIA(members) BUILDING ("civilopediaText: [{" members "}]")
#define NATION(members)                                                                            \
  "Nations", "[{name: Vale, outerColor: [250, 250, 250], cities: [Dell], " members "}]"
#define OPTIONS(uniques) "ModOptions", "{uniques: [" uniques "]}"
#define GLOBAL(uniques) "GlobalUniques", "{uniques: [" uniques "]}"
#define RESOURCE(text) "TileResources", "[{name: Clams, uniques: ['" text "']}]"
#define TERRAIN(members) "Terrains", "[{name: Crag, " members "}]"
#define MUSING(members)                                                                            \
  TECHS ("{name: Musing, row: 1, uniques: [Can be continually researched], " members "}")
#define TECHS(techs) "Techs", "[{columnNumber: 1, era: Dawn, techs: [" techs "]}]"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma) */
/* clang-format off */
static const Case cases[] = {
  /* Options and compatibility */
  { "1E", NULL, { "ModOptions", "{constants: {cityWorkRange: 0}}" } },
  { "conflicting-options", "2E", { OPTIONS ("Can be used as permanent audiovisual mod,"
                                            "Cannot be used as permanent audiovisual mod") } },
  { "preselected-map", "5WO", { OPTIONS ("'Mod preselects map [Isle]'") } },
  { "unreadable-map", NULL, { OPTIONS ("'Mod preselects map [isle.x]'"), "maps/Isle.x", "" } },
  { "not-offered", "", { OPTIONS ("'Mod is incompatible with [*earth*]'") } },
  { "missing-requirement", "", { OPTIONS ("'Mod requires [Hearth]', 'Mod requires [Barn]'") } },
  { "not-offered", NULL, { OPTIONS ("Should only be used as permanent audiovisual mod"), UNIT ("") } },
  { "idle-removal", "", { "ModOptions", "{buildingsToRemove: [Loom, Lume]}" } },
  { "25E", "", { "ModOptions", "{techsToRemove: [Weaving, Sailing], unitsToRemove: [Marine]}" } },
  { "", NULL, { "ModOptions", "{religionsToRemove: [Ember]}", NATION ("favoredReligion: Ember") } },

  /* Units, buildings and tiles */
  { "8E", NULL, { UNIT ("upgradesTo: Rover") } },
  { "9E", NULL, { UNIT ("replaces: Sentry") } },
  { "10E", NULL, { UNIT ("rangedStrength: 3") } },
  { "12E 13E 18E", "", { UNIT ("requiredTech: '', obsoleteTech: Dawn, promotions: [Brave]") } },
  { "15W", "", { UNIT ("obsoleteTech: Weaving, upgradesTo: Marine") } },
  { "20WO", "112WO", { UNIT ("uniques: ['Can instantly construct a [Palisade] improvement']") } },
  { "21N", "", { UNIT ("uniqueTo: Nortmark") } },
  { "unknown-name", "", { UNIT ("uniqueTo: Atlantis") } },
  { "22W", NULL, { "Buildings", "[{name: Hall}]" } },
  { "26E", "", { BUILDING ("specialistSlots: {Potter: 1, Smith: 0}") } },
  { "unknown-name", "", { BUILDING ("requiredNearbyImprovedResources: [Amber, Jade]") } },
  { "unknown-name 105WO 12E", "105WO", { "Buildings", "[{name: Rover, requiredTech: Glass}]",
                                         UNIT ("requiredTech: Glass") } },
  { "35W 36E", NULL, { "TileImprovements",
                       "[{name: Pit, uniques: ['Pillaging this improvement yields [-1 Gold]']}]" } },
  { "42WO 44WO climate-missing", "", { "Terrains", "[{name: Moor, type: Land, occursOn: [Spire]}]" } },

  /* Trees */
  { "47E", NULL, { TECHS ("{name: Glass}") } },
  { "49WO", "", { TECHS ("{name: Glass, row: 1, prerequisites: [Sailing, Flint]}") } },
  { "50E", "cycle", { TECHS ("{name: Glass, row: 1, prerequisites: [Glass]}") } },
  { "52E", "", { TECHS ("{name: Glass, row: 1}, {name: Ink, row: 1}") } },
  { "54W", NULL, { TECHS ("{name: Glass, row: 1}"), "Buildings", "[{name: Hall, requiredTech: Glass}]" } },
  { "83E", "", { "Policies", "[{name: Law, era: Dawn, policies: [{name: Finale}]}]" } },
  { "cycle", NULL, { "Policies", "[{name: Law, era: Dawn, policies: ["
                     "{name: Writ, row: 1, column: 1, requires: [Writ]}, {name: Law Complete}]}]" } },
  { "90E 90E", NULL, { "UnitPromotions", "[{name: A, row: 1}, {name: B, row: 1}]" } },
  { "93W", "", { "UnitPromotions", "[{name: A, prerequisites: [B]}, {name: B, prerequisites: [A]}]" } },
  { "", NULL, { "UnitPromotions", "[{name: A, prerequisites: [B, Hardy]}, {name: B, prerequisites: [A]}]" } },
  { "104W", "", { "Events", "[{name: Echo, choices: [{uniques: ['Triggers a [Echo] event']}]}]" } },
  { "cycle", NULL, { BUILDING ("requiredBuilding: Hall") } },

  /* The smaller kinds */
  { "57E 64E era-order", "57E", { "Eras", "[{name: Noon, settlerPopulation: 0, startingMilitaryUnit: Ogre}]" } },
  { "65E 70E", NULL, { "Speeds", "[{name: Odd, goldCostModifier: -1,"
                                 "turns: [{yearsPerTurn: 1, untilTurn: 0}]}]" } },
  { "72E", NULL, { "Beliefs", "[{name: Creed}]" } },
  { "75WO", NULL, { NATION ("innerColor: [200, 200, 200]") } },
  { "unknown-name unknown-name ignored-value", "",
    { NATION ("startBias: [Coast, Meadow, Medow, 'Avoid [Thiket]', River]") } },
  { "95E 98E unknown-name", "95E", { "VictoryTypes", "[{name: Glory, milestones: [Win, 'Build [Arch]',"
                                     "'Have more [Jade] than each player\\u0027s [Gold]']}]" } },
  { "unknown-quest unknown-name", "unknown-quest",
    { "Quests", "[{name: Rout, weightForCityStateType: {Quiet: 1, Hostile: 1, Loud: 1}}]" } },
  { "106E", NULL, { "UnitPromotions", "[{}]" } },
  { "duplicate-name", NULL, { "Buildings", "[{name: Hall}, {name: Hall, cost: 1}]" } },

  /* Uniques */
  { "107EO", "removed-unique", { UNIQUE ("Hidden when religion is disabled") } },
  { "108W", NULL, { UNIQUE ("[+1 Gold] <when at war") } },
  { "110N", "", { UNIQUE ("Glows") } },
  { "110N", "unused-tag", { UNIQUE ("Unsellible") } },
  { "", NULL, { UNIQUE ("Glows', '[+1 Gold] from all [non-[Glows]] buildings") } },
  { "110W unknown-modifier", NULL, { UNIQUE ("Grants [3] wishes <when it rains>") } },
  { "", NULL, { UNIQUE ("Comment [Glows <when at war>]") } },
  { "garbled-unique", NULL, { UNIQUE ("Triggers the following global alert: [Hear <when at war>]") } },
  { "111W", NULL, { UNIQUE ("Founds a new city") } },
  { "112W", "", { UNIQUE ("Obsolete with [Glass]") } },
  { "base-specialist", "112E", { UNIQUE ("[-5]% Unhappiness from [Weaver] [in this city]") } },
  { "121W 113WO", "", { UNIQUE ("[+1 Gold] <for every [2 +]>") } },
  { "121W 114WO", "", { UNIQUE ("[+1 Gold] <for every [[Dragons] + 1]>") } },
  { "unknown-filter", "", { UNIQUE ("[+1 Gold] <for every [[[Floating] Cities] + 1]>") } },
  { "115E", NULL, { UNIQUE ("Mark tutorial [A] complete <when at war>") } },
  { "117W 118W", NULL, { UNIQUE ("[+1 Gold] <Unbuildable> <once>") } },
  { "119E 120E", "", { UNIQUE ("Provides [1] [Amber] <with [Steam]> <for every [Steam]>") } },
  { "", NULL, { UNIQUE ("Obsolete with [Glass] <if [Barn] is enabled>") } },
  { "112W", "", { UNIQUE ("Obsolete with [Glass] <if [Hearth] is enabled>") } },
  { "124W", "", { UNIT ("uniques: ['May upgrade to [Marine] through ruins-like effects']") } },
  { "125WO 126N", NULL, { UNIT ("uniques: ['Cannot move <in tiles adjacent to [River] tiles> <when at war>']") } },

  /* Suppression */
  { "", NULL, { UNIQUE ("Founds a new city <Suppress warning [is not allowed on its target]>") } },
  { "", NULL, { UNIQUE ("Founds a new city"), OPTIONS ("'Suppress warning [*IS NOT ALLOWED on*]'") } },
  { "111W", NULL, { UNIQUE ("Founds a new city"), OPTIONS ("'Suppress warning [is not allowed on its target]'") } },
  { "", NULL, { UNIT ("obsoleteTech: Flint, upgradesTo: Marine"),
                OPTIONS ("'Suppress warning [Rover is supposed to automatically upgrade at tech Flint, and "
                         "therefore Sailing for its upgrade Marine may not yet be researched!]'") } },
  { "15W", "", { UNIT ("obsoleteTech: Flint, upgradesTo: Marine"),
                 OPTIONS ("'Suppress warning [*Sentry is supposed to automatically upgrade*]'") } },

  /* Free buildings */
  { "endless-free-building endless-free-building", NULL,
    { "Buildings", "[{name: A, cost: 1, uniques: ['Gain a free [B] [in this city]']},"
                   "{name: B, cost: 1, uniques: ['Remove [B] [in this city]']}]" } },
  { "", NULL,
    { "Buildings", "[{name: A, cost: 1, uniques: ['Gain a free [B] [in this city] <upon turn end>']},"
                   "{name: B, cost: 1, uniques: ['Remove [B] [in this city]']}]" } },
  { "", NULL,
    { "Buildings", "[{name: A, cost: 1, uniques: ['Gain a free [B] [in this city]']},"
                   "{name: B, cost: 1, uniques: ['Remove [A] [in this city]']}]" } },
  { "endless-free-building endless-free-building endless-free-building endless-free-building", NULL,
    { "Buildings", "[{name: A, cost: 1, uniques: ['Gain a free [B] [in this city]', 'Remove [B] [in this city]']},"
                   "{name: B, cost: 1, uniques: ['Gain a free [A] [in this city]', 'Remove [A] [in this city]']}]" } },

  /* Ranges and bounds, each beside a valid neighbour */
  { "game-crash", NULL, { UNIQUE ("Gain [50]-[50] [Gold]") } },
  { "", NULL, { UNIQUE ("Gain [50]-[51] [Gold]") } },
  { "game-crash", NULL, { TERRAIN ("type: NaturalWonder, uniques: ['Occurs in groups of [3] to [2] tiles']") } },
  { "", NULL, { TERRAIN ("type: NaturalWonder, uniques: ['Occurs in groups of [2] to [2] tiles']") } },
  { "empty-range", NULL, { UNIQUE ("[+1 Gold] <when between [9] and [1] [Gold]>") } },
  { "", NULL, { UNIQUE ("[+1 Gold] <when number of [Cities] is between [Units] and [1]>") } },
  { "game-crash", NULL, { GLOBAL ("'[-4] units cost no maintenance'") } },
  { "", NULL, { GLOBAL ("'[-3] units cost no maintenance'") } },
  { "game-crash", NULL, { RESOURCE ("Must not be on [-1] largest landmasses") } },
  { "game-crash game-crash", NULL, { "ModOptions", "{constants: {cityStateElectionTurns: -1, cityStrengthFromTechsMultiplier: -1}}" } },
  { "", NULL, { "ModOptions", "{constants: {cityStateElectionTurns: 0, cityStrengthFromTechsMultiplier: 0}}" } },
  { "game-crash", NULL, { TERRAIN ("type: Water, movementCost: -1") } },
  { "game-crash", NULL, { "Specialists", "[{name: Scribe, color: [1, 2]}]" } },
  { "157E", NULL, { NATION ("spyNames: [A, null]") } },
  { "", NULL, { BUILDING ("specialistSlots: [], requiredNearbyImprovedResources: null") } },

  /* Conditions that are tested before there is a game */
  { "game-crash", NULL, { RESOURCE ("Generated on every [9] tiles <when religion is enabled>") } },
  { "game-crash", NULL, { RESOURCE ("Minor deposits generated with weight [9] <when number of [Cities] is more than [1]>") } },
  { "early-condition", NULL, { TERRAIN ("type: Water, uniques: ['[+1] to Fertility for Map Generation <when above [1] [Gold]>']") } },
  { "", NULL, { RESOURCE ("Generated on every [9] tiles <on water maps>") } },

  /* Without end */
  { "endless-research", NULL, { MUSING ("") } },
  { "", NULL, { MUSING ("cost: 1"), GLOBAL ("'[-99]% Science cost of researching new Technologies'") } },
  { "endless-research", NULL, { MUSING ("cost: 1"), GLOBAL ("'[-100]% Science cost of researching new Technologies'") } },
  { "endless-research", NULL, { MUSING ("cost: 1"), "Difficulties", "[{name: Free, researchCostModifier: 0}]" } },
  { "endless-trigger", NULL, { MUSING ("cost: 1"), GLOBAL ("'Free Technology <upon discovering [All] technology>'") } },
  { "", NULL, { GLOBAL ("'Free Technology <upon discovering [All] technology>'") } },
  { "endless-trigger", NULL, { GLOBAL ("'Empire enters a [5]-turn Golden Age <upon entering a Golden Age> <when at war>'") } },
  { "", NULL, { GLOBAL ("'Empire enters golden age <upon entering a Golden Age> <with [10]% chance>'") } },
  { "", NULL, { GLOBAL ("'Empire enters golden age <upon ending a Golden Age>'") } },
  { "endless-trigger endless-trigger", "", { GLOBAL ("'Free [Sentry] appears <upon entering a Golden Age>', 'Empire enters golden age <upon gaining a [Military] unit>'") } },
  { "", NULL, { GLOBAL ("'Free [Pioneer] appears <upon gaining a [Military] unit>'") } },
  { "endless-trigger endless-trigger", NULL, { GLOBAL ("'Triggers a [Fair] event <upon entering a Golden Age>'"), "Events", "[{name: Fair, choices: [{uniques: [Empire enters golden age]}]}]" } },
  { "", NULL, { GLOBAL ("'Triggers a [Fair] event <upon entering a Golden Age>'"), "Events", "[{name: Fair, choices: [{uniques: [Empire enters golden age]}, {text: No}]}]" } },
  { "endless-trigger endless-trigger", NULL, { UNIT ("uniques: ['[This Unit] loses the [Hardy] promotion <upon gaining the [Hardy] promotion>', '[This Unit] gains the [Hardy] promotion <upon losing the [Hardy] promotion>']") } },
  { "", NULL, { UNIT ("uniques: ['[This Unit] gains the [Hardy] promotion <upon gaining the [Hardy] promotion>']") } },

  /* What a game needs in order to start */
  { "cannot-start", "", { "ModOptions", "{nationsToRemove: [Major]}" } },
  { "", NULL, { "ModOptions", "{nationsToRemove: [Major]}", NATION ("") } },
  { "cannot-start", "", { "Units", "[{name: Pioneer, unitType: Civilian, uniques: [Founds a new city]}]" } },
  { "cannot-start", "", { "Eras", "[{name: Dawn, startingSettlerCount: 0, startingMilitaryUnit: Sentry}]" } },
  { "", NULL, { "Eras", "[{name: Dawn, startingSettlerCount: 0, startingMilitaryUnit: Sentry}]", "Difficulties", "[{name: Even, playerBonusStartingUnits: [Pioneer]}]" } },
  { "cannot-start", "", { "Terrains", "[{name: Spire, type: NaturalWonder, weight: 0}]" } },

  /* What the game passes over in silence */
  { "era-order", "", { "Eras", "[{name: Noon, startingMilitaryUnit: Sentry}]" } },
  { "", NULL, { "Eras", "[{name: Dawn, startingMilitaryUnit: Sentry}, {name: Noon, startingMilitaryUnit: Sentry}]" } },
  { "feature-unplaced", "", { TERRAIN ("type: TerrainFeature, occursOn: [Meadow]") } },
  { "", NULL, { TERRAIN ("type: TerrainFeature, occursOn: [Meadow]"), UNIQUE ("Turn this tile into a [Crag] tile") } },
  { "stray-file", NULL, { "jsons/More/Old/Units.json", "[]" } },
  { "syntax", NULL, { "jsons/Skins/Dark.json", "{a: [}" } },
  { "48E 48E 49WO", "", { TECHS ("{name: Glass, row: 1, prerequisites: [Sand]}, {name: Lens, row: 2, prerequisites: [Glass, Sand]}") } },

  /* What asks nothing of the author */
  { "", NULL, { "Personalities", "[{name: Sly, priorities: {Ideology: 5}}]" } },
  { "", NULL, { "Tutorials", "[{name: Hello, uniques: [Will not be displayed in Civilopedia]}]" } },
  { "", NULL, { "ModOptions", "{policiesToRemove: [Custom Complete]}" } },
  { "", NULL, { PEDIA ("link: Tile Improvements/Palisade") } },
  { "", NULL, { "Buildings", "[{name: Hall}]", OPTIONS ("'Suppress warning [Hall is buildable and therefore should either have an explicit cost or reference an existing tech!]'") } },
  { "22W", NULL, { "Buildings", "[{name: Hal}]", OPTIONS ("'Suppress warning [Hall is buildable and therefore should either have an explicit cost or reference an existing tech!]'") } },
  { "", NULL, { TECHS ("{name: Glass, row: 1, prerequisites: [Sailing, Flint]}"), OPTIONS ("'Suppress warning [Some words on Flint, which Glass lists]'") } },

  /* The Civilopedia */
  { "127WO", NULL, { PEDIA ("separator: true, text: x") } },
  { "128WO 132WO 134WO", NULL, { PEDIA ("link: Loom, size: 0, color: ochre") } },
  { "unknown-name", "", { PEDIA ("link: Building/Lume") } },
  { "138WO", NULL, { PEDIA ("extraImage: Sketch") } },
  { "", NULL, { PEDIA ("extraImage: Sketch"), "ExtraImages/Sketch.png", "" } },
  { "", NULL, { PEDIA ("extraImage: A/B"), "game.atlas", "\ngame.png\nsize: 8, 8\nA/B\n  xy: 1, 1\n", "game.png", "" } },

  /* Files */
  { "140W 142E", NULL, { UNIT (""), "Atlases.json", "[]", "game.atlas", "" } },
  { "141E", NULL, { UNIT (""), "Atlases.json", "[Art]" } },
  { "144E 143WO stale-atlas", NULL, { UNIT (""), "Atlases.json", "[Art]", "Images.Art/A/a.png", "x", "Images.Art/A/b.txt", "" } },
  { "bad-tile-set bad-tile-set stray-file", "147W 145W 146W",
    { UNIT (""), "jsons/TileSets/A.json", "{a: [}", "jsons/TileSets/B.txt", "" } },
  { "unmatched-tile-set unmatched-tile-set unmatched-tile-set bad-picture stale-atlas", "149W 148W 150W bad-picture stale-atlas",
    { UNIT (""), "jsons/TileSets/AConfig.json", "{fallbackTileSet: C}", "Images/TileSets/B/Tiles/a.png", "" } },
  { "misspelt-folder stray-file stray-file large-atlas stray-file bad-picture bad-picture stale-atlas",
    "154N 153N 151E 156WO 155N bad-picture bad-picture stale-atlas",
    { "jsons/Unit.json", "[]", "Notes.json", "", "game2.png", "", "Images/a.png", "", "Images/UnitIcon/a.png", "" } },

  /* Where the game gives up, only the cause has its keys, and the rest is still reported. */
  { "no-cost bad-parameter L6E climate-missing", "no-cost bad-parameter L6E",
    { "Buildings", "[{name: Hall}]", "Terrains",
      "[{name: Lava, type: Land, uniques: ['Units ending their turn on this terrain take [much] damage']}]" } },
  { "157E game-crash", NULL, { "UnitPromotions", "[{name: A, innerColor: [1]}, {name: B, outerColor: []}]" } },
  { "157E", "game-crash", { "Terrains", "[{name: Moor}]" } },
  { "157E", NULL, { PEDIA ("text: x, color: '#ffeeddxy'") } },
};
/* clang-format on */
/* NOLINTEND(bugprone-suspicious-missing-comma) */

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static char *
sort_words (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  qsort (words, g_strv_length (words), sizeof *words, compare_words);

  return g_strjoinv (" ", words);
}

static void
test_cases (gconstpointer complete)
{
  for (const Case *test = cases; test < cases + G_N_ELEMENTS (cases); test++)
    {
      g_autoptr (RwMod) mod = open_extension (complete != NULL, test->files);
      g_autofree char *summary = summarise (mod);
      g_autofree char *found = sort_words (summary);
      g_autofree char *expected =
          sort_words (complete != NULL || test->alone == NULL ? test->complete : test->alone);

      if (!g_str_equal (found, expected))
        {
          g_test_message ("%s: found “%s”, not “%s”", test->files[1], found, expected);
          g_test_fail ();
        }
    }
}

static void
test_base_rulesets (void)
{
  g_autofree char *sound = write_base ();
  g_autofree char *bare = write_mod (
      "Bare", FILES ("ModOptions", "{isBaseRuleset: true, uniques: ['Mod requires [Barn]']}",
                     "Ruins", "[{name: Coins}]"));
  g_autoptr (RwMod) sound_mod = open_on (sound, NULL);
  g_autoptr (RwMod) bare_mod = open_on (bare, sound);
  g_autofree char *findings = rw_test_describe_findings (sound_mod);
  g_autofree char *summary = summarise (bare_mod);
  g_autofree char *sorted = sort_words (summary);

  g_assert_cmpstr (findings, ==, "");
  g_assert_cmpstr (sorted, ==, "41E 59E 6E 7E 87W cannot-start");
}

static void
test_says_what_was_skipped (void)
{
  g_autoptr (RwMod) mod = open_extension (FALSE, FILES (UNIT ("")));
  RwFinding *finding = find_finding (mod, "partial-check");

  g_assert_cmpint (rw_finding_get_severity (finding), ==, RW_SEVERITY_NOTE);
  g_assert_nonnull (strstr (rw_finding_get_message (finding), "skipped"));
}

static void
test_cycles_are_named_link_by_link (void)
{
  g_autoptr (RwMod) mod = open_extension (
      FALSE, FILES ("Units", "[{name: A, upgradesTo: B}, {name: B, uniques: ['Can upgrade to "
                             "[C]']}, {name: C, upgradesTo: A}, {name: D, upgradesTo: A}]"));
  g_autofree char *summary = summarise (mod);

  g_assert_cmpstr (summary, ==, "cycle cycle cycle");
  g_assert_cmpstr (rw_finding_get_message (find_finding (mod, "cycle")), ==,
                   "A: Its upgrades run in a circle: A → B → C → A.");
}

static void
test_dangling_name_shows_at_once (void)
{
  g_autoptr (RwMod) mod = open_extension (TRUE, FILES (UNIT ("promotions: [Hardy]")));
  RwFinding *finding;

  rw_test_set (mod, "Units", "Rover", "promotions", "Hardy, Hardi");
  finding = find_finding (mod, "unknown-name");
  g_assert_cmpstr (rw_finding_get_path (finding), ==, "promotions.1");
  g_assert_cmpstr (rw_finding_get_extra (finding, "game_check"), ==, "18");
  g_assert_true (g_str_has_suffix (rw_finding_get_message (finding), "Did you mean “Hardy”?"));
}

static void
test_dead_uniques_are_warnings (void)
{
  static const struct
  {
    const char *uniques, *code;
    RwSeverity severity;
  } dead[] = {
    { "'Unsellible'", "unused-tag", RW_SEVERITY_WARNING },
    { "'Glows'", "unused-tag", RW_SEVERITY_NOTE },
    { "'Glows <hidden from users>'", "unknown-unique", RW_SEVERITY_WARNING },
    { "'Glows <hidden from users>', '[+1 Gold] from all [Glows] buildings'", "modified-tag",
      RW_SEVERITY_NOTE },
    { "'[+1 Gold] from all [Glows] buildings'", "unknown-filter", RW_SEVERITY_WARNING },
    { "'[+1]% Strength <for [military units] units>'", "unknown-filter", RW_SEVERITY_NOTE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (dead); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("[{name: Hall, cost: 1, uniques: [%s]}]", dead[i].uniques);
      g_autoptr (RwMod) mod = open_extension (TRUE, FILES ("Buildings", text));
      RwFinding *finding = find_finding (mod, dead[i].code);

      g_assert_cmpint (rw_finding_get_severity (finding), ==, dead[i].severity);
      g_assert_cmpint (rw_finding_get_harm (finding) == RW_HARM_IGNORED, ==,
                       dead[i].severity == RW_SEVERITY_WARNING);
      g_assert_cmpstr (rw_finding_get_extra (finding, "game_severity"), !=, "W");
    }
}

static void
test_only_what_the_author_broke (void)
{
  g_autofree char *base = write_base ();
  g_autofree char *folder =
      write_mod ("Annex", FILES ("ModOptions", "{buildingsToRemove: [Storehouse]}"));

  rw_test_write (base, "jsons/GlobalUniques.json",
                 "{uniques: [\"Grants [3] wishes\", \"Gain a free [Storehouse] [in capital]\"]}",
                 -1);

  g_autoptr (RwMod) mod = open_on (folder, base);
  g_autofree char *summary = summarise (mod);

  g_assert_cmpstr (summary, ==, "112W");
}

static void
test_tags_show_at_once (void)
{
  g_autoptr (RwMod) mod =
      open_extension (TRUE, FILES ("Buildings", "[{name: A, cost: 1, uniques: ['[+1 Gold] from all "
                                                "[Lit] buildings']}, {name: B, cost: 1}]"));

  rw_test_set (mod, "Buildings", "B", "uniques", "Lit");

  g_autofree char *tagged = summarise (mod);

  rw_test_set (mod, "Buildings", "A", "uniques", "Unsellable");

  g_autofree char *unused = summarise (mod);

  g_assert_cmpstr (tagged, ==, "");
  g_assert_cmpstr (unused, ==, "110N");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_data_func ("/findings/complete", "", test_cases);
  g_test_add_data_func ("/findings/alone", NULL, test_cases);
  g_test_add_func ("/findings/base-rulesets", test_base_rulesets);
  g_test_add_func ("/findings/says-what-was-skipped", test_says_what_was_skipped);
  g_test_add_func ("/findings/cycles-are-named-link-by-link", test_cycles_are_named_link_by_link);
  g_test_add_func ("/findings/dangling-name-shows-at-once", test_dangling_name_shows_at_once);

  g_test_add_func ("/findings/dead-uniques-are-warnings", test_dead_uniques_are_warnings);
  g_test_add_func ("/findings/only-what-the-author-broke", test_only_what_the_author_broke);
  g_test_add_func ("/findings/tags-show-at-once", test_tags_show_at_once);
  return g_test_run ();
}
