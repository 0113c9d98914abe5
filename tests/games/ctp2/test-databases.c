/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finding, editing and exporting the databases of a scenario. */

#include "features/comparison/rw-diff.h"
#include "formats/rw-tga.h"
#include "scenarios.h"
#include <string.h>

#define AGES "AGE_DAWN {}\nAGE_NOON {}\n"

static const char *
get_text (RwMod *mod, const char *kind, const char *name, const char *path)
{
  const RwValue *value = rw_entity_get_value (rw_test_entity (mod, kind, name), path);

  return value != NULL ? value->text : NULL;
}

static void
assert_changed_files (RwMod *mod, const char *expected)
{
  g_autoptr (RwFileSet) files = rw_mod_dup_changes (mod, NULL);
  g_autoptr (GString) paths = g_string_new (NULL);

  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    g_string_append_printf (paths, "%s%s", i > 0 ? " " : "",
                            strrchr (rw_file_set_get_path (files, i), '/') + 1);
  g_assert_cmpstr (paths->str, ==, expected);
}

/* (transfer full): commits @edit, and gives its notes. */
static char *
commit (RwEdit *edit)
{
  g_autoptr (GError) error = NULL;

  rw_edit_commit (edit, &error);
  g_assert_no_error (error);

  g_autoptr (GPtrArray) notes = rw_edit_list_notes (edit);

  g_ptr_array_add (notes, NULL);
  return g_strjoinv ("\n", (GStrv) notes->pdata);
}

/* Setting a value of the first record of a kind. */
static const struct
{
  const char *kind;
  const char *file;
  const char *before;
  const char *path;
  const char *value;
  const char *after;
} changes[] = {
  { "Const", RULES "Const.txt", "PERCENT_LAND  40 # land\n", "PercentLand", "45",
    "PERCENT_LAND  45 # land\n" },
  { "Const", RULES "Const.txt", "PERCENT_LAND 40\n", "MeridianA", "5",
    "PERCENT_LAND 40\nMeridianA 5\n" },
  { "Const", RULES "Const.txt", "MAP_SIZE_SMALL 1 2 3\n", "MapSizeSmall", "2,3",
    "MAP_SIZE_SMALL 2 3\n" },
  { "Const", RULES "Const.txt", "MAP_SIZE_SMALL 1 2\n", "MapSizeSmall", "1,2,3",
    "MAP_SIZE_SMALL 1 2 3\n" },
  { "Sound", RULES "sounds.txt", "2\nA\t\"a.wav\"\n", "Value", "b.wav", "2\nA\t\"b.wav\"\n" },
  { "Map", RULES "map.txt", "MAP_SIZE 24 48 { { MinWidth 1 } }\n", "Height", "50",
    "MAP_SIZE 24 50 { { MinWidth 1 } }\n" },
  { "Map", RULES "map.txt", "MAP_SIZE 24 48 { { MinWidth 1 } }\n", "Settings.0.MinWidth", "2",
    "MAP_SIZE 24 48 { { MinWidth 2 } }\n" },
  { "Pollution", RULES "pollution.txt", "P {\nPOLLUTION_TRIGGER 4 POLLUTION_WARNING\n}\n",
    "Phase.0.PollutionTrigger", "5", "P {\nPOLLUTION_TRIGGER 5 POLLUTION_WARNING\n}\n" },
  { "Pollution", RULES "pollution.txt", "P {\nPOLLUTION_TRIGGER 4 POLLUTION_WARNING\n}\n",
    "Phase.0.Warning", "false", "P {\nPhase { PollutionTrigger 4 }\n}\n" },
  { "Difficulty", RULES "DiffDB.txt", "{ ADVANCE_CHANCES { A 1 2 B 3 4 } }\n",
    "AdvanceChances.AdvanceChance.1.AIChance", "9", "{ ADVANCE_CHANCES { A 1 2 B 3 9 } }\n" },
  { "Unit", RULES "Units.txt", "U { CargoData 2 A B Attack 1 }\n", "CargoData.MaxCargo", "3",
    "U { CargoData 3 A B Attack 1 }\n" },
  { "Unit", RULES "Units.txt", "U { CargoData { MaxCargo 1 } CargoData { Load A } }\n",
    "CargoData.Load", "B", "U { CargoData { MaxCargo 1 } CargoData { Load B } }\n" },
  { "Unit", RULES "Units.txt", "U {\r\n\tsize:small\r\n}\r\n", "Size", "Small,Large",
    "U {\r\n\tsize:small\r\n\tSize: Large\r\n}\r\n" },
  { "Advance", RULES "Advance.txt", "A { Branch BRANCH_ANY }\n", "Branch", "0",
    "A { Branch 0 }\n" },
  { "Icon", RULES "uniticon.txt", "I { Vari \"A\" }\n", "Vari", "B", "I { Vari \"B\" }\n" },
  { "PopVariant", RULES "Pop.txt", "P {}\nP > A {}\n", "GovernmentsModified", "B,C",
    "P {}\nP > B, C {}\n" },
  { "Pop", RULES "Pop.txt", "P {}\nP > A {}\n", "name", "Q", "Q {}\nQ > A {}\n" },
  { "String", TEXTS "scen_str.txt", "A \"a\" # b\n", "Text", "\"a\"\n\\",
    "A \"\\\"a\\\"\\n\\\\\" # b\n" },
  { "Article", TEXTS "Great_Library.txt", "x\r\n[A]\r\na\r\n[END]\r\n", "Text", "b\nc",
    "x\r\n[A]\r\nb\r\nc\r\n[END]\r\n" },
  { "Article", TEXTS "Great_Library.txt", "[A]\na\n[END]\n", "name", "B", "[B]\na\n[END]\n" },
};

