/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/scene/rw-unciv-scene-private.h"
#include "map/rw-text.h"
#include <math.h>

#define INK 0xff241f31
#define PAPER 0xffffffff

/* Text on a tile is left out once it would be smaller than this, in pixels on the screen. */
#define MIN_TEXT_SIZE 6.0

/* @x and @y are the centre of the tile at hand, and @pixel the length of one on the screen. */
typedef struct
{
  RwUncivScene *scene;
  const RwUncivWorld *world;
  RwUncivView view;
  cairo_t *cr;
  double pixel;
  double x;
  double y;
  /* (nullable): what has drawn the tiles, so that only what it lacks needs a sign. */
  RwUncivSceneArt *art;
} Painter;

typedef void (*TileFunc) (Painter *painter, int tile);

static void
go_to (Painter *painter, int tile)
{
  const RwUncivBoard *board = painter->world->board;

  rw_grid_get_centre (&board->grid, rw_unciv_board_get_cell (board, tile), &painter->x,
                      &painter->y);
}

static void
draw_tiles (Painter *painter, const RwCellRange *cells, TileFunc draw)
{
  RW_FOR_EACH_CELL (cell, *cells)
    {
      int tile = rw_unciv_board_find_cell (painter->world->board, cell);

      if (tile < 0)
        continue;
      go_to (painter, tile);
      draw (painter, tile);
    }
}

static void
trace_peak (Painter *painter, double dx, double dy, double width, double height)
{
  cairo_move_to (painter->cr, painter->x + dx, painter->y + dy - height);
  cairo_rel_line_to (painter->cr, width / 2, height);
  cairo_rel_line_to (painter->cr, -width, 0);
  cairo_close_path (painter->cr);
}

static void
trace_star (Painter *painter, double radius)
{
  cairo_new_sub_path (painter->cr);
  for (int i = 0; i < 10; i++)
    {
      double reach = i % 2 == 0 ? radius : 0.45 * radius;

      cairo_line_to (painter->cr, painter->x + reach * sin (i * G_PI / 5),
                     painter->y - reach * cos (i * G_PI / 5));
    }
  cairo_close_path (painter->cr);
}

static void
trace_edge (Painter *painter, int tile, RwUncivSide side)
{
  static const RwDirection directions[RW_UNCIV_N_SIDES] = { RW_SOUTH,      RW_NORTH,
                                                            RW_SOUTH_WEST, RW_NORTH_EAST,
                                                            RW_NORTH_WEST, RW_SOUTH_EAST };
  const RwUncivBoard *board = painter->world->board;

  rw_grid_trace_edge (&board->grid, painter->cr, rw_unciv_board_get_cell (board, tile),
                      directions[side]);
}

static void
write_on_tile (Painter *painter, const char *text, double size, guint32 colour)
{
  if (size >= MIN_TEXT_SIZE * painter->pixel)
    rw_text_draw_centred (&(RwText){ text, size, .bold = TRUE }, painter->cr, painter->x,
                          painter->y, colour);
}

/* Terrain */

static void
draw_terrain_sign (Painter *painter, const RwUncivTerrain *terrain)
{
  guint32 shade = rw_colour_mix (terrain->colour, INK, 0.5);

  if (terrain->flags & RW_UNCIV_IS_WONDER)
    trace_star (painter, 12);
  else if (terrain->flags & RW_UNCIV_IS_MOUNTAIN)
    trace_peak (painter, 0, 8, 20, 18);
  else if (terrain->flags & RW_UNCIV_IS_HILL)
    cairo_arc (painter->cr, painter->x, painter->y + 9, 10, G_PI, 2 * G_PI);
  else if (terrain->flags & RW_UNCIV_IS_BASE)
    return;
  else if (terrain->flags & RW_UNCIV_IS_ICE)
    rw_trace_disc (painter->cr, painter->x, painter->y, 11);
  else if ((terrain->flags & (RW_UNCIV_IS_VEGETATION | RW_UNCIV_IS_RARE)) == RW_UNCIV_IS_VEGETATION)
    {
      trace_peak (painter, -5, 2, 9, 12);
      trace_peak (painter, 5, 4, 9, 12);
    }
  else
    rw_trace_disc (painter->cr, painter->x, painter->y, 5);

  rw_fill_and_stroke (painter->cr,
                      terrain->flags & RW_UNCIV_IS_BASE
                          ? rw_colour_mix (terrain->colour, PAPER, 0.5)
                          : terrain->colour,
                      shade, 1);
}

static void
draw_terrain (Painter *painter, int tile)
{
  int terrains[RW_UNCIV_MAX_TERRAINS];
  int count = rw_unciv_tile_list_terrains (&painter->world->tiles[tile], terrains);

  for (int i = 0; i < count; i++)
    if (terrains[i] != painter->world->rules->n_terrains
        && !rw_unciv_scene_art_has (painter->art,
                                    painter->world->rules->terrains[terrains[i]].name))
      draw_terrain_sign (painter, &painter->world->rules->terrains[terrains[i]]);
}

static void
trace_rivers (Painter *painter, int tile)
{
  for (RwUncivSide side = 0; side < RW_UNCIV_N_SIDES; side++)
    if (rw_unciv_has_river_on (painter->world, tile, side))
      trace_edge (painter, tile, side);
}

/* What lies on the terrain */

