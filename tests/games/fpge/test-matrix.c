/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/maps/rw-fpge-matrix.h"
#include "rw-test.h"

static const RwFpgeArt no_art = { 0 };

static void
test_orders (void)
{
  static const int by_id[] = { 8195, 8196, 8197, 0, 1 };
  static const int by_group[] = { 8195, 8196, 8197, 73, 0 };
  static const int cities[] = { 232, 26, 27, 28, 29, 231, 125, 126, 127, 205, 300, 250 };
  g_autoptr (RwFpgeTiles) tiles = rw_fpge_tiles_new (RW_FPGE_MAX_TILES);
  RwFpgeRow row;

  rw_fpge_row_split (&row, "300\t8\t2", 7);
  rw_fpge_tiles_add_row (tiles, &row);
  rw_fpge_row_split (&row, "250\t8\t2", 7);
  rw_fpge_tiles_add_row (tiles, &row);

  g_autoptr (GArray) plain =
      rw_fpge_matrix_list (tiles, &no_art, &(RwFpgeMatrixView){ FALSE, RW_FPGE_GROUP_NONE, -1 });
  g_autoptr (GArray) sorted =
      rw_fpge_matrix_list (tiles, &no_art, &(RwFpgeMatrixView){ TRUE, RW_FPGE_GROUP_NONE, -1 });
  g_autoptr (GArray) filtered =
      rw_fpge_matrix_list (tiles, &no_art, &(RwFpgeMatrixView){ TRUE, RW_FPGE_GROUP_CITY, -1 });

  g_assert_cmpuint (plain->len, ==, 3 + 237 + 2);
  g_assert_cmpuint (sorted->len, ==, plain->len);
  g_assert_cmpmem (plain->data, sizeof by_id, by_id, sizeof by_id);
  g_assert_cmpmem (sorted->data, sizeof by_group, by_group, sizeof by_group);
  g_assert_cmpmem (filtered->data, filtered->len * sizeof (int), cities, sizeof cities);
}

static void
test_group_sizes (void)
{
  static const guint sizes[RW_FPGE_N_GROUPS] = { 44, 10, 63, 13, 14, 39, 30, 4, 7, 19, 12, 16 };
  g_autoptr (RwFpgeTiles) tiles = rw_fpge_tiles_new (RW_FPGE_N_BUILT_IN);

  for (int group = 1; group <= RW_FPGE_N_GROUPS; group++)
    {
      g_autoptr (GArray) ids =
          rw_fpge_matrix_list (tiles, &no_art, &(RwFpgeMatrixView){ FALSE, group, -1 });

      g_assert_cmpuint (ids->len, ==, sizes[group - 1]);
    }
}

static void
test_presses_narrow (void)
{
  static const int terrains[] = { -1, 0, 19, 22 };
  g_autoptr (RwFpgeTiles) tiles = rw_fpge_tiles_new (RW_FPGE_N_BUILT_IN);
  RwFpgeMatrixView view = { .terrain = -1 };

  for (gsize i = 0; i < G_N_ELEMENTS (terrains); i++)
    {
      rw_fpge_matrix_press (&view, tiles, RW_FPGE_GROUP_CLEAR);
      g_assert_cmpint (view.group, ==, RW_FPGE_GROUP_CLEAR);
      g_assert_cmpint (view.terrain, ==, terrains[i]);
    }
  rw_fpge_matrix_press (&view, tiles, RW_FPGE_GROUP_CLEAR);
  g_assert_cmpint (view.group, ==, RW_FPGE_GROUP_NONE);

  rw_fpge_matrix_press (&view, tiles, RW_FPGE_GROUP_FOREST);
  rw_fpge_matrix_press (&view, tiles, RW_FPGE_GROUP_FOREST);
  g_assert_cmpint (view.group, ==, RW_FPGE_GROUP_NONE);
}

static void
test_layouts (void)
{
  static const RwCell places[] = { { 3, 1 }, { 3, 2 }, { 6, 2 }, { 6, 4 } };

  for (RwFpgeLayout layout = 0; layout <= RW_FPGE_LAYOUT_SPACED; layout++)
    {
      g_assert_true (rw_cell_equal (
          rw_fpge_matrix_place (
              &(RwFpgeMatrixView){ .group = RW_FPGE_GROUP_COAST, .layout = layout }, 23),
          places[layout]));
      g_assert_true (rw_cell_equal (
          rw_fpge_matrix_place (&(RwFpgeMatrixView){ .layout = layout }, 23), places[0]));
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);

  g_test_add_func ("/fpge/matrix/orders", test_orders);
  g_test_add_func ("/fpge/matrix/group-sizes", test_group_sizes);
  g_test_add_func ("/fpge/matrix/presses-narrow", test_presses_narrow);
  g_test_add_func ("/fpge/matrix/layouts", test_layouts);

  return g_test_run ();
}