static void
test_values (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (RwMod) mod = open_scenario (changes[i].file, changes[i].before, NULL);
      const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (mod), changes[i].kind);
      g_autoptr (RwEdit) edit = rw_edit_new (mod, "Set");
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", changes[i].before);
      rw_edit_set_text (edit, rw_mod_get_entity (mod, kind, 0), changes[i].path, changes[i].value,
                        &error);
      g_assert_no_error (error);
      g_free (commit (edit));
      g_assert_cmpstr (rw_test_text (mod, changes[i].file), ==, changes[i].after);
    }
}

static void
test_first_edit_copies (void)
{
  g_autoptr (RwMod) mod = open_scenario (NULL);
  RwEntity *fire = rw_test_entity (mod, "Advance", "ADVANCE_FIRE");
  RwEntity *nets = rw_test_entity (mod, "Advance", "ADVANCE_NETS");
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Set");

  g_assert_true (rw_mod_can_edit (mod, fire));
  g_assert_true (rw_edit_set_text (edit, fire, "Cost", "11", NULL)
                 && rw_edit_set_text (edit, nets, "Cost", "33", NULL));

  g_autofree char *notes = commit (edit);
  g_autoptr (GPtrArray) differences = rw_diff_base (mod);

  g_assert_cmpstr (notes, ==,
                   RULES "Advance.txt: Copied from base, since the game takes this file whole.");
  g_assert_cmpuint (rw_mod_count (mod, rw_entity_get_kind (fire)), ==, 6);
  g_assert_cmpuint (differences->len, ==, 2);
  g_assert_cmpstr (rw_entity_get_value (rw_mod_get_override (mod, nets), "Cost")->text, ==, "33");
  g_assert_cmpstr (rw_entity_get_value (nets, "Cost")->text, ==, "30");
  assert_changed_files (mod, "Advance.txt");

  rw_mod_undo (mod);
  g_assert_false (rw_mod_is_modified (mod));
  g_assert_true (rw_test_entity (mod, "Advance", "ADVANCE_FIRE") == fire);
}

static void
test_display_name (void)
{
  g_autoptr (RwMod) mod = open_scenario (NULL);

  g_assert_cmpstr (get_text (mod, "Unit", "UNIT_SCOUT", "DisplayName"), ==, "Scout");
  rw_test_set (mod, "Unit", "UNIT_SCOUT", "DisplayName", "Éclaireur");
  assert_changed_files (mod, "gl_str.txt");

  g_autofree char *title = rw_entity_dup_title (rw_test_entity (mod, "Unit", "UNIT_SCOUT"));

  g_assert_cmpstr (title, ==, "Éclaireur");
  g_assert_true (rw_mod_save (mod, FALSE, NULL));

  g_autofree char *saved =
      rw_test_read (rw_folder_get_path (rw_mod_get_folder (mod)), TEXTS "gl_str.txt");

  g_assert_nonnull (strstr (saved, "\"\xc9"
                                   "claireur\""));
  rw_mod_undo (mod);
  g_assert_cmpstr (get_text (mod, "Unit", "UNIT_SCOUT", "DisplayName"), ==, "Scout");
}

