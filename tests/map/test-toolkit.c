/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-draw.h"
#include "map/rw-flood.h"
#include "map/rw-legend.h"
#include "map/rw-noise.h"
#include "map/rw-text.h"
#include "rw-test.h"

static void
flood_dots (RwFlood *flood, const char *cells)
{
  int cell;

  while (rw_flood_next (flood, &cell))
    if (cells[cell] == '.')
      rw_flood_add (flood, cell);
}

static void
assert_distances (const RwFlood *flood, const char *expected)
{
  g_autoptr (GString) actual = g_string_new (NULL);

  for (gsize i = 0; expected[i] != '\0'; i++)
    g_string_append_c (actual, "-0123456789"[rw_flood_get_distance (flood, i) + 1]);
  g_assert_cmpstr (actual->str, ==, expected);
}

static void
test_flood_goes_round_walls (void)
{
  const RwGrid grid = { RW_GRID_SQUARE, 4, 3 };
  const char *cells = ".#.."
                      ".#.#"
                      "...#";
  g_autoptr (RwFlood) by_edges = rw_flood_new (&grid, RW_EDGES);
  g_autoptr (RwFlood) by_corners = rw_flood_new (&grid, RW_EDGES_AND_CORNERS);

  rw_flood_add (by_edges, 0);
  flood_dots (by_edges, cells);
  assert_distances (by_edges, "0-671-5-234-");

  rw_flood_add (by_corners, 0);
  flood_dots (by_corners, cells);
  assert_distances (by_corners, "0-441-3-223-");
}

static void
test_flood_crosses_the_seam (void)
{
  const RwGrid grid = { RW_GRID_SQUARE, 5, 1, .wrap_x = TRUE };
  g_autoptr (RwFlood) flood = rw_flood_new (&grid, RW_EDGES);

  rw_flood_add (flood, 0);
  flood_dots (flood, ".#...");
  assert_distances (flood, "0-321");
}

static void
test_flood_finds_regions_in_turn (void)
{
  static const int table[][2] = { { -1, 3 }, { 2, -1 }, { 1, 4 }, { 0, -1 }, { -1, 2 } };
  const int order[] = { 0, 3, 1, 2, 4 };
  g_autoptr (RwFlood) flood = rw_flood_new_for_table ((const int *) table, 5, 2);

  rw_flood_add (flood, 0);
  flood_dots (flood, ".....");
  g_assert_cmpint (flood->n_cells, ==, 2);

  rw_flood_add (flood, 1);
  flood_dots (flood, ".....");
  assert_distances (flood, "00112");
  g_assert_cmpmem (flood->cells, flood->n_cells * sizeof (int), order, sizeof order);
}

static void
test_sweeps_agree_with_a_flood (void)
{
  const RwGrid grid = { RW_GRID_SQUARE, 23, 17 };
  RwRandom random = { 5 };

  for (RwAdjacency adjacency = RW_EDGES; adjacency <= RW_EDGES_AND_CORNERS; adjacency++)
    {
      g_autoptr (RwFlood) flood = rw_flood_new (&grid, adjacency);
      guint16 distances[23 * 17];
      int cell;

      for (int i = 0; i < (int) G_N_ELEMENTS (distances); i++)
        {
          distances[i] = rw_random_below (&random, 50) == 0 ? 0 : G_MAXUINT16;
          if (distances[i] == 0)
            rw_flood_add (flood, i);
        }
      while (rw_flood_next (flood, &cell))
        rw_flood_add (flood, cell);

      rw_grid_spread_distances (&grid, adjacency, distances);
      for (gsize i = 0; i < G_N_ELEMENTS (distances); i++)
        g_assert_cmpint (distances[i], ==, rw_flood_get_distance (flood, i));
    }
}

