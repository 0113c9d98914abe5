/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/scene/rw-gn-glyphs.h"
#include "map/rw-scene.h"
#include "util/rw-random.h"

#define INK 0xff2b2a26
#define SHADE 0xff1e2c3c
#define LIGHT 0xfffffbe8
#define SHADOW 0x30102018

/* A number from -1 to 1. */
static double
random_offset (RwGnGlyph *self)
{
  RwRandom random = { self->variety++ };

  return rw_random_fraction (&random) * 2 - 1;
}

static RwPoint
jitter (RwGnGlyph *self, double x, double y, double reach)
{
  RwPoint point = { x + random_offset (self) * reach, 0 };

  point.y = y + random_offset (self) * reach;
  return point;
}

static void
fill_outlined (RwGnGlyph *self, guint32 colour)
{
  rw_set_source_colour (self->cr, rw_colour_mix (colour, INK, 0.75));
  cairo_set_line_width (self->cr, 0.9);
  cairo_stroke_preserve (self->cr);
  rw_fill_with (self->cr, colour);
}

static void
trace_points (RwGnGlyph *self, RwPoint at, double size, const RwPoint *points, gsize count)
{
  cairo_new_sub_path (self->cr);
  for (gsize i = 0; i < count; i++)
    cairo_line_to (self->cr, at.x + points[i].x * size, at.y + points[i].y * size);
}

/* Adds a line through points that are relative to @at, in units of @size. */
#define TRACE(self, at, size, ...)                                                                 \
  trace_points (self, at, size, (const RwPoint[]){ __VA_ARGS__ },                                  \
                sizeof ((const RwPoint[]){ __VA_ARGS__ }) / sizeof (RwPoint))

static void
trace_oval (RwGnGlyph *self, double x, double y, double radius_x, double radius_y)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, x, y);
  cairo_scale (self->cr, radius_x, radius_y);
  rw_trace_disc (self->cr, 0, 0, 1);
  cairo_restore (self->cr);
}

static void
draw_broadleaf (RwGnGlyph *self, RwPoint at, double radius)
{
  guint32 leaves = rw_colour_mix (self->colour, 0xff1c5a2c, 0.5 + 0.15 * random_offset (self));

  trace_oval (self, at.x + 0.8, at.y + radius + 0.6, radius, radius * 0.4);
  rw_fill_with (self->cr, SHADOW);
  TRACE (self, at, radius, { 0, 0 }, { 0, 1.3 });
  rw_stroke_with (self->cr, 0xff59422c, 0.8);
  trace_oval (self, at.x, at.y, radius, radius * 0.95);
  rw_fill_with (self->cr, leaves);
  trace_oval (self, at.x - radius * 0.22, at.y - radius * 0.25, radius * 0.66, radius * 0.6);
  rw_fill_with (self->cr, rw_colour_mix (leaves, 0xffb8e070, 0.32));
}

static void
draw_conifer (RwGnGlyph *self, RwPoint at, double size)
{
  guint32 needles = rw_colour_mix (self->colour, 0xff143c30, 0.55);

  TRACE (self, at, size, { 0, -1.5 }, { 0.85, 1 }, { -0.85, 1 });
  rw_fill_with (self->cr, needles);
  TRACE (self, at, size, { 0, -1.5 }, { 0, 1 }, { -0.85, 1 });
  rw_fill_with (self->cr, rw_colour_mix (needles, LIGHT, 0.16));
}

static void
draw_palm (RwGnGlyph *self, RwPoint at, double size)
{
  cairo_t *cr = self->cr;

  TRACE (self, at, size, { 0, 0 }, { 0.2, 0.8 }, { 0.1, 1.6 });
  rw_stroke_with (self->cr, 0xff5e4a2e, 0.7);
  for (int side = -1; side <= 1; side += 2)
    for (int tier = 0; tier < 2; tier++)
      {
        cairo_move_to (cr, at.x, at.y);
        cairo_rel_curve_to (cr, side * size * 0.4, -size * (0.3 + tier * 0.5), side * size * 0.8,
                            -size * (0.1 + tier * 0.7), side * size * (1.1 - tier * 0.1),
                            size * (0.5 - tier * 1.0));
      }
  rw_stroke_with (self->cr, rw_colour_mix (self->colour, 0xffb4e878, 0.5), 1);
}

