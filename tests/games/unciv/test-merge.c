/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "unciv-test.h"

#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/rw-unciv-install.h"
#include "io/rw-archive.h"

/* (transfer full): a folder with the base example, called @name. */
static char *
make_base (const char *name)
{
  char *folder = rw_test_make_folder (name);
  g_autoptr (RwFileSet) files =
      rw_example_build (rw_game_find_example (&rw_game_unciv, "base", NULL), NULL);

  rw_test_write_files (folder, files);
  return folder;
}

static char *
make_mod (const char *name, const char *file, const char *contents)
{
  char *folder = rw_test_make_folder (name);
  g_autofree char *path = g_strdup_printf ("jsons/%s.json", file);

  rw_test_write (folder, path, contents, -1);
  return folder;
}

/* A jar in which both built-in rulesets are the base example. */
static void
make_jar (const char *folder)
{
  g_autoptr (RwFileSet) example =
      rw_example_build (rw_game_find_example (&rw_game_unciv, "base", NULL), NULL);
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  for (guint i = 0; i < 2 * rw_file_set_get_size (example); i++)
    {
      g_autofree char *path =
          g_strconcat (i % 2 == 0 ? RW_UNCIV_VANILLA : RW_UNCIV_GODS_AND_KINGS,
                       strchr (rw_file_set_get_path (example, i / 2), '/'), NULL);

      rw_file_set_add (files, path, rw_file_set_get_bytes (example, i / 2));
    }

  rw_file_set_take_string (files, "Tutorials.json",
                           g_string_new ("[{name: Welcome}, {name: Trade}]"));

  g_autoptr (GBytes) jar = rw_archive_write (files, "jsons", NULL);

  rw_test_write (folder, "Unciv.jar", g_bytes_get_data (jar, NULL),
                 (gssize) g_bytes_get_size (jar));
}

static RwMod *
open_on (const char *path, const char *first_base, const char *second_base)
{
  const char *bases[] = { first_base, second_base, NULL };
  g_autoptr (GError) error = NULL;
  RwMod *mod = rw_games_open (path, NULL, first_base != NULL ? bases : NULL, &error);

  g_assert_no_error (error);
  return mod;
}

static void
assert_names (RwMod *mod, RwUncivKind kind, const char *expected)
{
  GPtrArray *entities = rw_unciv_ruleset_get (mod)->entities[kind];
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < entities->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                            rw_entity_get_name (entities->pdata[i]));
  g_assert_cmpstr (names->str, ==, expected);
}

static const char *
get_base_name (RwMod *mod)
{
  RwMod *base = rw_unciv_ruleset_get (mod)->base;

  return base != NULL ? rw_mod_get_name (base) : NULL;
}

static void
test_the_last_definition_wins_in_the_first_place (void)
{
  g_autofree char *base = make_base ("Base");
  g_autofree char *middle =
      make_mod ("Middle", "Specialists", "[{name: Poet}, {name: Scribe, science: 9}]");
  g_autofree char *top = make_mod ("Top", "Specialists", "[{name: Poet, culture: 1}]");
  g_autoptr (RwMod) mod = open_on (top, base, middle);
  RwEntity *scribe = rw_mod_lookup (mod, RW_UNCIV_BIT (RW_UNCIV_SPECIALISTS), "Scribe");
  RwEntity *overridden = rw_mod_get_overridden (mod, rw_test_entity (mod, "Specialists", "Poet"));

  assert_names (mod, RW_UNCIV_SPECIALISTS, "Scribe, Artisan, Poet");
  g_assert_cmpstr (rw_mod_get_name (rw_entity_get_mod (scribe)), ==, "Middle");
  g_assert_cmpstr (rw_mod_get_name (rw_entity_get_mod (overridden)), ==, "Middle");
}

static void
test_removal_filters_match_as_in_the_game (void)
{
  static const struct
  {
    const char *options;
    RwUncivKind kind;
    const char *left;
  } cases[] = {
    { "unitsToRemove: [military units, Water]", RW_UNCIV_UNITS, "Wayfarer, Labourer" },
    { "unitsToRemove: [\"non-[Melee]\", Tempering, \"{Land} {Ignores terrain cost}\", Riders]",
      RW_UNCIV_UNITS, "Hearthguard, Longboat" },
    { "buildingsToRemove: [Building, National, Culture]", RW_UNCIV_BUILDINGS, "" },
    { "buildingsToRemove: [\"non-[Science]\"]", RW_UNCIV_BUILDINGS,
      "Great Hearth, Tally House, Lens Workshop" },
    { "techsToRemove: [Ember era, Forge era, Glassmaking]", RW_UNCIV_TECHS,
      "Star Charts, Long Light" },
    { "nationsToRemove: [Major, City-States]", RW_UNCIV_NATIONS, "Barbarians, Spectator" },
    { "nationsToRemove: [\"non-[Ashmark]\"]", RW_UNCIV_NATIONS, "" },
    { "policyBranchesToRemove: [Kinship], policiesToRemove: [Hallmarks]", RW_UNCIV_POLICIES,
      "Craft, Apprentices, Craft Complete" },
  };
  g_autofree char *base = make_base ("Base");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *options = g_strdup_printf ("{%s}", cases[i].options);
      g_autofree char *path = make_mod ("Top", "ModOptions", options);
      g_autoptr (RwMod) mod = open_on (path, base, NULL);
      g_autoptr (GPtrArray) merged =
          rw_mod_list_merged (mod, &rw_mod_get_schema (mod)->kinds[cases[i].kind]);

      assert_names (mod, cases[i].kind, cases[i].left);
      g_assert_cmpuint (merged->len, ==, rw_unciv_ruleset_get (mod)->entities[cases[i].kind]->len);
      g_assert_cmpuint (rw_unciv_ruleset_get (mod)->unmatched_removals->len, ==, 0);
    }
}

