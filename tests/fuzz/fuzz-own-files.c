/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rulewright's own files: rulewright.xml, recovery files and the intent of a save. */

#include "rw-fuzz.h"

#include "formats/rw-image.h"
#include "io/rw-intent.h"
#include "map/rw-colour-table.h"
#include "map/rw-recipe.h"
#include "model/rw-recovery.h"
#include "model/rw-settings.h"
#include "rw-test.h"
#include <string.h>

#define INTENT_START "rulewright-intent"

static void
use_recipes (RwMod *mod)
{
  g_auto (GStrv) names = rw_recipe_list (mod);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; names[i] != NULL && i < 3; i++)
    {
      g_autoptr (RwRecipe) recipe = rw_recipe_load (mod, names[i], &error);
      g_autoptr (RwEdit) edit = rw_edit_new (mod, "Fuzz");

      if (rw_fuzz_expect (recipe != NULL, &error))
        rw_fuzz_expect (rw_edit_set_recipe (edit, "Copy", recipe, &error)
                            && rw_edit_commit (edit, &error),
                        &error);
    }
}

static void
use_colours (RwMod *mod)
{
  g_autoptr (RwImage) image = rw_image_new (1, 1, NULL);
  g_autoptr (RwColourTable) table = rw_colour_table_new (mod, image, NULL);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Fuzz");
  g_autoptr (GError) error = NULL;

  rw_colour_table_guess (table);
  rw_fuzz_expect (
      rw_colour_table_remember (table, 1, edit, &error) && rw_edit_commit (edit, &error), &error);
}

/* These two games take no bases, so no path in the settings leads out of the mod. */
void
rw_fuzz_settings (GBytes *input)
{
  g_autofree char *named = rw_settings_peek_game (input);
  gboolean has_colours = g_strcmp0 (named, "crossfire") != 0;
  const char *game = has_colours ? "great-nations" : "crossfire";
  g_autoptr (RwFileSet) files = rw_fuzz_copy_files (rw_fuzz_get_files (game, "empty"));

  rw_file_set_add (files, RW_SETTINGS_FILE, input);

  g_autoptr (RwMod) mod = rw_fuzz_load (game, files);

  if (mod == NULL)
    return;

  gboolean was_sound = rw_mod_count_findings (mod, RW_SEVERITY_ERROR) == 0;

  use_recipes (mod);
  if (has_colours)
    use_colours (mod);

  g_assert_true (!was_sound || rw_mod_count_findings (mod, RW_SEVERITY_ERROR) == 0);
  rw_fuzz_undo (mod);
}

static void
add_fixture (GPtrArray *seeds, const char *path)
{
  g_ptr_array_add (seeds, rw_read_file (path, G_MAXINT32, NULL));
}

void
rw_fuzz_seed_settings (GPtrArray *seeds)
{
  add_fixture (seeds, RW_SOURCE_DIR "/tests/model/version-1/rulewright.xml");
  add_fixture (seeds, RW_SOURCE_DIR "/data/examples/crossfire/island/rulewright.xml");
  rw_fuzz_add_text (
      seeds, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
             "<rulewright version=\"1\" game=\"great-nations\">\n"
             "  <!-- A remark -->\n"
             "  <setting name=\"order\" value=\"stated\"/>\n"
             "  <base path=\"../base\"/>\n"
             "  <silence code=\"stranded\" kind=\"unit\" name=\"Raft\" reason=\"A &amp; B\"/>\n"
             "  <recipe name=\"Isle\" generator=\"world\" seed=\"7\" width=\"20\" land=\"45\"/>\n"
             "  <colour value=\"#000000\" terrain=\"Ocean\"/>\n"
             "</rulewright>\n");
}

/* The file beside the mod is ready to be replaced, if a line of the intent could reach it. */
static void
complete_intent (GBytes *input)
{
  g_autofree char *top = g_build_filename (g_get_user_cache_dir (), "intent", NULL);
  g_autofree char *folder = g_build_filename (top, "mod", NULL);
  g_autoptr (GError) error = NULL;

  rw_test_write (top, "beside", "old", -1);
  rw_test_write (top, ".beside.rulewright-new", "new", -1);
  rw_test_write (folder, ".a.txt.rulewright-new", "new", -1);
  rw_test_write (folder, "maps/.b.rulewright-gone", "", -1);
  rw_test_write (folder, ".rulewright-intent", g_bytes_get_data (input, NULL),
                 (gssize) g_bytes_get_size (input));

  rw_fuzz_expect (rw_intent_recover (folder, RW_CONSENT_NONE, &error), &error);

  g_autofree char *beside = rw_test_read (top, "beside");

  g_assert_cmpstr (beside, ==, "old");
}

static void
restore (const RwRecovery *recovery)
{
  const RwGame *game = rw_games_find (recovery->game, NULL);

  /* Settings could name any folder of the machine. */
  if (game == NULL || rw_file_set_lookup (recovery->originals, RW_SETTINGS_FILE) != NULL
      || rw_file_set_lookup (recovery->changes, RW_SETTINGS_FILE) != NULL)
    return;

  g_autoptr (RwMod) mod = rw_fuzz_load (game->id, recovery->originals);
  g_autoptr (GError) error = NULL;

  if (mod == NULL)
    return;

  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Fuzz");

  rw_recovery_find_outdated (recovery, mod);
  rw_fuzz_expect (rw_edit_write_files (edit, recovery->changes, &error)
                      && rw_edit_commit (edit, &error),
                  &error);
}

void
rw_fuzz_recovery (GBytes *input)
{
  g_autofree char *text = rw_fuzz_dup_text (input);
  g_autoptr (GError) error = NULL;
  g_autoptr (RwRecovery) recovery = rw_recovery_read (input, &error);

  if (rw_fuzz_expect (recovery != NULL, &error))
    restore (recovery);
  else if (g_str_has_prefix (text, INTENT_START))
    complete_intent (input);
}

void
rw_fuzz_seed_recovery (GPtrArray *seeds)
{
  add_fixture (seeds, RW_SOURCE_DIR "/tests/model/version-1/edits.recovery");
  rw_fuzz_add_text (seeds, INTENT_START " 1\nw a.txt\nd maps/b\nw ../beside\n");

  g_autoptr (RwMod) mod = rw_fuzz_load ("unciv", rw_fuzz_get_files ("unciv", "empty"));
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Seed");
  g_autoptr (GBytes) units = g_bytes_new_static ("[{name: Raft}]", strlen ("[{name: Raft}]"));

  g_assert_true (rw_edit_write_file (edit, "jsons/Units.json", units, NULL));
  g_assert_true (rw_edit_write_file (edit, "jsons/ModOptions.json", NULL, NULL));
  g_assert_true (rw_edit_commit (edit, NULL));

  g_autoptr (RwUnsaved) unsaved = rw_unsaved_new (mod, NULL);

  rw_unsaved_add_draft (unsaved, rw_test_entity (mod, "Units", "Raft"), "cost", "4");
  g_ptr_array_add (seeds, rw_unsaved_write (unsaved));
}