static void
test_short_string_file (void)
{
  g_autoptr (RwMod) mod = open_scenario (TEXTS "gl_str.txt", "ADVANCE_FIRE \"Flame\"\n",
                                         TEXTS "scen_str.txt", "ADVANCE_FIRE \"Blaze\"\n", NULL);

  g_assert_cmpstr (get_text (mod, "Advance", "ADVANCE_FIRE", "DisplayName"), ==, "Flame");
  g_assert_cmpstr (get_text (mod, "Advance", "ADVANCE_NETS", "DisplayName"), ==, "Nets");
  rw_test_set (mod, "Advance", "ADVANCE_NETS", "DisplayName", "Traps");
  g_assert_cmpstr (get_text (mod, "Advance", "ADVANCE_NETS", "DisplayName"), ==, "Traps");
}

static void
test_redefinition_is_repaired (void)
{
  g_autoptr (RwMod) mod = open_scenario (TEXTS "scen_str.txt", "ADVANCE_FIRE \"Flame\"\n", NULL);
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Repair");

  g_assert_cmpstr (get_text (mod, "Advance", "ADVANCE_FIRE", "DisplayName"), ==, "Fire");
  g_assert_true (rw_finding_apply_fix (findings->pdata[0], edit, NULL));
  g_free (commit (edit));
  g_assert_cmpstr (get_text (mod, "Advance", "ADVANCE_FIRE", "DisplayName"), ==, "Flame");
}

static void
test_new_records (void)
{
  g_autoptr (RwMod) mod = open_scenario (NULL);
  const RwSchema *schema = rw_mod_get_schema (mod);
  RwEntity *fire = rw_test_entity (mod, "Advance", "ADVANCE_FIRE");
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Add");

  g_assert_null (rw_edit_add (edit, rw_entity_get_kind (fire), "ADVANCE_NETS", NULL, NULL, NULL));
  g_assert_null (rw_edit_add (edit, rw_entity_get_kind (fire), "Two words", NULL, NULL, NULL));
  g_assert_null (rw_edit_add (edit, rw_entity_get_kind (fire), "roads", NULL, NULL, NULL));
  g_assert_cmpuint (
      rw_entity_get_index (rw_edit_add (edit, rw_entity_get_kind (fire), "A", fire, NULL, NULL)),
      ==, 6);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      g_autofree char *name = rw_mod_dup_free_name (mod, kind, NULL);
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", kind->id);
      if (kind->file != NULL)
        rw_edit_add (edit, kind, name, NULL, NULL, &error);
      g_assert_no_error (error);
    }
  g_free (commit (edit));

  /* What remains is that some files have too few records, and the variants come too early. */
  rw_mod_check (mod, NULL);
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==,
                    count_check (mod, "23") + count_check (mod, "31") + count_check (mod, "19"));
  g_assert_cmpstr (get_text (mod, "Advance", "A", "DisplayName"), ==, "Fire");
}

static void
test_rename (void)
{
  g_autoptr (RwMod) mod = open_scenario (
      TEXTS "Great_Library.txt",
      "[ADVANCE_FLINT_PREREQ]\n<L:DATABASE_ADVANCES,advance_flint>a<e>\n[END]\n",
      RULES "script.slc", "AdvanceDB(ADVANCE_FLINT)", RULES "other.slc", "ADVANCE_FLINTS", NULL);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Rename");

  g_assert_true (rw_edit_rename (edit, rw_test_entity (mod, "Advance", "ADVANCE_FLINT"),
                                 "ADVANCE_STONE", FALSE, NULL));

  g_autofree char *notes = commit (edit);

  g_assert_cmpstr (get_text (mod, "Building", "IMPROVE_FENCE", "EnableAdvance"), ==,
                   "ADVANCE_STONE");
  g_assert_cmpstr (get_text (mod, "Advance", "ADVANCE_STONE", "DisplayName"), ==, "Flint");
  g_assert_cmpstr (rw_test_text (mod, TEXTS "Great_Library.txt"), ==,
                   "[ADVANCE_STONE_PREREQ]\n<L:DATABASE_ADVANCES,ADVANCE_STONE>a<e>\n[END]\n");
  g_assert_nonnull (strstr (notes, "script.slc: This script still holds “ADVANCE_FLINT”"));
  g_assert_null (strstr (notes, "other.slc"));
  assert_changed_files (mod, "Great_Library.txt scen_str.txt Advance.txt buildings.txt");
}

