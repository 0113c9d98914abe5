/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A rename leaves nothing behind, says what cannot follow, and can be taken back by another. */

#include "mods.h"

#include "model/rw-external-use.h"
#include "model/rw-rename-plan.h"

static void
rename_entity (RwEntity *entity, const char *name)
{
  g_autoptr (RwEdit) edit = rw_edit_new (rw_entity_get_mod (entity), "Rename");
  g_autoptr (GError) error = NULL;

  if (rw_edit_rename (edit, entity, name, TRUE, &error))
    rw_edit_commit (edit, &error);
  g_assert_no_error (error);
}

/* Returns whether every byte came back. */
static gboolean
rename_and_back (RwMod *mod, RwEntity *entity)
{
  g_autofree char *name = g_strdup (rw_entity_get_name (entity));

  rename_entity (entity, "Zébu Prime");
  rename_entity (entity, name);

  g_autoptr (RwFileSet) changes = rw_mod_dup_changes (mod, NULL);

  for (guint i = 0; i < rw_file_set_get_size (changes); i++)
    g_test_message ("%s: “%s” changed %s", rw_mod_get_name (mod), name,
                    rw_file_set_get_path (changes, i));
  if (rw_file_set_get_size (changes) == 0)
    return TRUE;
  rw_mod_undo (mod);
  rw_mod_undo (mod);
  return FALSE;
}

/* In the files, “@” stands where the name must follow. */
static void
assert_follows (const char *kind, const char *const *files)
{
  g_autoptr (GPtrArray) before = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (guint i = 0; files[i] != NULL; i++)
    {
      GString *text = g_string_new (files[i]);

      g_string_replace (text, "@", "Old", 0);
      g_ptr_array_add (before, g_string_free (text, FALSE));
    }

  g_autoptr (RwMod) mod = open_extension (TRUE, (const char *const *) before->pdata);
  RwEntity *entity = rw_test_entity (mod, kind, "Old");

  g_assert_true (rename_and_back (mod, entity));
  rename_entity (entity, "New");
  for (guint i = 0; files[i] != NULL; i += 2)
    {
      g_autoptr (GString) path = g_string_new (files[i]);
      g_autoptr (GString) expected = g_string_new (files[i + 1]);

      if (strchr (files[i], '.') == NULL)
        g_string_printf (path, "jsons/%s.json", files[i]);
      g_string_replace (path, "@", "New", 0);
      g_string_replace (expected, "@", "New", 0);

      g_autoptr (GBytes) bytes = rw_mod_read_file (mod, path->str, NULL);

      g_assert_nonnull (bytes);

      g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

      g_assert_cmpstr (text, ==, g_strdelimit (expected->str, "'", '"'));
    }
}

static void
test_maps_and_tile_sets (void)
{
  assert_follows (
      "Terrains",
      FILES (
          "Terrains", "[{name: '@', type: TerrainFeature}]", "TileImprovements",
          "[{name: 'Remove @', terrainsCanBeBuiltOn: ['@']}, {name: Remove Older}]",
          "maps/Isle.map",
          "{tileList: [{baseTerrain: Meadow, terrainFeatures: [Thicket,@], resource: Old}]}",
          "Images/TileSets/Hex/Tiles/@.png", "a", "jsons/TileSets/HexConfig.json",
          ("{ruleVariants: {'Meadow+@': ['Meadow', '@', 'Old Tree'], 'Older+A': []}, tileScales: "
           "{'@': 2}}")));
  assert_follows (
      "Nations",
      FILES ("Nations", "[{name: '@', outerColor: [0, 0, 0]}]", "maps/Isle.map",
             "{'tileList': [{'baseTerrain': 'Old'}], 'startingLocations': [{'nation': '@'}]}"));
}

static void
test_derived_names_and_links (void)
{
  assert_follows (
      "Units",
      FILES ("Units",
             ("[{name: '@', promotions: ['[@] ability'], civilopediaText: [{link: 'Units/@'}, "
              "{extraImage: 'UnitIcons/@'}, {extraImage: 'BuildingIcons/Old'}]}]"),
             "UnitPromotions", "[{name: '[@] ability'}]", "Buildings",
             "[{name: 'Hall of [@]', cost: 1}]", "Images/UnitIcons/@.png", "a"));
}

static void
test_tech_named_like_a_tag (void)
{
  assert_follows (
      "Techs", FILES ("Techs", "[{era: Dawn, techs: [{name: '@', row: 9}]}]", "UnitTypes",
                      "[{name: Sneak, movementType: Land, uniques: [Old]}]", "GlobalUniques",
                      "{uniques: ['[+1]% Strength <for [Old] units> <after discovering [@]>']}"));
}

static void
assert_plan (RwMod *mod, const char *kind, const char *from, const char *to, const char *files,
             const char *const *warnings)
{
  g_autoptr (RwRenamePlan) plan =
      rw_mod_plan_rename (mod, rw_test_entity (mod, kind, from), to, FALSE, NULL);

  g_assert_false (rw_mod_is_modified (mod));
  if (plan->left_behind != NULL)
    g_ptr_array_add (plan->warnings, g_strdup (plan->left_behind));
  g_assert_cmpuint (plan->warnings->len, ==, g_strv_length ((GStrv) warnings));
  for (guint i = 0; warnings[i] != NULL; i++)
    g_assert_nonnull (strstr (plan->warnings->pdata[i], warnings[i]));
  g_ptr_array_add (plan->files, NULL);

  g_autofree char *joined = g_strjoinv (" ", (GStrv) plan->files->pdata);

  g_assert_cmpstr (joined, ==, files);
}

