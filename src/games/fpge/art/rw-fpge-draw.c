/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/art/rw-fpge-draw.h"

#include "map/rw-scene.h"
#include "map/rw-text.h"

#define MIDDLE_X (RW_FPGE_TILE_WIDTH / 2.0)
#define MIDDLE_Y (RW_FPGE_TILE_HEIGHT / 2.0)
#define SAND 0xffefe6b8
#define ROAD 0xff8a5a2b
#define RIVER 0xff3b7cc4
#define INK 0xff3d3846
#define PAPER 0xfff6f5f4
/* How far a shore reaches into a sea hex. It is the same for all, so that shores join up. */
#define SHORE_DEPTH 8.0

/* A point on the way from the middle, at 0, to a corner, at 1. */
static RwPoint
corner_at (int corner, double reach)
{
  static const RwPoint corners[RW_FPGE_N_SIDES] = { { 15, -25 }, { 30, 0 },  { 15, 25 },
                                                    { -15, 25 }, { -30, 0 }, { -15, -25 } };
  RwPoint point = corners[corner % RW_FPGE_N_SIDES];

  return (RwPoint){ MIDDLE_X + point.x * reach, MIDDLE_Y + point.y * reach };
}

static void
add_line (cairo_t *cr, RwPoint from, RwPoint to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

/* Strokes the path over a wider line in the colour @edge. */
static void
stroke_edged (cairo_t *cr, guint32 colour, guint32 edge, double width)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  rw_stroke_bordered (cr, colour, width, edge, width + 3);
}

void
rw_fpge_trace_hex (cairo_t *cr, double inset)
{
  cairo_new_sub_path (cr);
  for (int corner = 0; corner < RW_FPGE_N_SIDES; corner++)
    {
      RwPoint point = corner_at (corner, 1 - inset / MIDDLE_Y);
      cairo_line_to (cr, point.x, point.y);
    }
  cairo_close_path (cr);
}

static void
add_sides (cairo_t *cr, int mask, double reach)
{
  for (int side = 0; side < RW_FPGE_N_SIDES; side++)
    if (mask & 1 << side)
      add_line (cr, corner_at (side + 5, reach), corner_at (side, reach));
}

void
rw_fpge_draw_spokes (cairo_t *cr, int mask, guint32 colour)
{
  for (int side = 0; side < RW_FPGE_N_SIDES; side++)
    if (mask & 1 << side)
      {
        RwPoint from = corner_at (side + 5, 1);
        RwPoint to = corner_at (side, 1);
        add_line (cr, corner_at (0, 0), (RwPoint){ (from.x + to.x) / 2, (from.y + to.y) / 2 });
      }
  stroke_edged (cr, colour, 0, 3);
}

void
rw_fpge_draw_sides (cairo_t *cr, int mask, guint32 colour)
{
  add_sides (cr, mask, 0.82);
  stroke_edged (cr, colour, PAPER, 3);
}

void
rw_fpge_draw_corners (cairo_t *cr, int pattern, guint32 colour)
{
  for (int corner = 0; corner < RW_FPGE_N_SIDES; corner++)
    if (pattern & 1 << corner)
      add_line (cr, corner_at (corner, 0.8), corner_at (corner, 0.8));
  stroke_edged (cr, colour, PAPER, 8);
}

void
rw_fpge_draw_label (cairo_t *cr, const char *text, double y, double width)
{
  RwText line = { text, .size = 10 };
  double natural = rw_text_measure (&line);

  if (natural > width)
    line.size *= width / natural;
  width = MIN (width, natural);
  cairo_rectangle (cr, MIDDLE_X - width / 2 - 2, y - 6, width + 4, 12);
  rw_fill_with (cr, 0xc0000000);
  rw_text_draw_centred (&line, cr, MIDDLE_X, y, 0xffffffff);
}

/* A road or a river: a curve between two corners, or else a line from each to the middle. */
static void
add_course (cairo_t *cr, int pattern)
{
  int first = g_bit_nth_lsf ((gulong) pattern, -1);
  int last = g_bit_nth_msf ((gulong) pattern, -1);

  if (pattern > 0 && first != last && pattern == (1 << first | 1 << last))
    {
      RwPoint points[] = { corner_at (first, 1), corner_at (first, 0.3), corner_at (last, 0.3),
                           corner_at (last, 1) };

      cairo_move_to (cr, points[0].x, points[0].y);
      cairo_curve_to (cr, points[1].x, points[1].y, points[2].x, points[2].y, points[3].x,
                      points[3].y);
      return;
    }

  for (int corner = 0; corner < RW_FPGE_N_SIDES; corner++)
    if (pattern & 1 << corner)
      add_line (cr, corner_at (corner, 1), corner_at (0, 0));
}

