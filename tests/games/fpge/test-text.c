/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fpge-support.h"
#include "games/fpge/rules/rw-fpge-names.h"
#include "games/fpge/rules/rw-fpge-recover.h"
#include "games/fpge/rules/rw-fpge-rules.h"
#include "util/rw-error.h"

#define assert_rows(mod, expected)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *rows_ = fpge_dup_rows (mod);                                                  \
    g_assert_cmpstr (rows_, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END

static void
test_recovery (void)
{
  static const struct
  {
    const char *typed;
    RwFpgeCertainty certainty;
    const char *row;
  } cases[] = {
    { "240 4 0x01 2 XXXOXX O", RW_FPGE_CERTAIN, "240|4|0x01|2|XXXOXX|||O||" },
    { "  240   8\u00a00x02 3 R # port", RW_FPGE_CERTAIN, "240|8|0x02|3||||R||# port" },
    { "240 11 0x60 4 OXOXOO OOXOOX 6", RW_FPGE_PRESUMED, "240|11|0x60|4||OXOXOO|OOXOOX||6|" },
    { "240 11 0x60 4 XOOXOO OXOXOO OOXOOX 7", RW_FPGE_CERTAIN,
      "240|11|0x60|4|XOOXOO|OXOXOO|OOXOOX||7|" },
    { "240 6 0x41 2 OOOOXO O 1", RW_FPGE_PRESUMED, "240|6|0x41|2|||OOOOXO|O|1|" },
    { "240 22 0x08 9 1 # rough", RW_FPGE_PRESUMED, "240|22|0x08|9||||||1 # rough" },
    { "240 27 0x420 13 OXOXOO 11 5", RW_FPGE_CERTAIN, "240|27|0x420|13||OXOXOO|||11|5" },
    { "240;4;0x01;2;;;;O;;", RW_FPGE_CERTAIN, "240|4|0x01|2||||O||" },
    { "\"240\",4,0x01,2", RW_FPGE_CERTAIN, "240|4|0x01|2||||||" },
    { "240 0 0x08 0 4", RW_FPGE_AMBIGUOUS, "240|0|0x08|0|||||4|" },
    { "240 11 0x60 4 OXOXOO 7", RW_FPGE_AMBIGUOUS, "240|11|0x60|4|||OXOXOO||7|" },
    { "240 4 0x01", RW_FPGE_IMPOSSIBLE },
    { "240 0 0x08 0 XXXOXX", RW_FPGE_IMPOSSIBLE },
    { "240 9 0x41 4 9", RW_FPGE_IMPOSSIBLE },
    { "240 4 0x01 2 O XXXOXX", RW_FPGE_IMPOSSIBLE },
    { "My tiles, second try", RW_FPGE_IMPOSSIBLE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (RwFpgeRecovery) recovery = { 0 };

      rw_fpge_recover (&recovery, cases[i].typed);
      g_assert_cmpstr (recovery.line != NULL ? g_strdelimit (recovery.line, "\t", '|') : NULL, ==,
                       cases[i].row);
      g_assert_cmpint (recovery.certainty, ==, cases[i].certainty);
      g_assert_cmpint (recovery.reason == NULL, ==, cases[i].certainty == RW_FPGE_CERTAIN);
    }
}

static void
test_recovers_fpges_own_rows (void)
{
  g_autofree char *path = rw_test_find_sample ("fpge/tiles.txt");

  if (path == NULL)
    return;

  g_autoptr (GBytes) file = rw_read_file (path, G_MAXINT, NULL);
  g_autoptr (GString) text = rw_encoding_decode (RW_ENCODING_UTF16LE_BOM, file);
  g_auto (GStrv) lines = g_strsplit (text->str, "\r\n", -1);
  guint n_rows = 0;

  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *spaced = g_strdelimit (g_strdup (*line), "\t", ' ');
      g_auto (RwFpgeRecovery) recovery = { 0 };

      if (!g_ascii_isdigit (**line))
        continue;

      rw_fpge_recover (&recovery, spaced);
      g_assert_cmpstr (recovery.line, ==, *line);
      g_assert_cmpint (recovery.certainty, <=, RW_FPGE_PRESUMED);
      n_rows++;
    }

  g_assert_cmpuint (n_rows, ==, 132);
}

static void
test_typed_file_is_repaired (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_fpge, "tiles.txt", "238 4 0x01 2 XXXOXX O\n", NULL);
  g_autoptr (GBytes) expected = fpge_encode ("238|4|0x01|2|XXXOXX|||O||\r\n");

  g_assert_cmpstr (rw_entity_get_value (rw_test_entity (mod, "tile", "238"), "mask")->text, ==,
                   "XXXOXX");
  g_assert_null (rw_mod_export (mod, NULL, NULL, NULL));

  g_assert_true (rw_finding_fix_is_safe (fpge_find (mod, "no-tabs")));
  fpge_repair (mod, "no-tabs");
  g_assert_cmpuint (rw_fpge_get_loaded_tiles (mod)->n_rows, ==, 0);
  fpge_repair (mod, "wrong-encoding");
  g_assert_cmpuint (rw_fpge_get_loaded_tiles (mod)->n_rows, ==, 1);

  g_autoptr (RwFileSet) files = rw_mod_export (mod, NULL, NULL, NULL);
  g_assert_true (g_bytes_equal (rw_file_set_lookup (files, "tiles.txt"), expected));
}

