/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/search/rw-clip.h"
#include "features/search/rw-search.h"
#include "rw-test.h"

#define TECH "Iron Age\n1\nIron\n-\n\nIron\n2\nIrony\n-\n\nIrony\n3\n-\n-\n"

static RwMod *
load (const char *tech)
{
  return rw_test_load (rw_games_find ("great-nations", NULL), "tech.txt", tech, NULL);
}

static void
test_search_in_slices (void)
{
  g_autoptr (RwMod) mod = load (TECH);
  g_autoptr (RwSearch) search = rw_search_new (mod, "IRON", 10);

  g_assert_true (rw_search_advance (search, 2));
  g_assert_false (rw_search_advance (search, 2));
  g_assert_cmpuint (rw_search_get_titles (search)->len, ==, 3);
  g_assert_cmpstr (((RwHit *) g_ptr_array_index (rw_search_get_titles (search), 0))->text, ==,
                   "Iron");
  g_assert_cmpuint (rw_search_get_values (search)->len, ==, 2);
  g_assert_cmpstr (((RwHit *) g_ptr_array_index (rw_search_get_values (search), 0))->path, ==,
                   "unlocks.0");
}

static void
test_search_by_name (void)
{
  g_autoptr (RwMod) mod = rw_test_load (
      rw_games_find ("ctp2", NULL), "default/gamedata/Advance.txt", "ADVANCE_ALE { Cost 1 }\n",
      "english/gamedata/gl_str.txt", "ADVANCE_ALE \"Brewing\"\n", NULL);
  const char *const texts[] = { "ADVANCE_ALE", "Brewing" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (RwSearch) search = rw_search_new (mod, texts[i], 10);

      g_assert_false (rw_search_advance (search, G_MAXUINT));

      const RwHit *first = g_ptr_array_index (rw_search_get_titles (search), 0);

      g_assert_true (first->entity == rw_test_entity (mod, "Advance", "ADVANCE_ALE"));
      g_assert_cmpstr (first->text, ==, texts[i]);
    }
}

static void
test_replace_carries_references (void)
{
  g_autoptr (RwMod) mod = load (TECH);
  g_autoptr (GPtrArray) plan = rw_replace_plan (mod, "iron", "Tin", RW_REPLACE_WHOLE_WORDS);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Replace");

  g_assert_true (rw_edit_apply_replacements (edit, plan, NULL) && rw_edit_commit (edit, NULL));
  g_assert_cmpstr (rw_test_text (mod, "tech.txt"), ==,
                   "Tin Age\n1\nTin\n-\n\nTin\n2\nIrony\n-\n\nIrony\n3\n-\n-\n");
}

static void
test_paste_lists_what_is_missing (void)
{
  g_autoptr (RwMod) from = load (TECH);
  g_autoptr (RwMod) to = load ("Iron\n9\n-\n-\n");
  g_autoptr (GPtrArray) copied = g_ptr_array_new ();

  g_ptr_array_add (copied, rw_test_entity (from, "invention", "Iron"));

  g_autofree char *text = rw_clip_write (from, copied);
  g_autoptr (RwEdit) edit = rw_edit_new (to, "Paste");
  g_autoptr (GPtrArray) pasted = rw_edit_paste (edit, text, NULL);
  g_autoptr (GPtrArray) missing = rw_clip_describe_dangling (pasted);

  g_assert_cmpstr (rw_entity_get_value (rw_test_entity (to, "invention", "Iron 2"), "points")->text,
                   ==, "2");
  g_assert_cmpuint (missing->len, ==, 1);
  g_assert_cmpstr (g_ptr_array_index (missing, 0), ==, "Iron 2 · Unlocks: Irony");
  g_assert_null (rw_edit_paste (edit, "[\"no entities\"]", NULL));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/search/in-slices", test_search_in_slices);
  g_test_add_func ("/search/by-name", test_search_by_name);
  g_test_add_func ("/search/replace-carries-references", test_replace_carries_references);
  g_test_add_func ("/search/paste-lists-what-is-missing", test_paste_lists_what_is_missing);
  return g_test_run ();
}
