/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fpge-support.h"
#include "games/fpge/maps/rw-fpge-maps.h"
#include "plain-make.h"
#include "util/rw-random.h"

#define assert_same_tiles(a, b)                                                                    \
  g_assert_cmpmem ((a).ids, rw_grid_count ((a).grid) * 4, (b).ids, rw_grid_count ((b).grid) * 4)

static const RwFpgeEntry *
entry_of (const RwFpgeTiles *tiles, RwFpgePass pass, const char *mask)
{
  return &tiles->tables[pass][rw_fpge_mask_parse (mask)];
}

static void
assert_slots (const RwFpgeEntry *entry, int a, int b, int c)
{
  const int expected[] = { a, b, c };

  g_assert_cmpmem (entry->slots, sizeof entry->slots, expected, sizeof expected);
}

static void
test_built_in_coverage (void)
{
  g_autoptr (RwFpgeTiles) tiles = fpge_load_tiles ("");

  g_assert_cmpint (tiles->end, ==, 237);
  g_assert_cmpuint (rw_fpge_tiles_count_covered (tiles, RW_FPGE_PASS_COAST), ==, 18);
  g_assert_cmpuint (rw_fpge_tiles_count_covered (tiles, RW_FPGE_PASS_ROAD), ==, 8);
  g_assert_cmpuint (rw_fpge_tiles_count_covered (tiles, RW_FPGE_PASS_RIVER), ==, 33);
}

static void
test_ties (void)
{
  g_autoptr (RwFpgeTiles) tiles = fpge_load_tiles (
      "237|4|1|2|XXOOXX\n238|4|1|2|ooxxxx\n239|4|1|2|XOXXXX\n240|2|20|0|OOXOXO|XXOOOO");

  assert_slots (entry_of (tiles, RW_FPGE_PASS_COAST, "XXOOXX"), 6, 237, 6);
  assert_slots (entry_of (tiles, RW_FPGE_PASS_COAST, "OOXXXX"), 11, 45, 238);
  assert_slots (entry_of (tiles, RW_FPGE_PASS_COAST, "XOXXXX"), 0, 1, 2);
  assert_slots (entry_of (tiles, RW_FPGE_PASS_ROAD, "OOXOXO"), 48, 48, 48);
}

static void
test_fault_stops_loading (void)
{
  g_autoptr (RwFpgeTiles) tiles =
      fpge_load_tiles ("# Rows\n237 4 0x01 2\n12|4|2\n238|4|1|2|XXXOXX |||O\n239|4|1|2");

  g_assert_cmpuint (tiles->stop_line, ==, 4);
  g_assert_false (tiles->tiles[237].described);
  g_assert_cmpuint (tiles->tiles[12].filter, ==, 1);
  g_assert_cmpint (tiles->tiles[238].name, ==, 2);
  g_assert_false (tiles->tiles[238].ocean);
  g_assert_false (tiles->tiles[239].described);
}

static void
test_lenient_reading (void)
{
  g_autoptr (RwFpgeTiles) tiles =
      fpge_load_tiles ("237x| 12abc|10|0x10||||road||3\n238|22|8|9||||||1|# lost\n"
                       "239|2|0x20|0||XXOOOO||O\n239||||XOOOXO|OOXXOO||R");

  g_assert_cmpint (tiles->tiles[237].terrain, ==, 12);
  g_assert_cmpuint (tiles->tiles[237].filter, ==, 0x10);
  g_assert_cmpint (tiles->tiles[237].name, ==, 0);
  g_assert_true (tiles->tiles[237].passive);
  g_assert_cmpint (tiles->tiles[237].random_group, ==, 3);
  g_assert_cmpint (tiles->tiles[238].random_group, ==, 0);

  /* The second row of 239 has no filter, and so no primary group for its mask. */
  g_assert_cmpint (tiles->tiles[239].road, ==, rw_fpge_mask_parse ("XXOOOO"));
  g_assert_true (tiles->tiles[239].ocean && tiles->tiles[239].passive);
  g_assert_false (entry_of (tiles, RW_FPGE_PASS_ROAD, "XOOOXO")->filled);
}

static void
test_only_utf16le_loads (void)
{
  static const RwEncoding *const encodings[] = { RW_ENCODING_UTF8, RW_ENCODING_UTF16BE_BOM,
                                                 RW_ENCODING_UTF16LE };
  const char *text = "237\t4\t1\t2\r\n238\t4\t1\t2\r";

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autoptr (GBytes) file = rw_encoding_encode (encodings[i], text, strlen (text), NULL);
      g_autoptr (RwFpgeTiles) tiles = rw_fpge_tiles_new (238);

      rw_fpge_tiles_load (tiles, file);
      g_assert_cmpuint (tiles->n_rows, ==, encodings[i] == RW_ENCODING_UTF16LE ? 1 : 0);
    }
}

static void
test_make_equals_plain_version (void)
{
  static const int ids[] = { 73, 73, 73, 129, 126, 8195, 8196, 8196, 8197,
                             62, 72, 71, 227, 65,  61,   300,  382,  65535 };
  g_autoptr (RwFpgeTiles) tiles = fpge_load_tiles ("300|4|3|2|XXXOXX||||1\n382|10|0x40|4|OOOXOO\n");
  RwRandom random = { 8 };

  for (int run = 0; run < 60; run++)
    {
      g_autoptr (RwMap) map =
          rw_fpge_map_new (1 + run, 1 + (int) rw_random_below (&random, 60), NULL);
      RwFpgeJob own = rw_fpge_map_start_job (map, tiles, run);

      for (gsize i = 0; i < rw_grid_count (own.grid); i++)
        own.ids[i] = ids[rw_random_below (&random, G_N_ELEMENTS (ids))];

      g_autoptr (RwMap) copy = rw_map_copy (map);
      RwFpgeJob plain = rw_fpge_map_start_job (copy, tiles, run);

      own.low_byte = plain.low_byte = run % 2;
      plain_make_tiles (&plain);
      for (RwFpgePass pass = 0; pass < RW_FPGE_N_PASSES; pass++)
        rw_fpge_make (&own, pass, NULL);

      assert_same_tiles (own, plain);
    }
}

