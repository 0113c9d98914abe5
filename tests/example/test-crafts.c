/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the manual says of its example game is true. */

#include "crafts.h"
#include "features/tree/rw-graph.h"
#include "rw-test.h"

#define HERE RW_SOURCE_DIR "/tests/example"

static RwMod *
load_example (void)
{
  g_autofree char *text = rw_test_read (HERE, "crafts.txt");

  return rw_test_load (&rw_game_crafts, "crafts.txt", text, NULL);
}

static void
test_detects (void)
{
  g_autoptr (RwFolder) mod = rw_folder_new_for_path (HERE);
  g_autoptr (RwFolder) other = rw_folder_new_for_path (RW_SOURCE_DIR "/docs");

  g_assert_true (rw_game_crafts.detect (mod));
  g_assert_false (rw_game_crafts.detect (other));
}

static void
test_checks (void)
{
  g_autoptr (RwMod) clean = load_example ();
  g_autoptr (RwMod) faulty = rw_test_load (
      &rw_game_crafts, "crafts.txt",
      "A {\n  Cost 1000\n  Secret\n}\nB {\n  Needs C\n  Cots 1\n}\nB {\n}\n}\n", NULL);
  g_autofree char *none = rw_test_describe_findings (clean);
  g_autofree char *findings = rw_test_describe_findings (faulty);

  g_assert_cmpstr (none, ==, "");
  g_assert_cmpstr (findings, ==,
                   "crafts.txt:2:8 bad-value\n"
                   "crafts.txt:3:3 open-secret\n"
                   "crafts.txt:6:9 unknown-name\n"
                   "crafts.txt:7:3 unknown-field\n"
                   "crafts.txt:9:1 duplicate-name\n"
                   "crafts.txt:11:1 syntax\n");
}

static void
test_edits (void)
{
  g_autoptr (RwMod) mod = load_example ();
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Edit");
  RwEntity *weaving = rw_test_entity (mod, "craft", "Weaving");

  g_assert_true (rw_edit_rename (edit, weaving, "Looms", FALSE, NULL));
  g_assert_true (rw_edit_set_text (edit, weaving, "Cost", "12", NULL));
  g_assert_true (rw_edit_move (edit, weaving, 1, NULL));
  g_assert_nonnull (rw_edit_add (edit, rw_entity_get_kind (weaving), "Dyes", NULL, NULL, NULL));
  g_assert_true (rw_edit_commit (edit, NULL));
  g_assert_cmpstr (rw_test_text (mod, "crafts.txt"), ==,
                   "# Without it, no ship leaves the coast.\n"
                   "Sailing {\n  Cost 20\n  Needs Looms\n  Secret\n}\n\n"
                   "Looms {\n  Cost 12\n}\n\n"
                   "Dyes {}\n");
  rw_test_assert_fresh (mod);
}

static void
test_tree (void)
{
  g_autoptr (RwMod) mod = load_example ();
  g_autoptr (RwGraph) graph = rw_graph_new (mod, rw_mod_get_schema (mod)->kinds);
  const RwGraphNode *sailing = rw_graph_find (graph, rw_test_entity (mod, "craft", "Sailing"));

  g_assert_cmpuint (sailing->before->len, ==, 1);
  g_assert_cmpfloat (sailing->cost, ==, 20);
}

static void
test_manual_quotes_the_files (void)
{
  g_autofree char *manual = rw_test_read (RW_SOURCE_DIR, "docs/architecture.md");
  g_auto (GStrv) parts = g_strsplit (strstr (manual, "## Adding a game"), "```", -1);

  g_assert_cmpuint (g_strv_length (parts), >, 6);
  for (guint i = 1; i < g_strv_length (parts); i += 2)
    {
      /* A block's language is the extension of its file. */
      g_auto (GStrv) block = g_strsplit (parts[i], "\n", 2);
      g_autofree char *name = g_strconcat ("crafts.", block[0], NULL);
      g_autofree char *file = rw_test_read (HERE, name);

      if (strstr (file, block[1]) == NULL)
        g_test_fail_printf ("%s does not hold this:\n%s", name, block[1]);
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  crafts_register_resource ();
  g_test_add_func ("/example/detects", test_detects);
  g_test_add_func ("/example/checks", test_checks);
  g_test_add_func ("/example/edits", test_edits);
  g_test_add_func ("/example/tree", test_tree);
  g_test_add_func ("/example/manual-quotes-the-files", test_manual_quotes_the_files);
  return g_test_run ();
}