static void
test_noise_is_smooth (void)
{
  double least = 0;
  double most = 0;

  for (int i = -2000; i < 2000; i++)
    {
      double here = rw_noise_fractal (7, i * 0.01, -3.3, 1);

      g_assert_cmpfloat_with_epsilon (here, rw_noise_fractal (7, (i + 1) * 0.01, -3.3, 1), 0.06);
      least = MIN (least, here);
      most = MAX (most, here);
    }
  g_assert_cmpfloat (least, <, -0.4);
  g_assert_cmpfloat (most, >, 0.4);
}

static void
test_noise_corners_surround_the_point (void)
{
  RwNoiseCorner corners[4];
  double weight = 0;

  rw_noise_find_corners (-0.25, 2.5, corners);
  for (int i = 0; i < 4; i++)
    {
      g_assert_cmpint (corners[i].x, ==, -1 + i % 2);
      g_assert_cmpint (corners[i].y, ==, 2 + i / 2);
      g_assert_cmpfloat (corners[i].x + corners[i].dx, ==, -0.25);
      g_assert_cmpfloat (corners[i].y + corners[i].dy, ==, 2.5);
      weight += corners[i].across * corners[i].down;
    }
  g_assert_cmpfloat (weight, ==, 1);
  g_assert_cmpfloat (corners[1].across, >, corners[0].across);
}

static void
test_legend_leaves_out_what_is_absent (void)
{
  g_autoptr (GPtrArray) notes = rw_notes_new ();
  RwNote *heading = rw_notes_add_heading (notes, "Land");
  RwNote *grass = rw_legend_add (notes, "Grass", 0xff00ff00, 2);

  rw_legend_add (notes, "Ice", 0xffffffff, 0);
  rw_note_add_cell (grass, (RwCell){ 1, 1 });
  rw_legend_finish (notes, 12);

  RwNote *gold = rw_legend_add (notes, "Gold", 0, 5);

  rw_legend_finish (notes, 0);
  g_assert_cmpuint (notes->len, ==, 3);
  g_assert_null (heading->detail);
  g_assert_cmpstr (grass->detail, ==, "3");
  g_assert_cmpfloat (grass->share, ==, 0.25);
  g_assert_cmpstr (gold->detail, ==, "5");
  g_assert_cmpfloat (gold->share, <, 0);
}

static void
test_same_problem_shares_a_note (void)
{
  g_autoptr (GPtrArray) notes = rw_notes_new ();
  g_auto (RwNoteGroups) groups = { notes };
  RwNote *first = rw_note_groups_get (&groups, "a", RW_SEVERITY_WARNING, "100%s wrong");

  g_assert_true (rw_note_groups_get (&groups, "b", RW_SEVERITY_ERROR, "100%s wrong") != first);
  g_assert_true (rw_note_groups_get (&groups, "a", RW_SEVERITY_ERROR, "other") == first);
  g_assert_cmpuint (notes->len, ==, 2);
  g_assert_cmpstr (first->text, ==, "100%s wrong");
  g_assert_cmpint (first->severity, ==, RW_SEVERITY_WARNING);
}

static void
test_ramp_keeps_to_its_ends (void)
{
  static const RwColourStop ramp[] = {
    { -10, 0xff000000 }, { 0, 0xff0000c8 }, { 100, 0xffc800c8 }, { 0 }
  };

  g_assert_cmphex (rw_colour_ramp (ramp, -99), ==, 0xff000000);
  g_assert_cmphex (rw_colour_ramp (ramp, -5), ==, 0xff000064);
  g_assert_cmphex (rw_colour_ramp (ramp, 50), ==, 0xff6400c8);
  g_assert_cmphex (rw_colour_ramp (ramp, 1e30), ==, 0xffc800c8);
  g_assert_cmphex (rw_colour_heat (NAN), ==, rw_colour_heat (0));
}

static void
test_long_text_is_cut_short (void)
{
  RwText text = { "Hängende Gärten der Semiramis", .size = 12 };
  double whole = rw_text_measure (&text);

  g_assert_cmpuint (rw_text_count_shown (&text), ==, strlen (text.text));

  text.max_width = whole / 2;
  g_assert_cmpfloat (rw_text_measure (&text), <=, whole / 2);
  g_assert_cmpuint (rw_text_count_shown (&text), >, strlen ("Hängende"));
  g_assert_cmpuint (rw_text_count_shown (&text), <, strlen ("Hängende Gärten der"));
}