/* Land lies along each side that has no water beyond it, and in the middle of a land tile. */
static void
draw_shore (cairo_t *cr, const RwFpgeTile *tile)
{
  int land_sides = ~tile->mask & RW_FPGE_ALL_SIDES;

  add_sides (cr, land_sides, 1);
  if (!rw_fpge_terrain_is_sea (tile->terrain))
    {
      add_sides (cr, land_sides, 0.6);
      add_sides (cr, RW_FPGE_ALL_SIDES, 0.2);
    }
  stroke_edged (cr, rw_fpge_land_get_colour (RW_FPGE_LAND_CLEAR), SAND, 2 * SHORE_DEPTH);
}

/* Without a mask nothing says where the shore is, so it becomes a spit, an islet or a pond. */
static void
draw_unplaced_shore (cairo_t *cr, const RwFpgeTile *tile)
{
  guint32 land = rw_fpge_land_get_colour (RW_FPGE_LAND_CLEAR);

  if (rw_fpge_terrain_is_sea (tile->terrain) && tile->river > 0)
    {
      add_course (cr, tile->river);
      stroke_edged (cr, land, SAND, 2 * SHORE_DEPTH);
      return;
    }

  add_line (cr, corner_at (4, 0.15), corner_at (0, 0.15));
  if (rw_fpge_terrain_is_sea (tile->terrain))
    stroke_edged (cr, land, SAND, tile->terrain == 5 ? 4 : 10);
  else
    stroke_edged (cr, rw_fpge_land_get_colour (RW_FPGE_LAND_OCEAN), SAND, 12);
}

/* Adds the sign of a kind of land, about 14 pixels wide. */
static void
add_sign (cairo_t *cr, RwFpgeLand land, RwPoint at)
{
  /* The corners of the signs that are polygons, up to one of zeros. */
  static const RwCell outlines[RW_FPGE_N_LANDS][6] = {
    [RW_FPGE_LAND_MOUNTAIN] = { { -10, 6 }, { 0, -9 }, { 10, 6 } },
    [RW_FPGE_LAND_CITY] = { { -6, 6 }, { -6, -2 }, { 0, -7 }, { 6, -2 }, { 6, 6 } },
    [RW_FPGE_LAND_SWAMP] = { { -7, -1 }, { 7, -1 }, { 7, 2 }, { -7, 2 } },
    [RW_FPGE_LAND_ESCARPMENT] = { { -8, -4 }, { 0, 5 }, { 8, -4 } },
    [RW_FPGE_LAND_FORTIFICATION] = { { -6, -3 }, { 6, -3 }, { 6, 3 }, { -6, 3 } },
    [RW_FPGE_LAND_BOCAGE] = { { -7, -6 }, { 7, -6 }, { 7, 6 }, { -7, 6 } },
  };
  const RwCell *corner = outlines[land == RW_FPGE_LAND_PORT ? RW_FPGE_LAND_CITY : land];

  cairo_new_sub_path (cr);
  if (land == RW_FPGE_LAND_FOREST)
    rw_trace_disc (cr, at.x, at.y, 8);
  else if (land == RW_FPGE_LAND_ROUGH || land == RW_FPGE_LAND_ROUGH_DESERT)
    cairo_arc (cr, at.x, at.y + 3, 6, G_PI, 0);
  for (; corner->x != 0 || corner->y != 0; corner++)
    cairo_line_to (cr, at.x + corner->x, at.y + corner->y);
  cairo_close_path (cr);
}

static void
draw_signs (cairo_t *cr, RwFpgeLand land)
{
  if (land == RW_FPGE_LAND_AIRFIELD)
    {
      add_line (cr, corner_at (4, 0.6), corner_at (1, 0.6));
      add_line (cr, corner_at (3, 0.6), corner_at (0, 0.6));
      stroke_edged (cr, PAPER, INK, 4);
      return;
    }

  for (int corner = 5; corner < 5 + RW_FPGE_N_SIDES; corner += 2)
    {
      add_sign (cr, land, corner_at (corner, 0.4));
      rw_set_source_colour (cr, rw_fpge_land_get_colour (land));
      cairo_fill_preserve (cr);
      stroke_edged (cr, 0x90000000, 0, 1);
    }
}

