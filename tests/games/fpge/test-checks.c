/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fpge-support.h"
#include "games/fpge/rules/rw-fpge-names.h"

/* Rows, the codes that they give, and what the first one's repair makes of them. */
static const char *const cases[][3] = {
  { "237|4|0x01|2|XXXOXX|||O||\r\n# note\r\n\r\n|||||||||\r\n", "" },
  { "237|22|8|9||||||1 # note\n238|0|8|0|||||| # note", "" },
  { "237|0|8|0\r", "bare-cr", "237|0|8|0\r\n" },
  { "237|0|8|0\r238|0|8|0\n", "bare-cr", "237|0|8|0\r\n238|0|8|0\n" },
  { "ID|Terrain|Filter\n", "bad-id", "# ID|Terrain|Filter\n" },
  { "\"237\"|\"0\"|\"8\"|\"0\"\n", "bad-id", "237|0|8|0\n" },
  { "|237|0|8|0", "bad-id" },
  { "236|0|8|0", "bad-id" },
  { "8192|0|8|0", "bad-id" },
  { "237x|0|8|0", "bad-id" },
  { "237|0|8|0\n237|0|8|0", "duplicate-id" },
  { "237|0x10|8|0", "bad-number" },
  { "237|0|sea|0", "bad-number" },
  { "237|0|8|99999999999999999999", "bad-number odd-name" },
  { "237|40|8|0", "bad-terrain" },
  { "237|-1|8|0", "bad-terrain" },
  { "237||8|0", "bad-terrain" },
  { "237|0|8|0|||||13", "bad-default-group", "237|0|8|0|||||" },
  { "237|1|1|0|XXXOXX # shore", "bad-pattern", "237|1|1|0|XXXOXX# shore" },
  { "237|1|1|0|XXX0XX", "bad-pattern", "237|1|1|0|XXXOXX" },
  { "237|2|0x20|0||XXOOO", "bad-pattern" },
  { "237|0|8|0||||||2|# note", "extra-fields", "237|0|8|0||||||2# note" },
  { "237|0|8|0|||||||grass", "extra-fields", "237|0|8|0||||||# grass" },
  { "384|0|8|0||||||2", "random-group-id" },
  { "237|0|0|0", "odd-filter" },
  { "237|0||0", "odd-filter" },
  { "237|0|0x1008|0", "odd-filter", "237|0|0x08|0" },
  { "237|30|10|11", "odd-filter", "237|30|0x10|11" },
  { "237|10|0x30|4||XXOOOO|||6", "manual-filter" },
  { "237|20|0x40|7|||XXOOOO", "foreign-terrain manual-filter" },
  { "237|9|0x41|4|||XOOOOO", "odd-default-group", "237|9|0x41|4|||XOOOOO||1" },
  { "237|9|0x41|4|||XOOOOO||3", "odd-default-group" },
  { "237|0|8|0|junk", "unused-pattern", "237|0|8|0|" },
  { "237|2|0x20|0", "missing-pattern" },
  { "237|10|0x40|4|||OOOOOO", "missing-pattern" },
  { "237|4|1|2|XOXXXX|||O", "mask-taken" },
  { "237|2|0x20|0|OOXOXO|XXOOOO", "mask-taken" },
  { "237|4|1|2|XXXXXX|||O", "open-sea-mask" },
  { "237|4|1|2||||Ocean", "odd-flag", "237|4|1|2||||O" },
  { "237|4|1|2||||o", "odd-flag" },
  { "237|4|1|2", "odd-flag", "237|4|1|2||||O" },
  { "237|1|1|0||||O", "odd-flag" },
  { "237|0|8|0||||R", "odd-flag" },
  { "237|21|2|8", "odd-flag", "237|21|2|8||||R" },
  { "237|0|8|0||||||7", "odd-random-group" },
  { "237|0|8|0||||||6", "odd-random-group" },
  { "237|23|0x100", "odd-name", "237|23|0x100|10" },
  { "237|0|8|47", "odd-name" },
  { "237|23|4|5", "foreign-terrain" },
  { "237|4|1|2|XOOOXX|||O", "land-and-sea" },
  { "237|1|1|0|XXOOXX", "land-and-sea" },
  { "319|21|2|8||||R", "low-byte" },
  { "237|0\u200b|8|0 # \u2026", "dropped-character", "237|0|8|0 # \u2026" },
  { "237|0|8|\uff10"
    "0",
    "dropped-character", "237|0|8|00" },
  { "\"# Shores, north\"|||\n", "bad-id", "# Shores, north|||\n" },
  { "237|0|8\r|0", "dropped-character", "237|0|8|0" },
};

