/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The labels beside the starts. They stay readable at any zoom, so on a small picture they must be
 * shortened and make way for one another. */

#include "games/unciv/maps/scene/rw-unciv-scene-private.h"
#include "map/rw-text.h"
#include <math.h>

#define PLATE_COLOUR 0xb8241f31
#define TEXT_COLOUR 0xffffffff
/* In pixels on the screen. */
#define LEAST_TEXT_SIZE 10.0
/* In pixels at a zoom of 1. */
#define TEXT_SIZE 13.0
#define CLEARANCE 13.0
/* The part of a map's width that its land usually spans. */
#define LAND_SPAN 0.65

static double
measure_overlap (const cairo_rectangle_t *box, const GArray *placed)
{
  double area = 0;

  for (guint i = 0; i < placed->len; i++)
    {
      const cairo_rectangle_t *other = &g_array_index (placed, cairo_rectangle_t, i);
      double across = fmin (box->x + box->width, other->x + other->width) - fmax (box->x, other->x);
      double down = fmin (box->y + box->height, other->y + other->height) - fmax (box->y, other->y);

      area += fmax (across, 0) * fmax (down, 0);
    }
  return area;
}

/* The place around @tile, within the map, where a label covers least of those @placed so far. */
static cairo_rectangle_t
find_place (const RwUncivBoard *board, int tile, double width, double height, const GArray *placed)
{
  static const int sides[][2] = { { 0, 1 }, { 0, -1 }, { 1, 0 },  { -1, 0 },
                                  { 1, 1 }, { -1, 1 }, { 1, -1 }, { -1, -1 } };
  cairo_rectangle_t best = { 0 };
  double least = G_MAXDOUBLE;
  double x, y, map_width, map_height;

  rw_grid_get_centre (&board->grid, rw_unciv_board_get_cell (board, tile), &x, &y);
  rw_grid_get_extent (&board->grid, &map_width, &map_height);

  for (gsize i = 0; i < G_N_ELEMENTS (sides) && least > 0; i++)
    {
      double left = x + sides[i][0] * (CLEARANCE + width / 2) - width / 2;
      double top = y + sides[i][1] * (CLEARANCE + height / 2) - height / 2;
      cairo_rectangle_t box = { fmax (0, fmin (left, map_width - width)),
                                fmax (0, fmin (top, map_height - height)), width, height };
      double overlap = measure_overlap (&box, placed);

      if (overlap < least)
        {
          least = overlap;
          best = box;
        }
    }
  return best;
}

static void
label_region (cairo_t *cr, const RwUncivWorld *world, const RwUncivRegion *region,
              const char *title, double room, GArray *placed)
{
  double size = MAX (TEXT_SIZE, LEAST_TEXT_SIZE / rw_get_zoom (cr));
  double pitch = 1.2 * size;
  RwText lines[2] = { { title, size, .bold = TRUE } };
  double width = rw_text_measure (&lines[0]);
  int n_lines = 1;

  if (region->nation != RW_UNCIV_NONE)
    {
      lines[n_lines++] = (RwText){ world->rules->nations[region->nation].name, size, .bold = TRUE,
                                   .max_width = fmax (room, width) };
      width = fmax (width, rw_text_measure (&lines[1]));
    }

  cairo_rectangle_t box =
      find_place (world->board, region->start, width + size / 2, n_lines * pitch, placed);

  g_array_append_val (placed, box);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  rw_fill_with (cr, PLATE_COLOUR);
  for (int i = 0; i < n_lines; i++)
    rw_text_draw_centred (&lines[i], cr, box.x + box.width / 2, box.y + (i + 0.5) * pitch,
                          TEXT_COLOUR);
}

void
rw_unciv_scene_draw_labels (RwScene *scene, cairo_t *cr, int view)
{
  RwUncivScene *self = rw_scene_get_data (scene);
  gboolean labelled = view == RW_UNCIV_VIEW_REGIONS || view == RW_UNCIV_VIEW_STARTS;
  const RwUncivPlan *plan = labelled ? rw_unciv_scene_analyse (self)->plan : NULL;
  g_autoptr (GArray) placed = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_t));
  double map_width, map_height;

  rw_grid_get_extent (rw_scene_get_grid (scene), &map_width, &map_height);
  for (int i = 0; plan != NULL && i < plan->n_regions; i++)
    {
      const RwUncivRegion *region = &plan->regions[i];
      g_autofree char *title =
          view == RW_UNCIV_VIEW_STARTS
              ? g_strdup_printf ("%d", region->site.score)
              : g_strdup (rw_unciv_map_rules_name_type (self->world->rules, region->type));

      label_region (cr, self->world, region, title, LAND_SPAN * map_width / sqrt (plan->n_regions),
                    placed);
    }
}
