/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/scene/rw-gn-glyphs.h"
#include "games/great-nations/maps/scene/rw-gn-scene-private.h"
#include "map/rw-noise.h"
#include "map/rw-text.h"

#define TILE ((double) RW_GN_TILE_SIZE)
/* A heat map shows its numbers once a tile is this many pixels wide. */
#define LEAST_PIXELS_FOR_NUMBERS 20

enum
{
  SEED_GLYPHS = 1,
  SEED_BEND_X,
  SEED_BEND_Y
};

/* A way is a river, a road or a railway. It passes through a point near each tile's centre, so that
 * it meanders. */
static RwPoint
get_waypoint (RwCell cell, RwGnLook look)
{
  double reach = look == RW_GN_LOOK_RIVER ? 0.3 : 0.06;
  double east = reach * (cell.y % 2 ? 1 : -1) * rw_noise_fraction (SEED_BEND_X, cell.x, cell.y);
  double south = reach * (cell.x % 2 ? 1 : -1) * rw_noise_fraction (SEED_BEND_Y, cell.x, cell.y);

  return (RwPoint){ (cell.x + 0.5 + east) * TILE, (cell.y + 0.5 + south) * TILE };
}

static gboolean
has_way (const RwGnStack *stack, RwGnLook look)
{
  if (look == RW_GN_LOOK_RIVER)
    return rw_gn_stack_has (stack, look);
  return rw_gn_stack_has (stack, RW_GN_LOOK_ROAD) || rw_gn_stack_has (stack, RW_GN_LOOK_RAILROAD)
         || rw_gn_stack_has (stack, RW_GN_LOOK_TOWN);
}

/* Where the way through @cell meets its neighbours' ways, and a river the water. */
static guint
list_ends (RwGnScene *self, RwCell cell, RwGnLook look, RwPoint ends[RW_N_DIRECTIONS])
{
  RwPoint here = get_waypoint (cell, look);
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
              || has_way (rw_gn_scene_get_stack (self, next.x, cell.y), look)
              || has_way (rw_gn_scene_get_stack (self, cell.x, next.y), look)))
        continue;

      const RwGnStack *stack = rw_gn_scene_get_stack (self, next.x, next.y);
      gboolean mouth = !has_mouth && !has_way (stack, look) && rw_gn_stack_is_water (stack);
      if (!mouth && !has_way (stack, look))
        continue;

      RwPoint there = get_waypoint (next, look);
      double way = mouth ? 0.95 : 0.5;
      ends[count++] =
          (RwPoint){ here.x + (there.x - here.x) * way, here.y + (there.y - here.y) * way };
      has_mouth |= mouth;
    }
  return count;
}

