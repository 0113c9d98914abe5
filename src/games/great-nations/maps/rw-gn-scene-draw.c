/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/rw-gn-glyphs.h"
#include "games/great-nations/maps/rw-gn-noise.h"
#include "games/great-nations/maps/rw-gn-scene-private.h"

#define TILE ((double) RW_GN_TILE_SIZE)
/* A heat map shows its numbers once a tile is this many pixels wide. */
#define LEAST_PIXELS_FOR_NUMBERS 20

enum
{
  SEED_GLYPHS = 1,
  SEED_BEND_X,
  SEED_BEND_Y
};

typedef struct
{
  double x;
  double y;
} Point;

/* Rivers and roads pass through a point near each tile's centre, so that they meander. */
static Point
get_waypoint (RwCell cell, RwGnLook look)
{
  double reach = look == RW_GN_LOOK_RIVER ? 0.3 : 0.06;
  double east = reach * (cell.y % 2 ? 1 : -1) * rw_gn_hash_fraction (SEED_BEND_X, cell.x, cell.y);
  double south = reach * (cell.x % 2 ? 1 : -1) * rw_gn_hash_fraction (SEED_BEND_Y, cell.x, cell.y);

  return (Point){ (cell.x + 0.5 + east) * TILE, (cell.y + 0.5 + south) * TILE };
}

static gboolean
carries (const RwGnStack *stack, RwGnLook look)
{
  if (look == RW_GN_LOOK_RIVER)
    return rw_gn_stack_has (stack, look);
  return rw_gn_stack_has (stack, RW_GN_LOOK_ROAD) || rw_gn_stack_has (stack, RW_GN_LOOK_RAILROAD)
         || rw_gn_stack_has (stack, RW_GN_LOOK_TOWN);
}

/* Where the way through @cell meets its neighbours' ways, and a river the water. */
static guint
list_ends (RwGnScene *self, RwCell cell, RwGnLook look, Point ends[RW_N_DIRECTIONS])
{
  Point here = get_waypoint (cell, look);
  gboolean has_mouth = look != RW_GN_LOOK_RIVER;
  guint count = 0;

  for (RwDirection direction = 0; direction < RW_N_DIRECTIONS; direction++)
    {
      RwCell next;

      if (!rw_grid_step (self->grid, cell, direction, &next))
        continue;

      /* A way goes across a corner only where it cannot go round. */
      if (!rw_grid_shares_edge (self->grid, direction)
          && (look == RW_GN_LOOK_RIVER
              || carries (rw_gn_scene_get_stack (self, next.x, cell.y), look)
              || carries (rw_gn_scene_get_stack (self, cell.x, next.y), look)))
        continue;

      const RwGnStack *stack = rw_gn_scene_get_stack (self, next.x, next.y);
      gboolean mouth = !has_mouth && !carries (stack, look) && rw_gn_stack_is_water (stack);
      if (!mouth && !carries (stack, look))
        continue;

      Point there = get_waypoint (next, look);
      double way = mouth ? 0.95 : 0.5;
      ends[count++] =
          (Point){ here.x + (there.x - here.x) * way, here.y + (there.y - here.y) * way };
      has_mouth |= mouth;
    }
  return count;
}

static void
trace_way (RwGnScene *self, cairo_t *cr, RwCell cell, RwGnLook look)
{
  Point ends[RW_N_DIRECTIONS];
  Point here = get_waypoint (cell, look);
  guint count = list_ends (self, cell, look, ends);

  if (count == 0)
    ends[count++] = (Point){ here.x + TILE / 3, here.y - TILE / 6 };
  if (count == 1)
    ends[count++] = here;

  for (guint i = 1; i < count; i++)
    {
      cairo_move_to (cr, ends[0].x, ends[0].y);
      cairo_curve_to (cr, (ends[0].x + 2 * here.x) / 3, (ends[0].y + 2 * here.y) / 3,
                      (ends[i].x + 2 * here.x) / 3, (ends[i].y + 2 * here.y) / 3, ends[i].x,
                      ends[i].y);
    }
}