static guint32
ground_colour (RwFpgeLand land)
{
  if (land == RW_FPGE_LAND_COAST || land == RW_FPGE_LAND_OCEAN || land == RW_FPGE_LAND_PORT)
    return rw_fpge_land_get_colour (RW_FPGE_LAND_OCEAN);
  if (land == RW_FPGE_LAND_DESERT || land == RW_FPGE_LAND_ROUGH_DESERT)
    return rw_fpge_land_get_colour (RW_FPGE_LAND_DESERT);
  return rw_fpge_land_get_colour (land == RW_FPGE_LAND_UNKNOWN ? land : RW_FPGE_LAND_CLEAR);
}

static void
draw_attributes (cairo_t *cr, const RwFpgeTile *tile)
{
  RwFpgeLand land = rw_fpge_terrain_get_land (tile->terrain);
  gboolean coast = tile->group == RW_FPGE_GROUP_COAST;
  gboolean has_shore = coast && tile->mask != RW_FPGE_NO_MASK;

  rw_set_source_colour (cr, ground_colour (has_shore ? RW_FPGE_LAND_OCEAN : land));
  cairo_paint (cr);

  if (has_shore)
    draw_shore (cr, tile);
  else if (land == RW_FPGE_LAND_COAST || (coast && land != RW_FPGE_LAND_OCEAN))
    draw_unplaced_shore (cr, tile);
  draw_signs (cr, land);

  add_course (cr, MAX (tile->river, 0));
  stroke_edged (cr, RIVER, 0x50ffffff, 4);
  add_course (cr, MAX (tile->road, 0));
  stroke_edged (cr, ROAD, SAND, 2);
}

/* As in FPGE, a level bar is a road and an upright one a river. */
static void
draw_marker (cairo_t *cr, int id)
{
  rw_set_source_colour (cr, id == RW_FPGE_MARKER_RIVER ? 0xffcfe6f5 : 0xfff2dfc2);
  cairo_paint (cr);

  if (id != RW_FPGE_MARKER_ROAD)
    {
      cairo_rectangle (cr, MIDDLE_X - 4, MIDDLE_Y - 17, 8, 34);
      rw_fill_with (cr, RIVER);
    }
  if (id != RW_FPGE_MARKER_RIVER)
    {
      cairo_rectangle (cr, MIDDLE_X - 19, MIDDLE_Y - 4, 38, 8);
      rw_fill_with (cr, ROAD);
    }
}

RwImage *
rw_fpge_draw_tile (int id, const RwFpgeTile *tile)
{
  RwImage *picture = rw_image_new (RW_FPGE_TILE_WIDTH, RW_FPGE_TILE_HEIGHT, NULL);
  cairo_surface_t *surface = rw_image_wrap (picture);
  cairo_t *cr = cairo_create (surface);

  if (rw_fpge_is_marker (id))
    draw_marker (cr, id);
  else
    draw_attributes (cr, tile);
  if (!rw_fpge_is_marker (id) && !tile->described)
    rw_fpge_draw_label (cr, "?", MIDDLE_Y, RW_FPGE_TILE_WIDTH);

  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);

  /* The edge is cut on whole pixels, as that of the game's art is, so that hexes leave no seams. */
  for (int y = 0; y < picture->height; y++)
    {
      int inset = 15 * (24 - MIN (y, picture->height - 1 - y)) / 24;

      for (int x = 0; x < inset; x++)
        picture->pixels[y * picture->width + x] =
            picture->pixels[(y + 1) * picture->width - 1 - x] = 0;
    }

  return picture;
}

guint32
rw_fpge_tile_get_colour (int id, const RwFpgeTile *tile)
{
  if (id == RW_FPGE_MARKER_ROAD || id == RW_FPGE_MARKER_BOTH || tile->group == RW_FPGE_GROUP_ROAD)
    return ROAD;
  if (id == RW_FPGE_MARKER_RIVER || tile->group == RW_FPGE_GROUP_RIVER)
    return RIVER;

  return rw_fpge_land_get_colour (rw_fpge_terrain_get_land (tile->terrain));
}