static void
draw_grove (RwGnGlyph *self, void (*draw_tree) (RwGnGlyph *, RwPoint, double))
{
  static const RwPoint places[] = { { 1, -4.5 }, { -4, 0.5 }, { 4, 2.5 } };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      RwPoint at = jitter (self, places[i].x, places[i].y, 1.4);

      draw_tree (self, at, 2.8 + 0.4 * random_offset (self));
    }
}

static void
draw_forest (RwGnGlyph *self)
{
  draw_grove (self, draw_broadleaf);
}

static void
draw_taiga (RwGnGlyph *self)
{
  draw_grove (self, draw_conifer);
}

static void
draw_jungle (RwGnGlyph *self)
{
  draw_grove (self, draw_broadleaf);
  if (self->pixels >= 12)
    draw_palm (self, jitter (self, 0, 0, 2.5), 3);
}

static void
draw_tundra (RwGnGlyph *self)
{
  if (random_offset (self) > 0.45)
    {
      draw_conifer (self, jitter (self, 0, 0, 3.5), 1.8);
      return;
    }

  for (int i = 0; i < 3; i++)
    {
      RwPoint at = jitter (self, 0, 0, 5);

      trace_oval (self, at.x, at.y, 1.3, 0.55);
      rw_fill_with (self->cr,
                    rw_colour_mix (self->colour, i == 0 ? SHADE : LIGHT, i == 0 ? 0.2 : 0.55));
    }
}

static void
trace_tuft (RwGnGlyph *self, RwPoint at, double size)
{
  TRACE (self, at, size, { -0.9, -0.9 }, { -0.4, 0 });
  TRACE (self, at, size, { 0, -1.3 }, { 0, 0 });
  TRACE (self, at, size, { 0.9, -0.9 }, { 0.4, 0 });
}

static void
draw_grass (RwGnGlyph *self)
{
  trace_tuft (self, jitter (self, 0, 1, 4.5), 1.4);
  rw_stroke_with (self->cr, rw_colour_mix (self->colour, 0xff2c5420, 0.35), 0.55);
}

static void
draw_swamp (RwGnGlyph *self)
{
  for (int side = -1; side <= 1; side += 2)
    {
      RwPoint at = jitter (self, side * 2.5, side * 3 + 1, 1.5);

      trace_oval (self, at.x, at.y + 0.6, 3.2, 1);
      rw_fill_with (self->cr, rw_colour_mix (self->colour, 0xff90d0dc, 0.55));
      trace_tuft (self, at, 2.2);
      rw_stroke_with (self->cr, rw_colour_mix (self->colour, 0xff203c20, 0.65), 0.6);
    }
}

static void
draw_savannah (RwGnGlyph *self)
{
  if (random_offset (self) < 0.1)
    {
      draw_grass (self);
      return;
    }

  RwPoint at = jitter (self, 0, 0, 3);
  TRACE (self, at, 1, { -1.3, -1 }, { 0, 1 }, { 0, 3 }, { 0, 1 }, { 1.3, -1 });
  rw_stroke_with (self->cr, 0xff6b4e2c, 0.65);
  trace_oval (self, at.x, at.y - 1.3, 3.3, 1.1);
  rw_fill_with (self->cr, rw_colour_mix (self->colour, 0xff46702c, 0.8));
}

static void
trace_swell (RwGnGlyph *self, RwPoint at, double width, double height)
{
  cairo_move_to (self->cr, at.x - width, at.y);
  cairo_curve_to (self->cr, at.x - width * 0.4, at.y, at.x - width * 0.2, at.y - height,
                  at.x + width * 0.1, at.y - height);
  cairo_curve_to (self->cr, at.x + width * 0.4, at.y - height * 0.4, at.x + width * 0.6, at.y,
                  at.x + width, at.y);
}