static void
draw_resource (Painter *painter, int tile)
{
  const RwUncivTile *at = &painter->world->tiles[tile];
  gboolean large = painter->view == RW_UNCIV_VIEW_RESOURCES;

  if (at->has_ruins && !rw_unciv_scene_art_has (painter->art, painter->world->rules->ruins))
    {
      cairo_rectangle (painter->cr, painter->x - 11, painter->y + 1, 6, 6);
      rw_fill_and_stroke (painter->cr, RW_UNCIV_RUINS_COLOUR, INK, 1);
    }
  if (at->resource == RW_UNCIV_NONE
      || rw_unciv_scene_art_has (painter->art, painter->world->rules->resources[at->resource].name))
    return;

  const RwUncivResource *resource = &painter->world->rules->resources[at->resource];
  g_autofree char *initials =
      g_utf8_substring (resource->name, 0, MIN (2, g_utf8_strlen (resource->name, -1)));

  rw_trace_disc (painter->cr, painter->x + (large ? 0 : 7), painter->y + (large ? 0 : 7),
                 large ? 11 : 3.5);
  rw_fill_and_stroke (painter->cr, rw_unciv_get_resource_colour (resource->type), INK, 1);
  if (large)
    write_on_tile (painter, initials, 11, INK);
}

static void
draw_number (Painter *painter, int tile)
{
  const RwUncivAnalysis *analysis = rw_unciv_scene_analyse (painter->scene);
  gboolean scores = painter->view == RW_UNCIV_VIEW_SCORES;
  RwUncivRange range = scores ? analysis->score_range : analysis->fertility_range;
  int value = scores ? analysis->scores[tile] : analysis->fertility[tile];
  gboolean on_land = rw_unciv_is_land (analysis->land, tile);
  char text[16];

  if (scores ? value == RW_UNCIV_NO_SITE : value == 0 && !on_land)
    return;
  g_snprintf (text, sizeof text, "%d", value);
  write_on_tile (painter, text, scores ? 10 : 13,
                 on_land && value > range.least / 2 + range.most / 2 ? INK : PAPER);
}

static void
trace_borders (Painter *painter, int tile)
{
  const int *region_of = rw_unciv_scene_analyse (painter->scene)->plan->region_of;

  for (RwUncivSide side = 0; region_of[tile] >= 0 && side < RW_UNCIV_N_SIDES; side++)
    {
      int next = painter->world->board->neighbours[tile][side];

      if (next < 0 || region_of[next] != region_of[tile])
        trace_edge (painter, tile, side);
    }
}

static void
draw_start_sign (Painter *painter, guint32 colour, gboolean major)
{
  rw_trace_disc (painter->cr, painter->x, painter->y, major ? 11 : 7);
  rw_fill_and_stroke (painter->cr, PAPER, INK, 1.5);
  rw_trace_disc (painter->cr, painter->x, painter->y, major ? 7.5 : 4);
  rw_fill_with (painter->cr, colour);
}

static void
draw_stored_start (Painter *painter, int tile)
{
  const RwUncivMapRules *rules = painter->world->rules;
  g_auto (GStrv) names = rw_unciv_map_dup_names (painter->scene->map, RW_UNCIV_LAYER_STARTS, tile);
  int nation = rw_unciv_map_rules_find_nation (rules, names[0]);

  if (names[0] != NULL)
    draw_start_sign (painter, rw_unciv_scene_get_start_colour (painter->scene, names[0]),
                     nation == RW_UNCIV_NONE || !rules->nations[nation].city_state);
}

static void
draw_region_starts (Painter *painter, const RwUncivPlan *plan)
{
  for (int i = 0; i < plan->n_regions; i++)
    {
      int nation = plan->regions[i].nation;

      go_to (painter, plan->regions[i].start);
      draw_start_sign (
          painter, nation != RW_UNCIV_NONE ? painter->world->rules->nations[nation].colour : INK,
          TRUE);
    }
}

void
rw_unciv_scene_draw (RwScene *scene, cairo_t *cr, int view, const RwCellRange *cells)
{
  RwUncivScene *self = rw_scene_get_data (scene);
  Painter painter = { self, self->world, view, cr, .pixel = 1 / rw_get_zoom (cr) };
  gboolean is_terrain = view == RW_UNCIV_VIEW_TERRAIN || view == RW_UNCIV_VIEW_PLAIN;
  const RwUncivPlan *plan = !is_terrain ? rw_unciv_scene_analyse (self)->plan : NULL;
  gboolean plain = is_terrain || view == RW_UNCIV_VIEW_STARTS;

  rw_scene_fill_cells (scene, cr, view, cells);
  if (view == RW_UNCIV_VIEW_TERRAIN && self->art != NULL
      && rw_unciv_scene_art_draw (self->art, cr, cells))
    painter.art = self->art;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (plain)
    draw_tiles (&painter, cells, draw_terrain);
  if (!rw_unciv_scene_art_has (painter.art, "River-Bottom"))
    draw_tiles (&painter, cells, trace_rivers);
  rw_stroke_with (cr, RW_UNCIV_RIVER_COLOUR, MAX (4, 1.5 * painter.pixel));

  if (plan != NULL)
    {
      draw_tiles (&painter, cells, trace_borders);
      rw_stroke_with (cr, INK, MAX (3, 1.5 * painter.pixel));
    }
  if (is_terrain || view == RW_UNCIV_VIEW_RESOURCES)
    draw_tiles (&painter, cells, draw_resource);
  if (view == RW_UNCIV_VIEW_FERTILITY || view == RW_UNCIV_VIEW_SCORES)
    draw_tiles (&painter, cells, draw_number);
  if (plain)
    draw_tiles (&painter, cells, draw_stored_start);
  if (plan != NULL && view != RW_UNCIV_VIEW_FERTILITY)
    draw_region_starts (&painter, plan);

  cairo_restore (cr);
}