static void
test_description_follows (void)
{
  g_autoptr (RwMod) mod = open_scenario (NULL);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Add");
  RwEntity *hut = rw_edit_add (edit, rw_schema_find_kind (rw_mod_get_schema (mod), "Building"),
                               "HUT", NULL, NULL, NULL);

  g_assert_true (rw_edit_set_text (edit, hut, "DisplayName", "Hut", NULL)
                 && rw_edit_rename (edit, hut, "BARN", FALSE, NULL) && rw_edit_flush (edit, NULL));
  g_assert_cmpstr (rw_test_text (mod, TEXTS "scen_str.txt"), ==,
                   "DESCRIPTION_BARN\t\"\"\nBARN\t\"Hut\"\n");
  g_assert_cmpstr (get_text (mod, "Building", "BARN", "Description"), ==, "DESCRIPTION_BARN");
  g_assert_true (rw_edit_remove (edit, hut, NULL));
  g_assert_cmpstr (rw_test_text (mod, TEXTS "scen_str.txt"), ==, "");
}

static void
test_removal (void)
{
  g_autoptr (RwMod) mod = open_scenario (NULL);
  RwEntity *flint = rw_test_entity (mod, "Advance", "ADVANCE_FLINT");
  g_autoptr (GPtrArray) dependents = rw_mod_list_dependents (mod, flint);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Remove");

  g_assert_cmpuint (dependents->len, ==, 1);
  g_assert_true (
      rw_edit_retarget (edit, flint, rw_test_entity (mod, "Advance", "ADVANCE_NETS"), NULL)
      && rw_edit_remove (edit, flint, NULL));

  g_autofree char *notes = commit (edit);

  g_assert_nonnull (strstr (notes, "spoils saved games"));
  g_assert_null (rw_mod_lookup (mod, rw_entity_get_kind (flint)->bit, "ADVANCE_FLINT"));
  g_assert_cmpstr (get_text (mod, "Building", "IMPROVE_FENCE", "EnableAdvance"), ==,
                   "ADVANCE_NETS");
}

static void
test_positions (void)
{
  g_autoptr (RwMod) mod = open_scenario (RULES "age.txt", AGES, NULL);
  g_autoptr (RwEdit) move = rw_edit_new (mod, "Move");

  g_assert_true (rw_edit_move (move, rw_test_entity (mod, "Age", "AGE_NOON"), 0, NULL));

  g_autofree char *moved = commit (move);
  g_autoptr (RwEdit) removal = rw_edit_new (mod, "Remove");

  g_assert_true (rw_edit_remove (removal, rw_test_entity (mod, "Age", "AGE_DAWN"), NULL));

  g_autofree char *removed = commit (removal);

  g_assert_nonnull (strstr (moved, "the order of the ages"));
  g_assert_null (strstr (removed, "position"));
}

static void
test_tile_numbers_follow (void)
{
  g_autoptr (RwMod) mod = open_scenario (
      "gtset.src", "TileEdit Script v.1.1\n$0 $1\n0\n0\n0\n0\n1\n3 a.tga\n0\n", NULL);

  rw_test_set (mod, "improvement", "3", "id", "7");
  g_assert_cmpstr (
      get_text (mod, "TerrainImprovement", "TILEIMP_GARDEN", "TerrainEffect.0.TilesetIndex"), ==,
      "7");
}

static void
test_card (void)
{
  g_autofree char *folder = rw_test_make_folder ("card");
  g_autofree char *out = NULL;

  g_assert_cmpint (
      rw_test_run (folder, NULL, NULL, "new", "ctp2", "mod", "--example", "rules", NULL), ==, 0);
  g_assert_cmpint (
      rw_test_run (folder, &out, NULL, "show", "mod", "Building", "IMPROVE_QUAY", NULL), ==, 0);
  g_assert_true (g_str_has_prefix (out, "Quay\nBuilding · Age of Bricks\n"));
  g_assert_nonnull (strstr (out, "It needs Sails."));
  g_assert_null (strstr (out, "DESCRIPTION_"));
}