static void
draw_dunes (RwGnGlyph *self)
{
  trace_swell (self, jitter (self, 0, 1, 3.5), 4, 1.7);
  rw_stroke_with (self->cr, rw_colour_mix (self->colour, 0xffa06428, 0.35), 0.7);
}

static void
draw_drifts (RwGnGlyph *self)
{
  trace_swell (self, jitter (self, 0, 1, 3.5), 3.5, 1);
  rw_stroke_with (self->cr, rw_colour_mix (self->colour, 0xff78a4c8, 0.35), 0.7);
}

static void
draw_cracks (RwGnGlyph *self)
{
  RwPoint at = jitter (self, 0, 0, 3);

  TRACE (self, at, 1, { -4, -1 }, { -1.5, 0.5 }, { 0.5, -1 }, { 3.5, 0 });
  TRACE (self, at, 1, { -1.5, 0.5 }, { -1, 2.5 });
  rw_stroke_with (self->cr, rw_colour_mix (self->colour, INK, 0.4), 0.55);
}

static void
draw_waves (RwGnGlyph *self)
{
  if (random_offset (self) < 0.84)
    return;

  trace_swell (self, jitter (self, 0, 0, 2), 3, 1.1);
  rw_stroke_with (self->cr, 0x38ffffff, 0.7);
}

static void
draw_mound (RwGnGlyph *self, RwPoint at, double width, double height)
{
  guint32 turf = rw_colour_mix (self->ground, self->colour, 0.45);
  cairo_t *cr = self->cr;

  cairo_move_to (cr, at.x - width, at.y);
  cairo_curve_to (cr, at.x - width * 0.4, at.y - height * 1.33, at.x + width * 0.4,
                  at.y - height * 1.33, at.x + width, at.y);
  rw_fill_and_stroke (cr, rw_colour_mix (turf, LIGHT, 0.18), rw_colour_mix (turf, INK, 0.42), 0.55);

  cairo_move_to (cr, at.x, at.y - height);
  cairo_curve_to (cr, at.x + width * 0.35, at.y - height, at.x + width * 0.7, at.y - height * 0.67,
                  at.x + width, at.y);
  cairo_line_to (cr, at.x + width * 0.2, at.y + 0.3);
  cairo_curve_to (cr, at.x + width * 0.4, at.y - height * 0.4, at.x + width * 0.3,
                  at.y - height * 0.8, at.x, at.y - height);
  rw_fill_with (self->cr, rw_colour_mix (turf, SHADE, 0.24));
}

static void
draw_hills (RwGnGlyph *self)
{
  double side = random_offset (self) < 0 ? -1 : 1;

  draw_mound (self, jitter (self, 2.4 * side, 0, 1), 5, 4.4);
  draw_mound (self, jitter (self, -2 * side, 4.5, 1), 5.6, 4.8);
}

static void
draw_peak (RwGnGlyph *self, RwPoint at, double size)
{
  guint32 rock = rw_colour_mix (self->colour, self->ground, 0.15);

  TRACE (self, at, size, { -1, 0 }, { -0.52, -0.68 }, { 0, -1.5 }, { 0.48, -0.74 }, { 1, 0 },
         { 0.1, 0.14 });
  rw_fill_with (self->cr, rw_colour_mix (rock, LIGHT, 0.36));
  TRACE (self, at, size, { 0, -1.5 }, { 0.48, -0.74 }, { 1, 0 }, { 0.1, 0.14 }, { 0.2, -0.36 },
         { -0.04, -0.8 });
  rw_fill_with (self->cr, rw_colour_mix (rock, SHADE, 0.32));

  if (size > 7.6)
    {
      TRACE (self, at, size, { 0, -1.5 }, { -0.03, -0.86 }, { -0.17, -1 }, { -0.38, -0.9 });
      rw_fill_with (self->cr, 0xffffffff);
      TRACE (self, at, size, { 0, -1.5 }, { 0.38, -0.9 }, { 0.15, -1 }, { -0.03, -0.86 });
      rw_fill_with (self->cr, 0xffc9d6e6);
    }

  TRACE (self, at, size, { -1, 0 }, { -0.52, -0.68 }, { 0, -1.5 }, { 0.48, -0.74 }, { 1, 0 });
  rw_stroke_with (self->cr, rw_colour_mix (rock, INK, 0.6), 0.5);
}