static void
test_plan_says_what_cannot_follow (void)
{
  g_autoptr (RwMod) mod = open_extension (
      TRUE, FILES ("Techs", "[{era: Dawn, techs: [{name: Weaving, row: 2}]}]", "TileResources",
                   "[{name: Clams, revealedBy: Weaving}]", "Units",
                   "[{name: Worker, unitType: Foot}]", "TileImprovements",
                   "[{name: Road, terrainsCanBeBuiltOn: [Land]}]", "Images/ResourceIcons/Clams.png",
                   "a", "maps/Isle.map", "{tileList: [{baseTerrain: Meadow, resource: Clams}]}"));
  g_autoptr (GArray) uses = rw_mod_list_external_uses (
      mod, rw_test_entity (mod, "TileResources", "Clams"), RW_USE_BLOCKS_REMOVAL);

  g_assert_cmpuint (uses->len, ==, 1);
  assert_plan (mod, "Techs", "Weaving", "Knitting", "jsons/Techs.json jsons/TileResources.json",
               FILES ("comes back", "Sailing, Loom", "loses the icon"));
  assert_plan (mod, "TileResources", "Clams", "Amber", "jsons/TileResources.json maps/Isle.map",
               FILES ("will override", "Images/ResourceIcons/Clams.png"));
  assert_plan (mod, "Units", "Worker", "Hand", "jsons/Units.json", FILES ("startingWorkerUnit"));
  assert_plan (mod, "TileImprovements", "Road", "Path", "jsons/TileImprovements.json",
               FILES ("by that name"));
  g_assert_null (
      rw_mod_plan_rename (mod, rw_test_entity (mod, "Techs", "Flint"), "Stone", FALSE, NULL));
}

static void
test_command_lists_the_files_first (void)
{
  g_autofree char *base = write_base ();
  g_autofree char *mod = write_mod ("Annex", FILES ("Buildings", "[{name: Storehouse, cost: 1}]"));
  g_autofree char *printed = NULL;

  g_assert_cmpint (rw_test_run (mod, NULL, &printed, "rename", ".", "Buildings", "Storehouse",
                                "Barn", "--base", base, "--dry-run", NULL),
                   ==, 0);
  g_assert_true (g_str_has_prefix (
      printed, "This changes 1 file:\n  jsons/Buildings.json\nWarning: “Storehouse” overrides"));

  g_autofree char *text = rw_test_read (mod, "jsons/Buildings.json");

  g_assert_nonnull (strstr (text, "Storehouse"));
}

/* Of a large mod it tries a few entities, and all of them with -m thorough. */
static void
test_rename_and_back (gconstpointer sample)
{
  g_autofree char *jar = rw_test_find_sample ("unciv-game/Unciv.jar");
  g_autofree char *path = rw_test_find_sample (sample);

  if (jar == NULL)
    return;

  g_autoptr (RwMod) mod = rw_games_open (path, NULL, FILES (jar), NULL);
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autoptr (GPtrArray) entities = g_ptr_array_new ();

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = 0; kind->key != NULL && i < rw_mod_count (mod, kind); i++)
      g_ptr_array_add (entities, rw_mod_get_entity (mod, kind, i));

  for (guint i = 0; i < entities->len; i += g_test_thorough () ? 1 : entities->len / 12 + 1)
    {
      RwEntity *entity = entities->pdata[i];
      guint n_namesakes = 0;

      /* Of two with one name, the first to be renamed could not have its name back. */
      for (guint j = 0; j < entities->len; j++)
        n_namesakes +=
            rw_entity_get_kind (entities->pdata[j]) == rw_entity_get_kind (entity)
            && g_str_equal (rw_entity_get_name (entities->pdata[j]), rw_entity_get_name (entity));
      if (n_namesakes == 1 && !rename_and_back (mod, entity))
        g_test_fail ();
    }
}

int
main (int argc, char **argv)
{
  static const char *const samples[] = { "reported/rename-leaves-references",
                                         "reported/rename-leaves-derived-names",
                                         "reported/rename-override-silent",
                                         "reported/rename-back-leaves-key",
                                         "reported/map-names/Ember-Fall",
                                         "unciv/brave-new-world",
                                         "unciv/deciv-redux" };

  rw_test_init (&argc, &argv);
  g_test_add_func ("/renames/maps-and-tile-sets", test_maps_and_tile_sets);
  g_test_add_func ("/renames/derived-names-and-links", test_derived_names_and_links);
  g_test_add_func ("/renames/tech-named-like-a-tag", test_tech_named_like_a_tag);
  g_test_add_func ("/renames/plan-says-what-cannot-follow", test_plan_says_what_cannot_follow);
  g_test_add_func ("/renames/command-lists-the-files-first", test_command_lists_the_files_first);
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *name = g_strconcat ("/renames/and-back/", samples[i], NULL);

      g_test_add_data_func (name, samples[i], test_rename_and_back);
    }
  return g_test_run ();
}