/* All of a terrain's ways make one path, so that no border crosses a joint. */
static void
draw_ways (RwGnScene *self, cairo_t *cr, const RwCellRange *cells, const RwGnTerrain *terrain,
           double pixels)
{
  double width = MAX (terrain->look == RW_GN_LOOK_RIVER ? 2.2 : 1.4, TILE / pixels);

  for (int y = cells->y0; y < cells->y1; y++)
    for (int x = cells->x0; x < cells->x1; x++)
      if (rw_gn_layers_has (&self->layers, rw_grid_index (self->grid, (RwCell){ x, y }),
                            RW_GN_OVERLAY, terrain->number))
        trace_way (self, cr, (RwCell){ x, y }, terrain->look);

  cairo_save (cr);
  rw_set_source_colour (cr, rw_colour_mix (terrain->colour, 0x00183040, 0.45));
  cairo_set_line_width (cr, width + 1);
  cairo_stroke_preserve (cr);

  if (terrain->look == RW_GN_LOOK_RAILROAD)
    {
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
      cairo_set_dash (cr, (const double[]){ 2 }, 1, 0);
    }
  rw_set_source_colour (cr, terrain->look == RW_GN_LOOK_RAILROAD ? 0xfff2efe6 : terrain->colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* Row by row, so that what is nearer to the viewer covers what is behind it. */
static void
draw_glyphs (RwGnScene *self, cairo_t *cr, const RwCellRange *cells, RwGnStratum stratum,
             double pixels)
{
  for (int y = cells->y0; y < cells->y1; y++)
    for (int x = cells->x0; x < cells->x1; x++)
      {
        const RwGnStack *stack = rw_gn_scene_get_stack (self, x, y);
        gboolean covered =
            stack->terrains->len > 1
            && ((const RwGnTerrain *) stack->terrains->pdata[1])->stratum == RW_GN_OVERLAY;

        for (guint i = 0; i < stack->terrains->len && !stack->unknown; i++)
          {
            const RwGnTerrain *terrain = g_ptr_array_index (stack->terrains, i);

            if (terrain->stratum != stratum || (stratum == RW_GN_GROUND && covered))
              continue;

            RwGnGlyph glyph = { cr, terrain->colour, stack->ground->colour,
                                rw_gn_hash (SEED_GLYPHS, x, y), pixels };
            cairo_matrix_t matrix;
            cairo_get_matrix (cr, &matrix);
            cairo_translate (cr, (x + 0.5) * TILE, (y + 0.5) * TILE);
            rw_gn_glyph_draw (&glyph, terrain->look);
            cairo_set_matrix (cr, &matrix);
          }
      }
}

static void
draw_look_as_ways (RwGnScene *self, cairo_t *cr, const RwCellRange *cells, RwGnLook look,
                   double pixels)
{
  for (guint i = 0; i < self->atlas->by_look[look]->len; i++)
    draw_ways (self, cr, cells, g_ptr_array_index (self->atlas->by_look[look], i), pixels);
}

static void
draw_terrain (RwGnScene *self, cairo_t *cr, const RwCellRange *cells, double pixels)
{
  cairo_surface_t *land = rw_gn_scene_draw_ground (self, cr);

  draw_glyphs (self, cr, cells, RW_GN_GROUND, pixels);

  /* A river's mouth melts into the sea. */
  cairo_save (cr);
  cairo_push_group (cr);
  draw_look_as_ways (self, cr, cells, RW_GN_LOOK_RIVER, pixels);
  cairo_pop_group_to_source (cr);
  cairo_identity_matrix (cr);
  cairo_mask_surface (cr, land, 0, 0);
  cairo_restore (cr);
  cairo_surface_destroy (land);

  draw_look_as_ways (self, cr, cells, RW_GN_LOOK_ROAD, pixels);
  draw_look_as_ways (self, cr, cells, RW_GN_LOOK_RAILROAD, pixels);
  draw_glyphs (self, cr, cells, RW_GN_OVERLAY, pixels);
  draw_glyphs (self, cr, cells, RW_GN_EXTRA, pixels);
}

static void
draw_coasts (RwGnScene *self, cairo_t *cr, const RwCellRange *cells, double pixels)
{
  for (int y = cells->y0; y < cells->y1; y++)
    for (int x = cells->x0; x < cells->x1; x++)
      {
        gboolean water = rw_gn_stack_is_water (rw_gn_scene_get_stack (self, x, y));

        if (water != rw_gn_stack_is_water (rw_gn_scene_get_stack (self, x - 1, y)))
          {
            cairo_move_to (cr, x * TILE, y * TILE);
            cairo_rel_line_to (cr, 0, TILE);
          }
        if (water != rw_gn_stack_is_water (rw_gn_scene_get_stack (self, x, y - 1)))
          {
            cairo_move_to (cr, x * TILE, y * TILE);
            cairo_rel_line_to (cr, TILE, 0);
          }
      }

  rw_set_source_colour (cr, 0xd0ffffff);
  cairo_set_line_width (cr, MAX (0.8, 0.8 * TILE / pixels));
  cairo_stroke (cr);
}

static void
draw_numbers (RwGnScene *self, cairo_t *cr, const RwCellRange *cells, RwGnYield yield)
{
  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, TILE * 0.42);

  for (int y = cells->y0; y < cells->y1; y++)
    for (int x = cells->x0; x < cells->x1; x++)
      {
        double value = rw_gn_scene_get_stack (self, x, y)->totals[yield];
        gboolean bright =
            value - self->least[yield] > 0.6 * (self->most[yield] - self->least[yield]);
        cairo_text_extents_t extents;
        char text[16];

        g_snprintf (text, sizeof text, "%.3g", value);
        cairo_text_extents (cr, text, &extents);
        cairo_move_to (cr, (x + 0.5) * TILE - extents.x_advance / 2, (y + 0.65) * TILE);
        rw_set_source_colour (cr, bright ? 0xd0000000 : 0xd0ffffff);
        cairo_show_text (cr, text);
      }
}

void
rw_gn_scene_draw (RwScene *scene, cairo_t *cr, const char *layer, const RwCellRange *cells)
{
  RwGnScene *self = RW_GN_SCENE (scene);
  int yield = rw_gn_scene_find_yield (self, layer);
  double pixels = rw_get_zoom (cr) * TILE;

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, self->grid->width * TILE, self->grid->height * TILE);
  cairo_clip (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  if (yield < 0)
    draw_terrain (self, cr, cells, pixels);
  else
    {
      rw_scene_fill_cells (scene, cr, layer, cells);
      draw_coasts (self, cr, cells, pixels);
      if (pixels >= LEAST_PIXELS_FOR_NUMBERS)
        draw_numbers (self, cr, cells, yield);
    }
  cairo_restore (cr);
}