static void
test_picture (void)
{
  g_autoptr (RwMod) mod =
      open_scenario (RULES "uniticon.txt", "ICON_ANY { Icon \"ANY.TGA\" }\n", NULL);
  g_autoptr (RwImage) image = rw_image_new (4, 3, NULL);
  g_autoptr (GBytes) file = rw_tga_write (image, 16);

  rw_test_write (rw_folder_get_path (rw_mod_get_folder (mod)), "default/graphics/pictures/any.tga",
                 g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file));
  rw_mod_refresh (mod);

  g_autoptr (RwImage) shown =
      rw_mod_get_game (mod)->art.dup_picture (mod, rw_test_entity (mod, "Unit", "UNIT_SCOUT"));

  g_assert_cmpint (shown->width, ==, 4);
}

static void
assert_exports (RwMod *mod, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RwFileSet) files = rw_mod_export (mod, NULL, NULL, &error);
  g_autoptr (GString) paths = g_string_new (NULL);

  g_assert_no_error (error);
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    g_string_append_printf (paths, "%s ", rw_file_set_get_path (files, i));
  g_assert_cmpstr (paths->str, ==, expected);
}

static void
test_export (void)
{
  g_autofree char *base = dup_fault_path ("base");
  g_autofree char *ages = rw_test_read (base, RULES "age.txt");
  g_autoptr (RwMod) mod = open_scenario (RULES "age.txt", ages, "readme.txt", "Hello", NULL);

  rw_test_set (mod, "Building", "IMPROVE_FENCE", "Upkeep", "2");
  assert_exports (mod, "scen0000/scenario.txt packlist.txt scen0000/" RULES
                       "buildings.txt scen0000/readme.txt ");

  g_autoptr (RwFileSet) files = rw_mod_export (mod, NULL, NULL, NULL);
  g_autoptr (GBytes) list = g_bytes_new_static ("Trial\r\nFor a test.\r\n1\r\n", 23);

  g_assert_true (g_bytes_equal (rw_file_set_lookup (files, "packlist.txt"), list));
  g_assert_null (rw_mod_export (mod, "565", NULL, NULL));
}

static void
test_prefixed_gamefile (void)
{
  g_autofree char *base = dup_fault_path ("base");
  g_autofree char *folder = rw_test_copy_folder (base);
  g_autofree char *usual = rw_test_read (base, RULES "gamefile.txt");
  g_autofree char *named = g_build_filename (folder, RULES "MY_gamefile.txt", NULL);
  g_autoptr (GString) list = g_string_new (usual);

  g_string_replace (list, "branchID.txt", "MY_branches.txt", 1);
  rw_test_write (folder, RULES "MY_gamefile.txt", list->str, -1);
  rw_test_write (folder, RULES "my_branches.TXT", "BRANCH_ANY 5\n", -1);

  g_autoptr (RwMod) plain = open_over (folder, NULL);
  g_autoptr (RwMod) mine = open_over (named, base);
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  g_assert_cmpstr (get_text (plain, "AdvanceBranch", "BRANCH_ANY", "Value"), ==, "1");
  g_assert_cmpstr (get_text (mine, "AdvanceBranch", "BRANCH_ANY", "Value"), ==, "5");
  g_assert_true (rw_mod_get_game (mine)->export.build (mine, "scenario", files, NULL, NULL));
  g_assert_cmpuint (rw_file_set_get_size (files), ==, 3);
  g_assert_cmpuint (g_bytes_get_size (rw_file_set_lookup (files, "scen0000/" RULES "branchID.txt")),
                    ==, strlen ("BRANCH_ANY 5\n"));
}

static void
test_installed_scenario (void)
{
  g_autofree char *game = rw_test_make_folder ("game");
  g_autofree char *path = g_build_filename (game, "Scenarios/Pack/scen0000", NULL);

  rw_test_write (game, "ctp2_data/" RULES "branchID.txt", "A 1\n", -1);
  rw_test_write (game, "ctp2_data/" RULES "newsprite.txt", "A 1\n", -1);
  rw_test_write (game, "Scenarios/Pack/packlist.txt", "", -1);
  rw_test_write (game, "Scenarios/Pack/" RULES "newsprite.txt", "A 2\n", -1);
  rw_test_write (path, "scenario.txt", "", -1);

  g_autoptr (RwMod) mod = open_over (path, NULL);

  g_assert_cmpstr (get_text (mod, "AdvanceBranch", "A", "Value"), ==, "1");
  g_assert_cmpstr (get_text (mod, "Sprite", "A", "Value"), ==, "2");
}