static void
draw_mountains (RwGnGlyph *self)
{
  double side = random_offset (self) < 0 ? -1 : 1;
  double size = 8.6 + 1.6 * random_offset (self);

  draw_peak (self, jitter (self, 4.5 * side, 1, 1), 5.6);
  draw_peak (self, jitter (self, -1 * side, 6, 1.2), size);
}

static void
draw_fields (RwGnGlyph *self)
{
  for (int row = -2; row <= 2; row++)
    TRACE (self, ((RwPoint){ 0, row * 2.4 }), 1, { -5.5, 0.6 }, { 5.5, -0.6 });
  rw_stroke_with (self->cr, self->colour, 1.2);
}

static void
draw_mine (RwGnGlyph *self)
{
  RwPoint at = { 0, 3 };

  TRACE (self, at, 1, { -3, 2 }, { -2.2, -2.4 }, { 2.2, -2.4 }, { 3, 2 });
  rw_fill_and_stroke (self->cr, rw_colour_mix (self->colour, INK, 0.7), 0xffc79552, 1.1);
}

static void
draw_house (RwGnGlyph *self, RwPoint at, double size)
{
  TRACE (self, at, size, { -0.8, -0.1 }, { 0.8, -0.1 }, { 0.8, 1 }, { -0.8, 1 }, { -0.8, -0.1 });
  fill_outlined (self, 0xfff7eed8);
  TRACE (self, at, size, { -1.1, 0 }, { 0, -1.1 }, { 1.1, 0 }, { -1.1, 0 });
  fill_outlined (self, self->colour);
  TRACE (self, at, size, { 0, 0.55 }, { 0, 0.9 });
  rw_stroke_with (self->cr, INK, size * 0.36);
}

static void
draw_village (RwGnGlyph *self)
{
  draw_house (self, (RwPoint){ 2.4, -1.4 }, 2.2);
  draw_house (self, (RwPoint){ -1.8, 1.4 }, 2.7);
}

static void
draw_town (RwGnGlyph *self)
{
  draw_house (self, (RwPoint){ 0, -3 }, 3.4);
  draw_house (self, (RwPoint){ -4, 2.6 }, 2.8);
  draw_house (self, (RwPoint){ 3.6, 3 }, 3);
}

static void
draw_structure (RwGnGlyph *self)
{
  TRACE (self, ((RwPoint){ 0, 0 }), 1.2, { -3, 3 }, { -3, -3 }, { -1.7, -3 }, { -1.7, -1.7 },
         { -0.6, -1.7 }, { -0.6, -3 }, { 0.6, -3 }, { 0.6, -1.7 }, { 1.7, -1.7 }, { 1.7, -3 },
         { 3, -3 }, { 3, 3 }, { -3, 3 });
  fill_outlined (self, self->colour);
}

/* Extras stand in a corner, to leave the overlay below them in sight. */
static const RwPoint corner = { 2.6, 3 };

static void
draw_mineral (RwGnGlyph *self)
{
  TRACE (self, corner, 2.5, { -1, -0.25 }, { -0.55, -0.85 }, { 0.55, -0.85 }, { 1, -0.25 },
         { 0, 1 }, { -1, -0.25 });
  fill_outlined (self, self->colour);
  TRACE (self, corner, 2.5, { -1, -0.25 }, { -0.55, -0.85 }, { 0.55, -0.85 }, { 0.2, -0.25 });
  rw_fill_with (self->cr, 0x70ffffff);
}