static void
test_ambiguous_row_waits (void)
{
  g_autoptr (RwMod) mod = fpge_load ("240 11 0x60 4 OXOXOO 7\n");
  RwFinding *finding = fpge_find (mod, "ambiguous-row");
  RwEntity *tile = rw_test_entity (mod, "tile", "240");
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Set");

  g_assert_nonnull (strstr (rw_finding_get_message (finding), "Mask, Road, River"));
  g_assert_false (rw_finding_fix_is_safe (finding));
  g_assert_null (rw_entity_get_value (tile, "river"));
  g_assert_false (rw_edit_set_text (edit, tile, "terrain", "10", NULL));
}

static void
test_edits_keep_the_rest (void)
{
  g_autoptr (RwMod) mod =
      fpge_load ("# Mine\r\n237|4|1|2 # bay\r\n238 0 0x08 0\r\n239|4|1|2|xxxoxx|||O||");

  rw_test_set (mod, "tile", "237", "name-id", "1");
  rw_test_set (mod, "tile", "237", "flag", "O");
  rw_test_set (mod, "tile", "238", "random-group", "Clear");
  rw_test_set (mod, "tile", "239", "filter", "65");
  assert_rows (
      mod, "# Mine\r\n237|4|1|1 ||||O# bay\r\n238|0|0x08|0||||||2\r\n239|4|0x41|2|xxxoxx|||O||");

  for (int i = 0; i < 4; i++)
    rw_mod_undo (mod);
  g_assert_false (rw_mod_is_modified (mod));
}

static void
test_add_move_remove (void)
{
  g_autoptr (RwMod) mod = fpge_load ("# Mine\n237|0|8|0 # a\n239|0|8|0");
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Edit");
  RwEntity *added =
      rw_fpge_add_tile_for_mask (edit, RW_FPGE_PASS_COAST, rw_fpge_mask_parse ("OXXXXX"), NULL);

  assert_rows (mod, "# Mine\n237|0|8|0 # a\n239|0|8|0\n238|4|0x01|2|OXXXXX|||O||");

  g_assert_true (rw_edit_move (edit, added, 0, NULL) && rw_edit_flush (edit, NULL));
  g_assert_true (rw_edit_remove (edit, rw_test_entity (mod, "tile", "239"), NULL));
  g_assert_true (rw_edit_commit (edit, NULL));
  assert_rows (mod, "# Mine\n238|4|0x01|2|OXXXXX|||O||\n237|0|8|0 # a\n");
}