static void
test_any_bytes_are_text (void)
{
  g_autofree char *huge = g_strnfill (1000000, 'W');

  g_assert_cmpfloat (rw_text_measure (&(RwText){ "", .size = 12 }), ==, 0);
  g_assert_cmpfloat (rw_text_measure (&(RwText){ "a\nb", .size = 12 }), ==,
                     rw_text_measure (&(RwText){ "a\\nb", .size = 12 }));
  g_assert_cmpfloat (rw_text_measure (&(RwText){ "<b>\xff", .size = 12 }), >,
                     rw_text_measure (&(RwText){ "<b>", .size = 12 }));
  g_assert_cmpfloat (rw_text_measure (&(RwText){ huge, .size = 12, .max_width = 50 }), <=, 50);
}

static gpointer
draw_at_zoom (gpointer zoom_pointer)
{
  const RwText text = { "HOH", 20, .bold = TRUE };
  int zoom = GPOINTER_TO_INT (zoom_pointer);
  g_autoptr (RwImage) image = rw_image_new (100 * zoom, 40 * zoom, NULL);
  cairo_surface_t *surface = rw_image_wrap (image);
  cairo_t *cr = cairo_create (surface);
  RwCellRange ink = { G_MAXINT, G_MAXINT, 0, 0 };

  cairo_scale (cr, zoom, zoom);
  rw_text_draw_centred (&text, cr, 50, 20, 0xff000000);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      if (rw_image_get_pixel (image, x, y) != 0)
        ink = (RwCellRange){ MIN (ink.x0, x), MIN (ink.y0, y), MAX (ink.x1, x + 1),
                             MAX (ink.y1, y + 1) };

  g_assert_cmpfloat_with_epsilon ((ink.x0 + ink.x1) / 2.0 / zoom, 50, 1.5);
  g_assert_cmpfloat_with_epsilon ((ink.y0 + ink.y1) / 2.0 / zoom, 20, 3);
  g_assert_cmpfloat_with_epsilon ((double) (ink.x1 - ink.x0) / zoom, rw_text_measure (&text), 6);
  return NULL;
}

static void
test_text_is_centred_at_any_zoom_in_any_thread (void)
{
  draw_at_zoom (GINT_TO_POINTER (1));
  draw_at_zoom (GINT_TO_POINTER (5));
  g_thread_join (g_thread_new ("text", draw_at_zoom, GINT_TO_POINTER (3)));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/flood/goes-round-walls", test_flood_goes_round_walls);
  g_test_add_func ("/flood/crosses-the-seam", test_flood_crosses_the_seam);
  g_test_add_func ("/flood/finds-regions-in-turn", test_flood_finds_regions_in_turn);
  g_test_add_func ("/flood/sweeps-agree", test_sweeps_agree_with_a_flood);
  g_test_add_func ("/noise/is-smooth", test_noise_is_smooth);
  g_test_add_func ("/noise/corners-surround-the-point", test_noise_corners_surround_the_point);
  g_test_add_func ("/legend/leaves-out-what-is-absent", test_legend_leaves_out_what_is_absent);
  g_test_add_func ("/notes/same-problem-shares-a-note", test_same_problem_shares_a_note);
  g_test_add_func ("/colour/ramp-keeps-to-its-ends", test_ramp_keeps_to_its_ends);
  g_test_add_func ("/text/long-text-is-cut-short", test_long_text_is_cut_short);
  g_test_add_func ("/text/any-bytes-are-text", test_any_bytes_are_text);
  g_test_add_func ("/text/is-centred-at-any-zoom-in-any-thread",
                   test_text_is_centred_at_any_zoom_in_any_thread);
  return g_test_run ();
}