static void
draw_fish (RwGnGlyph *self)
{
  trace_oval (self, -0.6, 0, 2.5, 1.3);
  TRACE (self, ((RwPoint){ 1.4, 0 }), 1, { 0, 0 }, { 2.1, -1.4 }, { 2.1, 1.4 }, { 0, 0 });
  rw_fill_with (self->cr, self->colour);
  trace_oval (self, -1.9, -0.25, 0.32, 0.32);
  rw_fill_with (self->cr, SHADE);
}

static void
draw_crop (RwGnGlyph *self)
{
  TRACE (self, corner, 1, { 0, 0 }, { 0, 2.8 });
  rw_stroke_with (self->cr, 0xff3e5a26, 0.8);
  trace_oval (self, corner.x, corner.y - 1.6, 1, 1.3);
  trace_oval (self, corner.x - 1.2, corner.y + 0.2, 1.1, 1);
  trace_oval (self, corner.x + 1.2, corner.y + 0.2, 1.1, 1);
  fill_outlined (self, self->colour);
}

static void
draw_animal (RwGnGlyph *self)
{
  TRACE (self, corner, 1, { -3, -1.6 }, { -1.8, -2.7 }, { -1, -1 }, { 2.2, -1 }, { 2.4, 2.2 },
         { 1.6, 2.2 }, { 1.3, 0.7 }, { -0.7, 0.7 }, { -0.9, 2.2 }, { -1.7, 2.2 }, { -1.9, -1 },
         { -3, -1 }, { -3, -1.6 });
  fill_outlined (self, self->colour);
}

/* Each sign with the fewest pixels to a tile at which it is drawn. */
static const struct
{
  void (*draw) (RwGnGlyph *self);
  double least_pixels;
} glyphs[RW_GN_N_LOOKS] = {
  [RW_GN_LOOK_ARCTIC] = { draw_drifts, 9 },       [RW_GN_LOOK_TUNDRA] = { draw_tundra, 9 },
  [RW_GN_LOOK_FOREST] = { draw_forest, 4.5 },     [RW_GN_LOOK_JUNGLE] = { draw_jungle, 4.5 },
  [RW_GN_LOOK_SWAMP] = { draw_swamp, 9 },         [RW_GN_LOOK_GRASSLAND] = { draw_grass, 9 },
  [RW_GN_LOOK_PLAINS] = { draw_grass, 9 },        [RW_GN_LOOK_SAVANNAH] = { draw_savannah, 9 },
  [RW_GN_LOOK_DESERT] = { draw_dunes, 9 },        [RW_GN_LOOK_TAIGA] = { draw_taiga, 4.5 },
  [RW_GN_LOOK_WASTELAND] = { draw_cracks, 9 },    [RW_GN_LOOK_SEA] = { draw_waves, 9 },
  [RW_GN_LOOK_SEA_ICE] = { draw_drifts, 9 },      [RW_GN_LOOK_HILLS] = { draw_hills, 0 },
  [RW_GN_LOOK_MOUNTAINS] = { draw_mountains, 0 }, [RW_GN_LOOK_FIELDS] = { draw_fields, 0 },
  [RW_GN_LOOK_MINE] = { draw_mine, 0 },           [RW_GN_LOOK_STRUCTURE] = { draw_structure, 0 },
  [RW_GN_LOOK_TOWN] = { draw_town, 0 },           [RW_GN_LOOK_VILLAGE] = { draw_village, 0 },
  [RW_GN_LOOK_MINERAL] = { draw_mineral, 7 },     [RW_GN_LOOK_FISH] = { draw_fish, 7 },
  [RW_GN_LOOK_CROP] = { draw_crop, 7 },           [RW_GN_LOOK_ANIMAL] = { draw_animal, 7 },
};

void
rw_gn_glyph_draw (RwGnGlyph *self, RwGnLook look)
{
  if (glyphs[look].draw != NULL && self->pixels >= glyphs[look].least_pixels)
    glyphs[look].draw (self);
}