static void
test_added_tiles_pass (void)
{
  g_autoptr (RwMod) mod = fpge_load ("");
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Add");

  for (RwFpgePass pass = 0; pass < RW_FPGE_N_PASSES; pass++)
    for (int mask = 0; mask < 2; mask++)
      g_assert_nonnull (rw_fpge_add_tile_for_mask (edit, pass, mask, NULL));
  g_assert_true (rw_edit_commit (edit, NULL));
  rw_mod_check (mod, NULL);

  g_autofree char *codes = fpge_dup_codes (mod);
  g_assert_cmpstr (codes, ==, "");
  g_assert_cmpint (rw_fpge_get_loaded_tiles (mod)->tables[RW_FPGE_PASS_RIVER][1].slots[0], ==, 242);
}

static void
test_built_in_tiles_are_a_base (void)
{
  g_autoptr (RwMod) mod = fpge_load ("237|0|8|0");
  g_autoptr (GPtrArray) merged = rw_mod_list_merged (mod, rw_fpge_get_tile_kind (mod));
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Set");

  g_assert_cmpuint (merged->len, ==, 238);
  g_assert_false (rw_edit_set_text (edit, rw_fpge_find_tile (mod, 73), "terrain", "0", NULL));
}

static void
test_names (void)
{
  static const char file[] = "\x02\0"
                             "Twenty letters long!"
                             "\xa3\xf3"
                             "d\x9f\0junk-after-nul!";
  g_autoptr (GBytes) bytes = g_bytes_new_static (file, sizeof file - 1);
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  rw_file_set_add (files, "MAPNAMES.STR", bytes);
  g_autoptr (RwMod) mod = fpge_load_files (files);
  const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (mod), "name");

  g_assert_cmpstr (rw_entity_get_value (rw_test_entity (mod, "name", "0"), "text")->text, ==,
                   "Twenty letters long!");
  g_assert_cmpstr (rw_entity_get_value (rw_test_entity (mod, "name", "1"), "text")->text, ==,
                   "Łódź");

  rw_test_set (mod, "name", "0", "text", "Poznań");

  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Add");
  g_assert_false (rw_edit_remove (edit, rw_test_entity (mod, "name", "0"), NULL));
  g_assert_nonnull (rw_edit_add (edit, kind, "14", NULL, NULL, NULL));
  g_assert_true (rw_edit_commit (edit, NULL));

  GBytes *names = rw_fpge_get_names (mod);
  g_autofree char *filler = rw_fpge_names_dup (names, RW_ENCODING_CP1250, 13);
  g_assert_cmpint (rw_fpge_names_count (names), ==, 15);
  g_assert_cmpstr (filler, ==, "Bocage");
  g_assert_cmpmem ((const char *) g_bytes_get_data (names, NULL) + 2, 8, "Pozna\xf1\0\0", 8);
  g_assert_cmpmem ((const char *) g_bytes_get_data (names, NULL) + 22, 20, file + 22, 20);
}

static void
test_short_names_file (void)
{
  g_autoptr (RwMod) mod = rw_test_load (&rw_game_fpge, "MAPNAMES.STR",
                                        "\x05\x01"
                                        "Clear",
                                        NULL);

  g_assert_nonnull (strstr (rw_finding_get_message (fpge_find (mod, "bad-names")), "MAPNAMES.STR"));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);

  g_test_add_func ("/fpge/text/recovery", test_recovery);
  g_test_add_func ("/fpge/text/recovers-fpges-own-rows", test_recovers_fpges_own_rows);
  g_test_add_func ("/fpge/text/typed-file-is-repaired", test_typed_file_is_repaired);
  g_test_add_func ("/fpge/text/ambiguous-row-waits", test_ambiguous_row_waits);
  g_test_add_func ("/fpge/text/edits-keep-the-rest", test_edits_keep_the_rest);
  g_test_add_func ("/fpge/text/add-move-remove", test_add_move_remove);
  g_test_add_func ("/fpge/text/added-tiles-pass", test_added_tiles_pass);
  g_test_add_func ("/fpge/text/built-in-tiles-are-a-base", test_built_in_tiles_are_a_base);
  g_test_add_func ("/fpge/text/names", test_names);
  g_test_add_func ("/fpge/text/short-names-file", test_short_names_file);

  return g_test_run ();
}