static void
test_gaps_name_their_mask (void)
{
  g_autoptr (RwFpgeTiles) tiles = fpge_load_tiles ("");
  RwGrid grid = rw_fpge_grid (3, 3);
  gint32 ids[] = { 73, 73, 73, 73, 73, 73, 73, 129, 73 };
  g_auto (RwFpgeGaps) gaps = { 0 };

  g_assert_cmpuint (rw_fpge_make (&(RwFpgeJob){ tiles, &grid, ids }, RW_FPGE_PASS_COAST, &gaps), ==,
                    0);
  g_assert_cmpuint (gaps.cells[RW_FPGE_PASS_COAST][rw_fpge_mask_parse ("XXXOXX")]->len, ==, 1);
  g_assert_cmpint (ids[4], ==, 73);
}

static void
test_low_byte_in_pools (void)
{
  g_autoptr (RwFpgeTiles) tiles = fpge_load_tiles ("300|27|0x400|13||||||5\n");
  RwGrid grid = rw_fpge_grid (100, 1);

  for (gboolean low_byte = FALSE; low_byte <= TRUE; low_byte++)
    {
      gint32 ids[100];
      guint seen[RW_FPGE_MAX_TILES] = { 0 };

      for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
        ids[i] = 157;
      rw_fpge_randomize (&(RwFpgeJob){ tiles, &grid, ids, 1, low_byte }, RW_FPGE_RANDOMIZE_BOCAGE);
      for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
        seen[ids[i]]++;

      g_assert_cmpint (seen[44] > 0, ==, low_byte);
      g_assert_cmpint (seen[300] > 0, ==, !low_byte);
    }
}

static void
test_seed_repeats (void)
{
  g_autoptr (RwFpgeTiles) tiles = fpge_load_tiles ("");
  g_autoptr (RwMap) first = fpge_sketch (40, 30, 5);
  g_autoptr (RwMap) second = fpge_sketch (40, 30, 5);
  g_autoptr (RwMap) other = rw_map_copy (first);
  RwFpgeJob job = rw_fpge_map_start_job (first, tiles, 0);
  guint seen[RW_FPGE_MARKER_BOTH + 1] = { 0 };

  for (gsize i = 0; i < rw_grid_count (job.grid); i++)
    seen[job.ids[i]]++;
  g_assert_cmpfloat_with_epsilon (seen[RW_FPGE_TILE_SEA] / 1200.0, 0.35, 0.01);
  g_assert_true (seen[RW_FPGE_MARKER_ROAD] > 0 && seen[RW_FPGE_MARKER_RIVER] > 0
                 && seen[RW_FPGE_TILE_CITY] > 0);

  rw_fpge_map_finish (first, tiles, 1);
  rw_fpge_map_finish (second, tiles, 1);
  rw_fpge_map_finish (other, tiles, 2);
  assert_same_tiles (job, rw_fpge_map_start_job (second, tiles, 0));
  g_assert_cmpint (
      memcmp (job.ids, rw_map_get_layer (other, RW_FPGE_LAYER_TILES), rw_grid_count (job.grid) * 4),
      !=, 0);
}

static void
test_name_spreads_over_a_sea (void)
{
  static const gint32 ids[] = { 73, 73, 73, 73, 129, 73 };
  static const gint32 expected[] = { 20, 20, 15, 0, 0, 0 };
  g_autoptr (RwFpgeTiles) tiles = fpge_load_tiles ("");
  g_autoptr (RwMap) map = rw_fpge_map_new (1, G_N_ELEMENTS (ids), NULL);

  memcpy (rw_map_get_layer (map, RW_FPGE_LAYER_TILES), ids, sizeof ids);
  rw_fpge_map_name (map, tiles, (RwCell){ 0, 2 }, 15, FALSE);
  rw_fpge_map_name (map, tiles, (RwCell){ 0, 0 }, 20, TRUE);

  g_assert_cmpmem (rw_map_get_layer (map, RW_FPGE_LAYER_NAMES), sizeof expected, expected,
                   sizeof expected);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);

  g_test_add_func ("/fpge/tiles/built-in-coverage", test_built_in_coverage);
  g_test_add_func ("/fpge/tiles/ties", test_ties);
  g_test_add_func ("/fpge/tiles/fault-stops-loading", test_fault_stops_loading);
  g_test_add_func ("/fpge/tiles/lenient-reading", test_lenient_reading);
  g_test_add_func ("/fpge/tiles/only-utf16le-loads", test_only_utf16le_loads);
  g_test_add_func ("/fpge/tools/make-equals-plain-version", test_make_equals_plain_version);
  g_test_add_func ("/fpge/tools/gaps-name-their-mask", test_gaps_name_their_mask);
  g_test_add_func ("/fpge/tools/low-byte-in-pools", test_low_byte_in_pools);
  g_test_add_func ("/fpge/tools/seed-repeats", test_seed_repeats);
  g_test_add_func ("/fpge/tools/name-spreads-over-a-sea", test_name_spreads_over_a_sea);

  return g_test_run ();
}
