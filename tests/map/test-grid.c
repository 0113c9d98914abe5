/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-paint.h"
#include "map/rw-render.h"
#include "rw-test.h"
#include "util/rw-random.h"

static const RwGrid grids[] = {
  { RW_GRID_SQUARE, 14, 12, FALSE, FALSE, 16, 16 },
  { RW_GRID_HEX, 14, 12, FALSE, FALSE, 60, 50 },
  { RW_GRID_ISOMETRIC, 14, 24, FALSE, FALSE, 96, 48 },
};

static RwCell
random_cell (RwRandom *random, const RwGrid *grid)
{
  int x = (int) rw_random_below (random, grid->width);

  return (RwCell){ x, (int) rw_random_below (random, grid->height) };
}

static gboolean
share_edge (const RwGrid *grid, RwCell a, RwCell b)
{
  RwCell next;

  for (RwDirection direction = 0; direction < RW_N_DIRECTIONS; direction++)
    if (rw_grid_shares_edge (grid, direction) && rw_grid_step (grid, a, direction, &next)
        && rw_cell_equal (next, b))
      return TRUE;
  return FALSE;
}

static void
test_steps_come_back (gconstpointer data)
{
  RwGrid grid = *(const RwGrid *) data;
  RwRandom random = { 1 };

  grid.wrap_x = grid.wrap_y = TRUE;
  for (int i = 0; i < 2000; i++)
    {
      RwCell from = random_cell (&random, &grid);
      RwDirection direction = rw_random_below (&random, RW_N_DIRECTIONS);
      gboolean exists = grid.shape != RW_GRID_HEX || direction % 4 != RW_EAST;
      RwCell to;

      g_assert_cmpint (rw_grid_step (&grid, from, direction, &to), ==, exists);
      if (!exists)
        continue;
      g_assert_true (rw_grid_step (&grid, to, (direction + 4) % RW_N_DIRECTIONS, &to));
      g_assert_true (rw_cell_equal (from, to));
    }
}

static void
test_pick_agrees_with_outline (gconstpointer data)
{
  const RwGrid *grid = data;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (surface);
  RwRandom random = { 2 };
  double width;
  double height;
  int n_hits = 0;

  rw_grid_get_extent (grid, &width, &height);
  for (int i = 0; i < 2000; i++)
    {
      double x = rw_random_below (&random, (guint32) width) + 0.3;
      double y = rw_random_below (&random, (guint32) height) + 0.55;
      RwCellRange range = rw_grid_cover (grid, x, y, x, y);
      RwCell cell;

      if (!rw_grid_pick (grid, x, y, &cell))
        continue;

      n_hits++;
      cairo_new_path (cr);
      rw_grid_trace (grid, cr, cell);
      g_assert_true (cairo_in_fill (cr, x, y));
      g_assert_true (cell.x >= range.x0 && cell.x < range.x1 && cell.y >= range.y0
                     && cell.y < range.y1);
    }
  g_assert_cmpint (n_hits, >, 1700);

  RwCell cell;
  g_assert_false (rw_grid_pick (grid, -1, 5, &cell));
  g_assert_false (rw_grid_pick (grid, 1e30, -1e30, &cell));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_lines_connect (gconstpointer data)
{
  const RwGrid *grid = data;
  RwRandom random = { 3 };

  for (int i = 0; i < 500; i++)
    {
      RwCell from = random_cell (&random, grid);
      RwCell to = random_cell (&random, grid);
      g_autoptr (GArray) line = rw_grid_list_line (grid, from, to, 1);

      g_assert_true (rw_cell_equal (g_array_index (line, RwCell, 0), from));
      g_assert_true (rw_cell_equal (g_array_index (line, RwCell, line->len - 1), to));
      for (guint j = 1; j < line->len; j++)
        g_assert_true (share_edge (grid, g_array_index (line, RwCell, j - 1),
                                   g_array_index (line, RwCell, j)));
    }
}

static void
test_brush_sizes (gconstpointer data)
{
  const RwGrid *grid = data;
  const guint expected[][3] = { [RW_GRID_SQUARE] = { 1, 9, 21 },
                                [RW_GRID_HEX] = { 1, 7, 19 },
                                [RW_GRID_ISOMETRIC] = { 1, 9, 21 } };

  for (int size = 1; size <= 3; size++)
    for (int odd = 0; odd < 2; odd++)
      {
        g_autoptr (GArray) cells = rw_grid_list_line (grid, (RwCell){ 6 + odd, 6 + odd },
                                                      (RwCell){ 6 + odd, 6 + odd }, 2 * size - 1);

        g_assert_cmpuint (cells->len, ==, expected[grid->shape][size - 1]);
      }
}

static void
test_brush_size_is_its_width (void)
{
  const RwCell cell = { .x = 6, .y = 6 };
  g_autoptr (GArray) cells = rw_grid_list_line (&grids[RW_GRID_SQUARE], cell, cell, 2);

  g_assert_cmpuint (cells->len, ==, 4);
}

static void
test_brush_at_the_edge (void)
{
  RwGrid grid = grids[RW_GRID_SQUARE];
  g_autoptr (GArray) cut = rw_grid_list_line (&grid, (RwCell){ 0, 0 }, (RwCell){ 0, 0 }, 3);

  grid.wrap_x = TRUE;
  g_autoptr (GArray) wrapped = rw_grid_list_line (&grid, (RwCell){ 0, 0 }, (RwCell){ 0, 0 }, 3);
  g_assert_cmpuint (cut->len, ==, 4);
  g_assert_cmpuint (wrapped->len, ==, 6);
}

int
main (int argc, char **argv)
{
  const char *shapes[] = { "square", "hex", "isometric" };
  const struct
  {
    const char *name;
    GTestDataFunc run;
  } tests[] = {
    { "steps-come-back", test_steps_come_back },
    { "pick-agrees-with-outline", test_pick_agrees_with_outline },
    { "lines-connect", test_lines_connect },
    { "brush-sizes", test_brush_sizes },
  };

  rw_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (tests); j++)
      {
        g_autofree char *path = g_strdup_printf ("/grid/%s/%s", shapes[i], tests[j].name);

        g_test_add_data_func (path, &grids[i], tests[j].run);
      }
  g_test_add_func ("/grid/brush-size-is-its-width", test_brush_size_is_its_width);
  g_test_add_func ("/grid/brush-at-the-edge", test_brush_at_the_edge);
  return g_test_run ();
}