static void
test_a_redefined_branch_loses_its_policies (void)
{
  g_autofree char *base = make_base ("Base");
  g_autofree char *path = make_mod ("Top", "Policies",
                                    "[{name: Kinship, policies: [{name: A, row: 1}, {name: B, row: "
                                    "1}, {name: Kinship Complete}]}]");
  g_autoptr (RwMod) mod = open_on (path, base, NULL);

  assert_names (mod, RW_UNCIV_POLICIES,
                "Craft, Apprentices, Hallmarks, Craft Complete, Kinship, B, Kinship Complete");
  g_assert_null (rw_mod_lookup (mod, RW_UNCIV_BIT (RW_UNCIV_POLICIES), "Elders"));
}

static void
test_a_default_constant_overrides_nothing (void)
{
  g_autofree char *lower =
      make_mod ("Lower", "ModOptions", "{constants: {maxLakeSize: 4, minRiverLength: 2}}");
  g_autofree char *path =
      make_mod ("Top", "ModOptions", "{constants: {maxLakeSize: 10, minRiverLength: 3}}");
  g_autoptr (RwMod) mod = open_on (path, lower, NULL);

  g_assert_cmpfloat (rw_unciv_ruleset_get_constant (rw_unciv_ruleset_get (mod), "maxLakeSize"), ==,
                     4);
  g_assert_cmpfloat (rw_unciv_ruleset_get_constant (rw_unciv_ruleset_get (mod), "minRiverLength"),
                     ==, 3);
  g_assert_cmpfloat (rw_unciv_ruleset_get_constant (rw_unciv_ruleset_get (mod), "cityWorkRange"),
                     ==, 3);
}

static void
test_a_base_ruleset_borrows_only_what_it_lacks (void)
{
  g_autofree char *vanilla = make_base (RW_UNCIV_VANILLA);
  g_autofree char *path = make_mod ("Top", "ModOptions", "{isBaseRuleset: true}");

  rw_test_write (path, "jsons/Ruins.json", "[]", -1);
  rw_test_write (path, "jsons/Speeds.json", "[]", -1);

  g_autoptr (RwMod) mod = open_on (path, vanilla, NULL);

  assert_names (mod, RW_UNCIV_SPEEDS, "Standard");
  assert_names (mod, RW_UNCIV_RUINS, "");
  assert_names (mod, RW_UNCIV_ERAS, "");
  g_assert_null (rw_mod_lookup (mod, RW_UNCIV_BIT (RW_UNCIV_TECHS), "Rafts"));
  g_assert_nonnull (rw_mod_lookup (mod, RW_UNCIV_BIT (RW_UNCIV_UNIT_TYPES), "Boats"));
}

static void
test_overriding_brings_the_column_or_branch_along (void)
{
  g_autofree char *base = make_base ("Base");
  g_autofree char *path = make_mod ("Top", "ModOptions", "{}");
  g_autoptr (RwMod) mod = open_on (path, base, NULL);
  static const char *const overrides[][2] = {
    { "Techs", "Keels" }, { "Techs", "Charters" }, { "Policies", "Elders" }, { "Policies", "Craft" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (overrides); i++)
    {
      const RwKind *kind = find_kind (overrides[i][0]);
      RwEntity *original = rw_mod_lookup (mod, kind->bit, overrides[i][1]);
      g_autoptr (RwEdit) edit = rw_edit_new (mod, "Override");
      g_autoptr (GError) error = NULL;
      RwEntity *copy = rw_edit_add (edit, kind, overrides[i][1], original, NULL, &error);

      g_assert_no_error (error);
      commit (edit);
      g_assert_true (rw_value_equal (rw_entity_get_record (copy), rw_entity_get_record (original)));
      g_assert_true (rw_mod_get_overridden (mod, copy) == original);
    }

  g_assert_cmpuint (rw_mod_count (mod, find_kind ("TechColumns")), ==, 1);
  g_assert_cmpuint (rw_mod_count (mod, find_kind ("Policies")), ==, 9);
  rw_mod_check (mod, NULL);
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 0);
}