static void
test_each_check (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwMod) mod = fpge_load (cases[i][0]);
      g_autofree char *codes = fpge_dup_codes (mod);

      g_test_message ("%s", cases[i][0]);
      g_assert_cmpstr (codes, ==, cases[i][1]);
      if (cases[i][2] == NULL)
        continue;

      fpge_repair (mod, codes);
      g_autofree char *rows = fpge_dup_rows (mod);
      g_assert_cmpstr (rows, ==, cases[i][2]);
      g_assert_null (fpge_find (mod, codes));
    }
}

static void
test_lengths (void)
{
  static const struct
  {
    const char *start;
    char filler;
    gsize most;
  } limits[] = { { "237|0|8|0#", 'x', 1013 }, { "237|0|8|", '0', 255 }, { "237|0|8|0", '|', 46 } };

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    for (gsize extra = 0; extra <= 1; extra++)
      {
        g_autofree char *filler = g_strnfill (limits[i].most + extra, limits[i].filler);
        g_autofree char *row = g_strconcat (limits[i].start, filler, NULL);
        g_autoptr (RwMod) mod = fpge_load (row);

        g_assert_cmpint (fpge_find (mod, "too-long") != NULL, ==, extra);
      }
}

static void
test_list_overflows_once (void)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int i = 0; i < 105; i++)
    g_string_append_printf (rows, "%d|4|1|2||||O\n", 237 + i);

  g_autoptr (RwMod) mod = fpge_load (rows->str);
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 1);
  g_assert_cmpstr (rw_entity_get_name (rw_finding_get_entity (fpge_find (mod, "list-full"))), ==,
                   "336");
}

static void
test_name_beyond_the_file (void)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GBytes) tiles = fpge_encode ("237|0|8|15");
  static const guint8 fifteen_blank_names[2 + 15 * 20] = { 15 };
  g_autoptr (GBytes) names = g_bytes_new_static (fifteen_blank_names, sizeof fifteen_blank_names);

  rw_file_set_add (files, "tiles.txt", tiles);
  rw_file_set_add (files, "mapnames.str", names);

  g_autoptr (RwMod) mod = fpge_load_files (files);
  g_assert_nonnull (strstr (rw_finding_get_message (fpge_find (mod, "odd-name")), "no name 15"));
}

static char *
list_tiles_with (RwMod *mod, const char *code, guint *count)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  GString *names = g_string_new (NULL);

  *count = 0;
  for (guint i = 0; i < findings->len; i++)
    if (g_str_equal (rw_finding_get_code (findings->pdata[i]), code))
      {
        g_string_append_printf (names, "%s ",
                                rw_entity_get_name (rw_finding_get_entity (findings->pdata[i])));
        (*count)++;
      }

  return g_string_free (names, FALSE);
}

static void
test_fpges_own_file (void)
{
  g_autofree char *path = rw_test_find_sample ("fpge/tiles.txt");

  if (path == NULL)
    return;

  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GBytes) file = rw_read_file (path, G_MAXINT, NULL);
  rw_file_set_add (files, "tiles.txt", file);

  g_autoptr (RwMod) mod = fpge_load_files (files);
  guint n_mixed, n_low_byte, n_unordered;
  g_autofree char *mixed = list_tiles_with (mod, "land-and-sea", &n_mixed);
  g_autofree char *low_byte = list_tiles_with (mod, "low-byte", &n_low_byte);
  g_autofree char *unordered = list_tiles_with (mod, "id-order", &n_unordered);

  g_assert_cmpstr (mixed, ==, "244 246 247 249 250 251 253 254 ");
  g_assert_cmpuint (n_low_byte, ==, 63);
  g_assert_true (g_str_has_suffix (low_byte, " 368 283 284 285 287 289 290 291 292 294 295 298 299 "
                                             "300 301 302 306 307 319 320 321 322 323 324 329 "));
  g_assert_cmpstr (unordered, ==, "283 ");
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 0);
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_WARNING), ==, n_mixed + n_low_byte);
}

static void
test_examples_are_clean (void)
{
  for (const RwExample *example = rw_game_fpge.examples; example->id != NULL; example++)
    {
      g_autoptr (RwFileSet) files = rw_example_build (example, NULL);
      g_autoptr (RwMod) mod = fpge_load_files (files);
      g_autofree char *codes = fpge_dup_codes (mod);

      g_assert_cmpstr (codes, ==, "");
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);

  g_test_add_func ("/fpge/checks/each", test_each_check);
  g_test_add_func ("/fpge/checks/lengths", test_lengths);
  g_test_add_func ("/fpge/checks/list-overflows-once", test_list_overflows_once);
  g_test_add_func ("/fpge/checks/name-beyond-the-file", test_name_beyond_the_file);
  g_test_add_func ("/fpge/checks/fpges-own-file", test_fpges_own_file);
  g_test_add_func ("/fpge/checks/examples-are-clean", test_examples_are_clean);

  return g_test_run ();
}