static void
test_detection (void)
{
  static const char *const parts[] = { "base", "base/default", "base/default/gamedata",
                                       "base/" RULES "terrain.txt", "base/" TEXTS "gl_str.txt" };
  g_autofree char *loose = rw_test_make_folder ("loose");
  g_autofree char *other = rw_test_make_folder ("other");
  g_autoptr (RwFileSet) nations =
      rw_example_build (rw_games_find ("great-nations", NULL)->examples, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autofree char *path = dup_fault_path (parts[i]);
      g_autoptr (RwMod) mod = open_over (path, NULL);

      g_assert_cmpstr (rw_mod_get_name (mod), ==, "base");
    }

  rw_test_write (loose, "terrain.txt", "TERRAIN_A\n{\n}\n", -1);
  rw_test_write_files (other, nations);
  rw_test_write (other, "Units.txt", "Ideas for {later}\n", -1);

  g_autoptr (RwMod) flat = open_over (loose, NULL);
  g_autoptr (RwMod) foreign = rw_test_open (other);

  g_assert_nonnull (rw_test_entity (flat, "Terrain", "TERRAIN_A"));
  g_assert_cmpstr (rw_mod_get_game (foreign)->id, ==, "great-nations");
}

/* The game's own verdicts on its files and on three scenarios. */
static void
test_samples (void)
{
  g_autofree char *samples = rw_test_find_sample ("ctp2-rules");

  if (samples == NULL)
    return;

  g_autofree char *stock = g_build_filename (samples, "stock", NULL);
  g_autofree char *table = rw_test_read (samples, "counts.tsv");
  g_auto (GStrv) rows = g_strsplit (g_strchomp (table), "\n", -1);
  g_autoptr (RwMod) mod = NULL;

  for (char **row = rows + 1; *row != NULL; row++)
    {
      g_auto (GStrv) cells = g_strsplit (*row, "\t", -1);

      g_test_message ("%s", *row);
      if (!g_str_equal (cells[1], "(all)"))
        {
          const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (mod), cells[1]);
          g_autoptr (GPtrArray) records = rw_mod_list_merged (mod, kind);

          g_assert_cmpuint (records->len, ==, g_ascii_strtoull (cells[4], NULL, 10));
          continue;
        }

      gboolean is_stock = g_str_equal (cells[0], "stock");
      g_autofree char *path = g_build_filename (samples, "Scenarios", cells[0], NULL);

      g_clear_object (&mod);
      mod = is_stock ? open_over (stock, NULL) : open_over (path, stock);
      g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==,
                        g_ascii_strtoull (cells[6], NULL, 10));
      g_assert_cmpuint (count_check (mod, "13"), ==, g_ascii_strtoull (cells[6], NULL, 10));

      for (guint i = 0; i < rw_mod_get_documents (mod)->len; i++)
        {
          RwDocument *document = rw_mod_get_documents (mod)->pdata[i];
          g_autoptr (GBytes) read = rw_folder_read (
              rw_mod_get_folder (mod), rw_document_get_path (document), G_MAXINT, NULL);
          g_autoptr (GBytes) written = rw_encoding_encode (rw_document_get_encoding (document),
                                                           rw_document_get_text (document),
                                                           rw_document_get_length (document), NULL);

          g_assert_true (read == NULL || g_bytes_equal (read, written));
        }
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/databases/values", test_values);
  g_test_add_func ("/databases/first-edit-copies", test_first_edit_copies);
  g_test_add_func ("/databases/display-name", test_display_name);
  g_test_add_func ("/databases/short-string-file", test_short_string_file);
  g_test_add_func ("/databases/redefinition-is-repaired", test_redefinition_is_repaired);
  g_test_add_func ("/databases/new-records", test_new_records);
  g_test_add_func ("/databases/rename", test_rename);
  g_test_add_func ("/databases/description-follows", test_description_follows);
  g_test_add_func ("/databases/removal", test_removal);
  g_test_add_func ("/databases/positions", test_positions);
  g_test_add_func ("/databases/tile-numbers-follow", test_tile_numbers_follow);
  g_test_add_func ("/databases/card", test_card);
  g_test_add_func ("/databases/picture", test_picture);
  g_test_add_func ("/databases/export", test_export);
  g_test_add_func ("/databases/prefixed-gamefile", test_prefixed_gamefile);
  g_test_add_func ("/databases/installed-scenario", test_installed_scenario);
  g_test_add_func ("/databases/detection", test_detection);
  g_test_add_func ("/databases/samples", test_samples);
  return g_test_run ();
}
