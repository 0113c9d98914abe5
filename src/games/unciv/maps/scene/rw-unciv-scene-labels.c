/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The labels beside the starts. They stay readable at any zoom, so on a small picture they must be
 * shortened and make way for one another. */

#include "games/unciv/maps/scene/rw-unciv-scene-private.h"
#include "io/rw-terminal.h"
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
#define MAX_LETTERS 40

static double
measure_text (cairo_t *cr, const char *text, double size)
{
  g_autofree char *shown = rw_dup_printable (text);
  cairo_text_extents_t extents;

  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, size);
  cairo_text_extents (cr, shown, &extents);
  return extents.x_advance;
}

void
rw_unciv_write_text (cairo_t *cr, const char *text, double size, double x, double y, guint32 colour)
{
  g_autofree char *shown = rw_dup_printable (text);

  rw_set_source_colour (cr, colour);
  cairo_move_to (cr, x - measure_text (cr, text, size) / 2, y + 0.36 * size);
  cairo_show_text (cr, shown);
  cairo_new_path (cr);
}

static char *
shorten (cairo_t *cr, const char *text, double size, double room)
{
  glong length = g_utf8_strlen (text, -1);

  for (glong kept = MIN (length, MAX_LETTERS);; kept--)
    {
      g_autofree char *start = g_strchomp (g_utf8_substring (text, 0, kept));
      g_autofree char *shown = g_strconcat (start, kept < length ? "…" : "", NULL);

      if (kept <= 1 || measure_text (cr, shown, size) <= room)
        return g_steal_pointer (&shown);
    }
}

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
  double line = 1.2 * size;
  double title_width = measure_text (cr, title, size);
  g_autofree char *nation =
      region->nation != RW_UNCIV_NONE
          ? shorten (cr, world->rules->nations[region->nation].name, size, fmax (room, title_width))
          : NULL;
  double width =
      fmax (title_width, nation != NULL ? measure_text (cr, nation, size) : 0) + size / 2;
  cairo_rectangle_t box =
      find_place (world->board, region->start, width, nation != NULL ? 2 * line : line, placed);

  g_array_append_val (placed, box);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  rw_fill_with (cr, PLATE_COLOUR);
  rw_unciv_write_text (cr, title, size, box.x + width / 2, box.y + line / 2, TEXT_COLOUR);
  if (nation != NULL)
    rw_unciv_write_text (cr, nation, size, box.x + width / 2, box.y + 1.5 * line, TEXT_COLOUR);
}

void
rw_unciv_scene_draw_labels (RwScene *scene, cairo_t *cr, const char *layer)
{
  RwUncivScene *self = RW_UNCIV_SCENE (scene);
  RwUncivView view = rw_unciv_view_find (layer);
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