static void
trace_way (RwGnScene *self, cairo_t *cr, RwCell cell, RwGnLook look)
{
  RwPoint ends[RW_N_DIRECTIONS];
  RwPoint here = get_waypoint (cell, look);
  guint count = list_ends (self, cell, look, ends);

  if (count == 0)
    ends[count++] = (RwPoint){ here.x + TILE / 3, here.y - TILE / 6 };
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
draw_ways (RwGnScene *self, cairo_t *cr, const RwCellRange *cells, RwGnLook look, double pixels)
{
  double width = MAX (look == RW_GN_LOOK_RIVER ? 2.2 : 1.4, TILE / pixels);

  for (guint i = 0; i < self->atlas->by_look[look]->len; i++)
    {
      const RwGnTerrain *terrain = g_ptr_array_index (self->atlas->by_look[look], i);

      RW_FOR_EACH_CELL (cell, *cells)
        if (rw_gn_layers_has (&self->layers, rw_grid_index (self->grid, cell), RW_GN_OVERLAY,
                              terrain->number))
          trace_way (self, cr, cell, look);

      cairo_save (cr);
      rw_set_source_colour (cr, rw_colour_mix (terrain->colour, 0x00183040, 0.45));
      cairo_set_line_width (cr, width + 1);
      cairo_stroke_preserve (cr);

      if (look == RW_GN_LOOK_RAILROAD)
        {
          cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
          cairo_set_dash (cr, (const double[]){ 2 }, 1, 0);
        }
      rw_stroke_with (cr, look == RW_GN_LOOK_RAILROAD ? 0xfff2efe6 : terrain->colour, width);
      cairo_restore (cr);
    }
}

/* Row by row, so that what is nearer to the viewer covers what is behind it. */
static void
draw_glyphs (RwGnScene *self, cairo_t *cr, const RwCellRange *cells, RwGnStratum stratum,
             double pixels)
{
  RW_FOR_EACH_CELL (cell, *cells)
    {
      const RwGnStack *stack = rw_gn_scene_get_stack (self, cell.x, cell.y);
      gboolean covered =
          stack->terrains->len > 1
          && ((const RwGnTerrain *) stack->terrains->pdata[1])->stratum == RW_GN_OVERLAY;

      for (guint i = 0; i < stack->terrains->len && !stack->unknown; i++)
        {
          const RwGnTerrain *terrain = g_ptr_array_index (stack->terrains, i);

          if (terrain->stratum != stratum || (stratum == RW_GN_GROUND && covered))
            continue;

          RwGnGlyph glyph = { .cr = cr,
                              .colour = terrain->colour,
                              .ground = stack->ground->colour,
                              .variety = rw_noise_hash (SEED_GLYPHS, cell.x, cell.y),
                              .pixels = pixels };

          cairo_save (cr);
          cairo_translate (cr, (cell.x + 0.5) * TILE, (cell.y + 0.5) * TILE);
          rw_gn_glyph_draw (&glyph, terrain->look);
          cairo_restore (cr);
        }
    }
}

static void
draw_terrain (RwGnScene *self, cairo_t *cr, const RwCellRange *cells, double pixels)
{
  cairo_surface_t *land = rw_gn_scene_draw_ground (self, cr);

  draw_glyphs (self, cr, cells, RW_GN_GROUND, pixels);

  /* A river's mouth melts into the sea. */
  cairo_save (cr);
  cairo_push_group (cr);
  draw_ways (self, cr, cells, RW_GN_LOOK_RIVER, pixels);
  cairo_pop_group_to_source (cr);
  cairo_identity_matrix (cr);
  cairo_mask_surface (cr, land, 0, 0);
  cairo_restore (cr);
  cairo_surface_destroy (land);

  draw_ways (self, cr, cells, RW_GN_LOOK_ROAD, pixels);
  draw_ways (self, cr, cells, RW_GN_LOOK_RAILROAD, pixels);
  draw_glyphs (self, cr, cells, RW_GN_OVERLAY, pixels);
  draw_glyphs (self, cr, cells, RW_GN_EXTRA, pixels);
}

static void
draw_coasts (RwGnScene *self, cairo_t *cr, const RwCellRange *cells, double pixels)
{
  RW_FOR_EACH_CELL (cell, *cells)
    {
      gboolean water = rw_gn_stack_is_water (rw_gn_scene_get_stack (self, cell.x, cell.y));

      if (water != rw_gn_stack_is_water (rw_gn_scene_get_stack (self, cell.x - 1, cell.y)))
        {
          cairo_move_to (cr, cell.x * TILE, cell.y * TILE);
          cairo_rel_line_to (cr, 0, TILE);
        }
      if (water != rw_gn_stack_is_water (rw_gn_scene_get_stack (self, cell.x, cell.y - 1)))
        {
          cairo_move_to (cr, cell.x * TILE, cell.y * TILE);
          cairo_rel_line_to (cr, TILE, 0);
        }
    }

  rw_stroke_with (cr, 0xd0ffffff, MAX (0.8, 0.8 * TILE / pixels));
}

static void
draw_numbers (RwGnScene *self, cairo_t *cr, const RwCellRange *cells, RwGnYield yield)
{
  RW_FOR_EACH_CELL (cell, *cells)
    {
      double value = rw_gn_scene_get_stack (self, cell.x, cell.y)->totals[yield];
      gboolean bright = value - self->least[yield] > 0.6 * (self->most[yield] - self->least[yield]);
      char text[16];

      g_snprintf (text, sizeof text, "%.3g", value);
      rw_text_draw_centred (&(RwText){ text, .size = TILE * 0.42 }, cr, (cell.x + 0.5) * TILE,
                            (cell.y + 0.5) * TILE, bright ? 0xd0000000 : 0xd0ffffff);
    }
}

void
rw_gn_scene_draw (RwScene *scene, cairo_t *cr, int layer, const RwCellRange *cells)
{
  RwGnScene *self = rw_scene_get_data (scene);
  double pixels = rw_get_zoom (cr) * TILE;

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, self->grid->width * TILE, self->grid->height * TILE);
  cairo_clip (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  if (layer == RW_GN_TERRAIN_LAYER)
    draw_terrain (self, cr, cells, pixels);
  else
    {
      rw_scene_fill_cells (scene, cr, layer, cells);
      draw_coasts (self, cr, cells, pixels);
      if (pixels >= LEAST_PIXELS_FOR_NUMBERS)
        draw_numbers (self, cr, cells, layer);
    }
  cairo_restore (cr);
}
