/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mods.h"

#include "games/unciv/rw-unciv.h"
#include <glib/gstdio.h>

char *
write_mod (const char *name, const char *const *files)
{
  char *folder = rw_test_make_folder (name);

  for (; files[0] != NULL; files += 2)
    {
      g_autofree char *path = strchr (files[0], '.') != NULL
                                  ? g_strdup (files[0])
                                  : g_strdup_printf ("jsons/%s.json", files[0]);
      g_autofree char *contents = g_strdelimit (g_strdup (files[1]), "'", '"');

      rw_test_write (folder, path, contents, -1);
    }

  return folder;
}

char *
write_base (void)
{
  /* NOLINTBEGIN(bugprone-suspicious-missing-comma) */
  /* clang-format off */
  return write_mod ("Hearth", FILES (
    "ModOptions", "{isBaseRuleset: true}",
    "GlobalUniques", "{}",
    "Ruins", "[]",
    "Eras", "[{name: Dawn, startingSettlerUnit: Pioneer, startingMilitaryUnit: Sentry}]",
    "Techs", "[{columnNumber: 0, era: Dawn, buildingCost: 40, wonderCost: 90, techs: ["
             "{name: Flint, row: 1}, {name: Weaving, row: 2, prerequisites: [Flint]},"
             "{name: Sailing, row: 3, prerequisites: [Weaving]}]}]",
    "UnitTypes", "[{name: Foot, movementType: Land}, {name: Civilian, movementType: Land}]",
    "Units", "[{name: Pioneer, unitType: Civilian, movement: 2, uniques: ['Founds a new city']},"
             "{name: Sentry, unitType: Foot, strength: 5},"
             "{name: Marine, unitType: Foot, strength: 9, requiredTech: Sailing}]",
    "UnitPromotions", "[{name: Hardy}]",
    "Buildings", "[{name: Storehouse, cost: 30}, {name: Loom, requiredTech: Weaving}]",
    "Specialists", "[{name: Weaver}]",
    "Terrains", "[{name: Meadow, type: Land, food: 2, production: 2, uniques: ['Occurs at temperature "
                "between [-1] and [1] and humidity between [0] and [1]']},"
                "{name: Lagoon, type: Water},"
                "{name: Thicket, type: TerrainFeature, occursOn: [Meadow], uniques: [Vegetation, 'A Region is "
                "formed with at least [50]% [Thicket] tiles, with priority [1]']},"
                "{name: Spire, type: NaturalWonder}]",
    "TileResources", "[{name: Amber}, {name: Steam, uniques: ['City-level resource']}]",
    "TileImprovements", "[{name: Palisade, terrainsCanBeBuiltOn: [Land]}]",
    "Nations", "[{name: Northmark, outerColor: [250, 250, 250], cities: [Frost]}]",
    "Religions", "[Ember]",
    "Policies", "[{name: Custom, era: Dawn, policies: [{name: Feasts, row: 1, column: 1},"
                "{name: Custom Complete}]}]",
    "CityStateTypes", "[{name: Quiet}]",
    "Difficulties", "[{name: Even}]",
    "Speeds", "[{name: Steady, turns: [{yearsPerTurn: 10, untilTurn: 100}]}]",
    "VictoryTypes", "[{name: Conquest, milestones: [Destroy all players]}]"));
  /* clang-format on */
  /* NOLINTEND(bugprone-suspicious-missing-comma) */
}

RwMod *
open_on (const char *path, const char *base)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
  g_autoptr (GError) error = NULL;
  RwMod *mod =
      rw_mod_load (&rw_game_unciv, folder, &(RwModOptions){ .bases = FILES (base) }, &error);

  g_assert_no_error (error);
  rw_mod_check (mod, NULL);

  return mod;
}

RwMod *
open_extension (gboolean complete, const char *const *files)
{
  g_autofree char *base = complete ? write_base () : NULL;
  g_autofree char *folder = write_mod ("Annex", files);

  /* A copy of the game on this machine must not serve as the base. */
  if (!complete)
    rw_test_write (folder, "rulewright.xml",
                   "<rulewright version=\"1\" game=\"unciv\"><setting name=\"ruleset\" "
                   "value=\"none\"/></rulewright>",
                   -1);

  return open_on (folder, base);
}

char *
summarise (RwMod *mod)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  GString *summary = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = findings->pdata[i];
      const char *check = rw_finding_get_extra (finding, "game_check");

      if (!g_str_equal (rw_finding_get_code (finding), "partial-check"))
        g_string_append_printf (summary, "%s%s%s", summary->len > 0 ? " " : "",
                                check != NULL ? check : rw_finding_get_code (finding),
                                check != NULL ? rw_finding_get_extra (finding, "game_severity")
                                              : "");
    }

  return g_string_free (summary, FALSE);
}

RwFinding *
find_finding (RwMod *mod, const char *code)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  for (guint i = 0; i < findings->len; i++)
    if (g_str_equal (rw_finding_get_code (findings->pdata[i]), code))
      return findings->pdata[i];

  g_error ("There is no finding “%s” among: %s", code, summarise (mod));
}

/* A link would not do: GLib follows links when it empties a test's directories. */
char *
copy_built_in (const char *sample)
{
  g_autofree char *relative = g_build_filename ("unciv", sample, "jsons", NULL);
  g_autofree char *rules = rw_test_find_sample (relative);
  g_autofree char *source = rules != NULL ? g_path_get_dirname (rules) : NULL;
  g_autofree char *copy = source != NULL ? rw_test_copy_folder (source) : NULL;
  g_autofree char *parent = NULL;
  char *renamed;

  if (copy == NULL)
    return NULL;

  parent = g_path_get_dirname (copy);
  renamed = g_build_filename (
      parent, g_str_equal (sample, "vanilla") ? RW_UNCIV_VANILLA : RW_UNCIV_GODS_AND_KINGS, NULL);
  g_assert_no_errno (g_rename (copy, renamed));

  return renamed;
}