static void
test_a_column_is_used_through_its_techs (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_unciv, "jsons/Techs.json",
                    "[{techs: [{name: A}, {name: B, prerequisites: [A]}]}, {techs: [{name: C, "
                    "prerequisites: [B, D, A]}, {name: D}]}]",
                    NULL);
  RwEntity *column = rw_entity_get_parent (rw_test_entity (mod, "Techs", "A"));
  g_autoptr (GPtrArray) uses = rw_mod_list_dependents (mod, column);

  g_assert_cmpuint (uses->len, ==, 2);

  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Delete");

  g_assert_true (rw_edit_retarget (edit, column, NULL, NULL)
                 && rw_edit_remove (edit, column, NULL));
  commit (edit);
  g_assert_cmpstr (rw_test_text (mod, "jsons/Techs.json"), ==,
                   "[{techs: [{name: C, prerequisites: [D]}, {name: D}]}]");
}

static void
test_the_games_tutorials_come_first (void)
{
  g_autofree char *game = rw_test_make_folder ("Game");
  g_autofree char *base = make_base ("Base");
  g_autofree char *extension = make_mod (
      "Guide", "Tutorials",
      "[{name: Tides, civilopediaText: [{link: Tutorial/Welcome}, {link: Tutorial/Welcom}]}]");

  make_jar (game);
  rw_test_write (base, "jsons/Tutorials.json", "[{name: Fire}, {name: Welcome}]", -1);

  g_autoptr (RwMod) alone = open_on (base, game, NULL);
  g_autoptr (RwMod) merged = open_on (extension, game, NULL);

  assert_names (alone, RW_UNCIV_TUTORIALS, "Welcome, Trade, Fire");
  assert_names (merged, RW_UNCIV_TUTORIALS, "Welcome, Trade, Tides");

  rw_mod_check (merged, NULL);
  g_autoptr (GPtrArray) findings =
      rw_entity_list_findings (rw_test_entity (merged, "Tutorials", "Tides"));

  g_assert_cmpuint (findings->len, ==, 1);
  g_assert_cmpstr (rw_finding_get_path (findings->pdata[0]), ==, "civilopediaText.1.link");
}

static void
test_the_jar_is_found_chosen_and_remembered (void)
{
  g_autofree char *game = rw_test_make_folder ("Game");
  g_autofree char *jar = g_build_filename (game, "Unciv.jar", NULL);
  g_autofree char *vanilla = g_build_filename (jar, RW_UNCIV_VANILLA, NULL);
  g_autofree char *installed = g_build_filename (game, "mods", "Mine", NULL);
  g_autofree char *plain = make_mod ("Plain", "ModOptions", "{}");
  g_autofree char *choosy =
      make_mod ("Choosy", "ModOptions", "{uniques: [\"Mod requires [*vanilla*]\"]}");

  make_jar (game);
  rw_test_write (game, "mods/Mine/jsons/ModOptions.json", "{}", -1);

  const char *cases[][3] = {
    { plain, jar, RW_UNCIV_GODS_AND_KINGS },      { plain, game, RW_UNCIV_GODS_AND_KINGS },
    { plain, vanilla, RW_UNCIV_VANILLA },         { choosy, jar, RW_UNCIV_VANILLA },
    { installed, NULL, RW_UNCIV_GODS_AND_KINGS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwMod) mod = open_on (cases[i][0], cases[i][1], NULL);

      g_assert_cmpstr (get_base_name (mod), ==, cases[i][2]);
    }

  g_assert_false (rw_unciv_install_remember (plain, NULL));
  g_assert_true (rw_unciv_install_remember (jar, NULL));

  g_autoptr (RwMod) later = open_on (choosy, NULL, NULL);

  g_assert_cmpstr (get_base_name (later), ==, RW_UNCIV_VANILLA);
  assert_names (later, RW_UNCIV_SPECIALISTS, "Scribe, Artisan");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/unciv/merge/the-last-definition-wins-in-the-first-place",
                   test_the_last_definition_wins_in_the_first_place);
  g_test_add_func ("/unciv/merge/removal-filters-match-as-in-the-game",
                   test_removal_filters_match_as_in_the_game);
  g_test_add_func ("/unciv/merge/a-redefined-branch-loses-its-policies",
                   test_a_redefined_branch_loses_its_policies);
  g_test_add_func ("/unciv/merge/a-default-constant-overrides-nothing",
                   test_a_default_constant_overrides_nothing);
  g_test_add_func ("/unciv/merge/a-base-ruleset-borrows-only-what-it-lacks",
                   test_a_base_ruleset_borrows_only_what_it_lacks);
  g_test_add_func ("/unciv/merge/overriding-brings-the-column-or-branch-along",
                   test_overriding_brings_the_column_or_branch_along);
  g_test_add_func ("/unciv/merge/the-jar-is-found-chosen-and-remembered",
                   test_the_jar_is_found_chosen_and_remembered);
  g_test_add_func ("/unciv/merge/the-games-tutorials-come-first",
                   test_the_games_tutorials_come_first);
  g_test_add_func ("/unciv/merge/a-column-is-used-through-its-techs",
                   test_a_column_is_used_through_its_techs);
  return g_test_run ();
}
