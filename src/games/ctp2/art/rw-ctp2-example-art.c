/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/art/rw-ctp2-example-art.h"
#include "games/ctp2/art/rw-ctp2-picture.h"
#include "games/ctp2/maps/rw-ctp2-map.h"
#include "games/ctp2/rules/rw-ctp2-terrain.h"
#include "map/rw-noise.h"
#include <math.h>

/* A place on the ground. Across one cell, u runs from 0 to 1 towards the south-east and v towards
 * the south-west. Every texture repeats after one cell, so that any two tiles join. */
typedef struct
{
  double u;
  double v;
} Point;

#define SAND_DARK 0xd9c48a
#define SAND_LIGHT 0xf2e3b0

static Point
from_frame (double x, double y)
{
  double across = (x + 0.5 - RW_CTP2_FRAME_WIDTH / 2.0) / RW_CTP2_PITCH;
  double down = (y + 0.5 - RW_CTP2_HEADROOM) / RW_CTP2_DIAMOND_HEIGHT;

  return (Point){ down + across, down - across };
}

static RwCell
to_frame (Point p)
{
  return (RwCell){ (int) lround (RW_CTP2_FRAME_WIDTH / 2.0 + (p.u - p.v) * RW_CTP2_PITCH / 2),
                   (int) lround (RW_CTP2_HEADROOM + (p.u + p.v) * RW_CTP2_DIAMOND_HEIGHT / 2) };
}

static double
noise (Point p, int frequency, guint seed)
{
  return rw_ctp2_noise (p.u * frequency, p.v * frequency, frequency, seed);
}

static double
random_at (int a, int b)
{
  return (double) rw_ctp2_hash (a, b, 0) / G_MAXUINT32;
}

/* Light above 0 and shade below. */
static guint32
shade_by (guint32 colour, double light)
{
  return light > 0 ? rw_colour_mix (colour, 0xfff6d8, light)
                   : rw_colour_mix (colour, 0x101c30, -light);
}

/* Dithering hides the steps of five bits to a channel. */
static void
plot (RwCtp2Sprite *sprite, int x, int y, guint32 colour)
{
  static const guint8 dither[2][2] = { { 0, 4 }, { 6, 2 } };
  guint32 rounded = 0;

  if (x < 0 || y < 0 || x >= sprite->width || y >= sprite->height)
    return;

  for (int shift = 0; shift < 24; shift += 8)
    rounded |= MIN (0xff, (colour >> shift & 0xff) + dither[y % 2][x % 2]) << shift;
  sprite->kinds[y * sprite->width + x] = RW_CTP2_RUN_COPY;
  sprite->colours[y * sprite->width + x] = rw_ctp2_key_from_rgb (rounded);
}

static void
darken (RwCtp2Sprite *sprite, int x, int y)
{
  int at = y * sprite->width + x;

  if (x < 0 || y < 0 || x >= sprite->width || y >= sprite->height)
    return;

  if (sprite->kinds[at] == RW_CTP2_RUN_COPY)
    plot (sprite, x, y, shade_by (rw_ctp2_to_argb (sprite->colours[at]), -0.3));
  else
    sprite->kinds[at] = RW_CTP2_RUN_SHADOW;
}

/* Ground and water */

gboolean
rw_ctp2_art_is_tall (int terrain)
{
  return terrain == RW_CTP2_FOREST || terrain == RW_CTP2_HILL || terrain == RW_CTP2_MOUNTAIN;
}

static guint32
ground (int terrain, Point p)
{
  double grain =
      0.3 * noise (p, 5, terrain) + 0.35 * noise (p, 12, terrain) + 0.35 * noise (p, 32, terrain);
  double ripple = sin (2 * G_PI * (4 * (p.u + p.v) + 1.4 * noise (p, 4, 7)));

  switch (terrain)
    {
    case RW_CTP2_PLAINS:
      return rw_colour_mix (0x94a04a, 0xcdc872, grain);
    case RW_CTP2_TUNDRA:
      return rw_colour_mix (0xa9bcae, 0xf0f5f4, 1.3 * grain);
    case RW_CTP2_DESERT:
      return rw_colour_mix (0xd3a75c, 0xf3d692, 0.25 + 0.5 * grain + 0.2 * ripple);
    case RW_CTP2_BEACH:
      return rw_colour_mix (SAND_DARK, SAND_LIGHT, grain);
    case RW_CTP2_SHALLOW:
      return rw_colour_mix (0x2a8fb8, 0x48b2cf,
                            0.6 * grain + 0.3 * rw_smoothstep (0.35, 0.7, ripple * grain));
    case RW_CTP2_DEEP:
      return rw_colour_mix (0x153f7c, 0x265f9f,
                            0.6 * grain + 0.3 * rw_smoothstep (0.35, 0.7, ripple * grain));
    case RW_CTP2_FOREST:
      return rw_colour_mix (0x3d7434, 0x6aa347, grain);
    default:
      return rw_colour_mix (0x4c8a38, 0x85bb52, grain);
    }
}

typedef guint32 (*Shader) (Point p, int a, int b);

static RwCtp2Sprite *
shade_diamond (Shader shader, int a, int b)
{
  RwCtp2Sprite *sprite = rw_ctp2_sprite_new (RW_CTP2_FRAME_WIDTH, RW_CTP2_FRAME_HEIGHT);

  for (guint i = 0; i < RW_CTP2_DIAMOND_PIXELS; i++)
    {
      int x = rw_ctp2_get_diamond ()->in_frame[i] % RW_CTP2_FRAME_WIDTH;
      int y = rw_ctp2_get_diamond ()->in_frame[i] / RW_CTP2_FRAME_WIDTH;

      plot (sprite, x, y, shader (from_frame (x, y), a, b));
    }
  return sprite;
}

static double
depth_inside (Point p)
{
  return MIN (MIN (p.u, 1 - p.u), MIN (p.v, 1 - p.v));
}

static guint32
shade_ground (Point p, int terrain, int variant)
{
  double patches = variant > 0 ? noise (p, 4, 40 + variant) - 0.5 : 0;
  double strength = rw_ctp2_terrain_is (terrain, RW_CTP2_ANY_LAND) ? 0.35 : 0.1;

  return shade_by (ground (terrain, p),
                   strength * patches * rw_smoothstep (0.08, 0.3, depth_inside (p)));
}

RwCtp2Sprite *
rw_ctp2_art_ground (int terrain)
{
  return shade_diamond (shade_ground, terrain, 0);
}

/* Two terrains meet half-way along a wavy line, unless the neighbour has no cut-out to do its part.
 */
static guint32
shade_border (Point p, int centre, int neighbour)
{
  gboolean near_side = p.u + p.v > 1;
  double wave = 0.2 * (noise (p, 6, 1) - 0.5) + 0.08 * (noise (p, 20, 2) - 0.5);
  double depth = depth_inside (p);

  if (neighbour == RW_CTP2_BEACH || (near_side && rw_ctp2_art_is_tall (neighbour)))
    return rw_colour_mix (ground (neighbour, p), ground (centre, p),
                          rw_smoothstep (0.02, 0.13, depth + 0.5 * wave));
  return rw_colour_mix (ground (neighbour, p), ground (centre, p),
                        rw_smoothstep (-0.1, 0.1, depth + (near_side ? wave : -wave)));
}

RwCtp2Sprite *
rw_ctp2_art_border (int centre, int neighbour)
{
  return shade_diamond (shade_border, centre, neighbour);
}

static guint32
shade_coast (Point p, int terrain, int inner)
{
  double distance = 1;

  for (RwDirection direction = 0; direction < RW_N_DIRECTIONS; direction++)
    if (inner & 1 << direction)
      {
        RwCell step = rw_ctp2_lattice[rw_ctp2_compass[direction]];
        double reach = hypot (step.x == 0  ? 0
                              : step.x > 0 ? 1 - p.u
                                           : p.u,
                              step.y == 0  ? 0
                              : step.y > 0 ? 1 - p.v
                                           : p.v);

        distance = MIN (distance, reach);
      }
  distance += 0.8 * distance * (1 - distance) * (noise (p, 3, 3) + 0.3 * noise (p, 9, 4) - 0.65);

  if (terrain == RW_CTP2_SHELF)
    return rw_colour_mix (ground (RW_CTP2_SHALLOW, p), ground (RW_CTP2_DEEP, p),
                          rw_smoothstep (0, 0.95, distance));

  guint32 sand = shade_by (ground (RW_CTP2_BEACH, p), -0.18 * rw_smoothstep (0.12, 0.26, distance));
  guint32 water =
      rw_colour_mix (0x86dcd0, ground (RW_CTP2_SHALLOW, p), rw_smoothstep (0.15, 0.9, distance));
  double foam = rw_smoothstep (0.04, 0.01, fabs (distance - 0.28))
                + 0.8 * noise (p, 7, 5) * rw_smoothstep (0.025, 0, fabs (distance - 0.42));

  return rw_colour_mix (rw_colour_mix (sand, water, rw_smoothstep (0.24, 0.3, distance)), 0xf4fbfa,
                        0.85 * foam);
}

RwCtp2Sprite *
rw_ctp2_art_coast (int terrain, guint inner)
{
  return shade_diamond (shade_coast, terrain, (int) inner);
}

/* Hills, mountains and trees */

static double
cone (Point p, double u, double v, double radius)
{
  return MAX (0, 1 - hypot (p.u - u, p.v - v) / radius);
}

/* In pixels. */
static double
get_height (Point p, int terrain, int variant)
{
  double shift = 0.14 * (random_at (terrain, variant) - 0.5);
  double rim = rw_smoothstep (0, 0.2, depth_inside (p));

  if (terrain == RW_CTP2_HILL)
    return rim
           * (11 * rw_smoothstep (0, 1, cone (p, 0.4 + shift, 0.42, 0.42))
              + 7
                    * rw_smoothstep (
                        0, 1, cone (p, variant % 2 ? 0.7 : 0.45, variant % 2 ? 0.5 : 0.72, 0.28)));

  double bulk = MAX (cone (p, 0.45 + shift, 0.45 - shift, 0.5),
                     0.6 * cone (p, variant % 2 ? 0.68 : 0.4, variant % 2 ? 0.42 : 0.7, 0.32));
  if (variant >= RW_CTP2_ART_RIDGE_NEAR)
    {
      p.v -= variant == RW_CTP2_ART_RIDGE_FAR;
      bulk = cone (p, 0.48, CLAMP (p.v, -0.5, 0.45), 0.48) * (0.85 + 0.15 * cos (4 * G_PI * p.v));
      rim = 1;
      variant = 0;
    }

  double crags = fabs (rw_ctp2_noise (5 * p.u, 5 * p.v, 64, variant) - 0.5)
                 + 0.4 * fabs (rw_ctp2_noise (11 * p.u, 11 * p.v, 64, variant) - 0.5);
  return rim * bulk * (40 - 22 * crags);
}

static guint32
shade_relief (Point p, int terrain, int variant, double height)
{
  const double step = 0.01;
  double slope =
      (get_height ((Point){ p.u + step, p.v - 0.4 * step }, terrain, variant) - height) / step;
  guint32 colour = ground (terrain, p);

  if (terrain == RW_CTP2_HILL)
    return shade_by (rw_colour_mix (colour, 0xa3b35c, height / 20),
                     CLAMP (slope / 110, -0.4, 0.25));

  colour = rw_colour_mix (colour, rw_colour_mix (0x7b7066, 0xa2988a, noise (p, 16, 6)),
                          rw_smoothstep (3, 9, height + 5 * noise (p, 12, 8)));
  colour = rw_colour_mix (colour, 0xf2f6fb, rw_smoothstep (24, 27, height + 8 * noise (p, 14, 9)));
  return shade_by (colour, CLAMP (slope / 230, -0.5, 0.3));
}

/* Draws columns from the back to the front, so that nearer ground hides what lies behind it. */
static void
raise_relief (RwCtp2Sprite *sprite, int terrain, int variant)
{
  const int samples = 2;

  for (int row = samples * RW_CTP2_HEADROOM; row < samples * RW_CTP2_FRAME_HEIGHT; row++)
    for (int x = 0; x < RW_CTP2_FRAME_WIDTH; x++)
      {
        Point p = from_frame (x, (double) row / samples);
        double height = depth_inside (p) >= 0 ? get_height (p, terrain, variant) : 0;
        guint32 colour = height > 0 ? shade_relief (p, terrain, variant, height) : 0;

        for (int y = (int) lround ((double) row / samples - height);
             height > 0 && y <= row / samples; y++)
          plot (sprite, x, y, colour);
      }
}

static void
cast_shadow (RwCtp2Sprite *sprite, RwCell foot, int radius)
{
  for (int y = -radius / 2; y <= radius / 2; y++)
    for (int x = -radius; x <= radius; x++)
      if (x * x + 4 * y * y <= radius * radius)
        darken (sprite, foot.x + radius / 2 + x, foot.y + y);
}

static void
plant_tree (RwCtp2Sprite *sprite, RwCell foot, int radius, gboolean conifer)
{
  guint32 green =
      conifer ? 0x2b6644 : rw_colour_mix (0x357d30, 0x6aa038, random_at (foot.x, foot.y));
  int height = conifer ? 3 * radius : 2 * radius;
  int trunk = radius / 2;

  cast_shadow (sprite, foot, radius);
  for (int y = 0; y <= trunk; y++)
    plot (sprite, foot.x, foot.y - y, 0x54391f);

  for (int y = 0; y <= height; y++)
    {
      double t = (double) y / height;
      double half = conifer ? radius * t * (0.65 + 0.1 * (y % 4)) : radius * 2 * sqrt (t * (1 - t));

      for (int x = (int) -half; x <= half; x++)
        plot (sprite, foot.x + x, foot.y - trunk - height + y,
              shade_by (green, 0.12 - 0.4 * t - 0.22 * x / radius
                                   + 0.2 * (random_at (foot.x + x, y) - 0.5)));
    }
}

static void
plant_forest (RwCtp2Sprite *sprite, int variant)
{
  const int rows = 4;

  for (int diagonal = 0; diagonal < 2 * rows - 1; diagonal++)
    for (int i = MAX (0, diagonal - rows + 1); i <= MIN (diagonal, rows - 1); i++)
      {
        int tree = 100 * variant + 10 * diagonal + i;
        Point p = { 0.1 + 0.19 * i + 0.1 * random_at (tree, 1),
                    0.1 + 0.19 * (diagonal - i) + 0.1 * random_at (tree, 2) };

        if (random_at (tree, 3) < 0.85)
          plant_tree (sprite, to_frame (p), 5 + (int) (2.5 * random_at (tree, 4)),
                      random_at (tree, 5) < 0.2 + 0.25 * variant);
      }
}

/* Bushes on green land, and stones on barren. */
static void
scatter (RwCtp2Sprite *sprite, int terrain, int variant)
{
  for (int i = 0; i < 2 * variant; i++)
    {
      RwCell foot = to_frame ((Point){ 0.32 + 0.36 * random_at (terrain + i, variant),
                                       0.32 + 0.36 * random_at (variant, terrain - i) });

      if (terrain == RW_CTP2_GRASSLAND || terrain == RW_CTP2_PLAINS
          || (terrain == RW_CTP2_TUNDRA && i % 2))
        plant_tree (sprite, foot, 2 + i % 2, terrain == RW_CTP2_TUNDRA);
      else
        for (int k = 0; k < 6; k++)
          plot (sprite, foot.x + k % 3, foot.y + k / 3, shade_by (0x9c8c74, 0.25 - 0.12 * k));
    }
}

RwCtp2Sprite *
rw_ctp2_art_tile (int terrain, int variant)
{
  RwCtp2Sprite *sprite = shade_diamond (shade_ground, terrain, variant);

  if (terrain == RW_CTP2_FOREST)
    plant_forest (sprite, variant);
  else if (rw_ctp2_art_is_tall (terrain))
    raise_relief (sprite, terrain, variant);
  else if (rw_ctp2_terrain_is (terrain, RW_CTP2_ANY_LAND))
    scatter (sprite, terrain, variant);
  return sprite;
}

/* Overlays */

/* How far @p is from the nearest of the lines from the middle out to the neighbours at @arms. */
static double
distance_to_arms (Point p, guint arms)
{
  double u = p.u - 0.5, v = p.v - 0.5;
  double distance = hypot (u, v);

  for (RwDirection direction = 0; direction < RW_N_DIRECTIONS; direction++)
    if (arms & 1u << direction)
      {
        RwCell step = rw_ctp2_lattice[rw_ctp2_compass[direction]];
        double along =
            CLAMP ((u * step.x + v * step.y) / (step.x * step.x + step.y * step.y), 0, 0.52);
        double reach = hypot (u - along * step.x, v - along * step.y);

        distance = MIN (distance, reach);
      }
  return distance;
}

RwCtp2Sprite *
rw_ctp2_art_river (guint arms, gboolean mouth)
{
  RwCtp2Sprite *sprite = rw_ctp2_sprite_new (RW_CTP2_FRAME_WIDTH, RW_CTP2_FRAME_HEIGHT);

  for (int y = RW_CTP2_HEADROOM; y < sprite->height; y++)
    for (int x = 0; x < sprite->width; x++)
      {
        Point p = from_frame (x, y);
        Point bent = { p.u + 0.08 * sin (2 * G_PI * p.v), p.v + 0.08 * sin (2 * G_PI * p.u) };
        double out = mouth ? depth_inside (p) : 0;
        double distance = distance_to_arms (bent, arms) - 0.25 * out - (arms == 0 ? 0.1 : 0);

        if (depth_inside (p) < -0.02 || out > 0.3)
          continue;
        if (distance < 0.065)
          plot (sprite, x, y,
                rw_colour_mix (
                    rw_colour_mix (0x2f8fc4, 0x6cc6dc, distance / 0.1 + 0.3 * noise (p, 16, 10)),
                    0x86dcd0, out / 0.25));
        else if (distance < 0.09 && !mouth)
          plot (sprite, x, y, rw_colour_mix (0x4d6b3a, 0x8a8a54, noise (p, 24, 11)));
      }
  return sprite;
}

RwCtp2Sprite *
rw_ctp2_art_road (guint arms)
{
  RwCtp2Sprite *sprite = rw_ctp2_sprite_new (RW_CTP2_PITCH, RW_CTP2_FRAME_HEIGHT);

  for (int y = 0; y < sprite->height; y++)
    for (int x = 0; x < sprite->width; x++)
      {
        Point p = from_frame (x, y);
        double distance = distance_to_arms (p, arms) + 0.02 * (noise (p, 20, 12) - 0.5);

        if (distance < 0.045)
          plot (sprite, x, y,
                rw_colour_mix (0xcdae7c, 0x9a7a4e,
                               distance / 0.06 + 0.4 * (noise (p, 32, 13) - 0.5)));
      }
  return sprite;
}

RwCtp2Sprite *
rw_ctp2_art_farm (void)
{
  static const guint32 crops[] = { 0xe0bd4c, 0x7fae3c, 0x9a7040, 0xd6cf62 };
  RwCtp2Sprite *sprite = rw_ctp2_sprite_new (RW_CTP2_FRAME_WIDTH, RW_CTP2_FRAME_HEIGHT);

  for (int y = 0; y < sprite->height; y++)
    for (int x = 0; x < sprite->width; x++)
      {
        Point p = from_frame (x, y);
        int field = (p.u > 0.5) + 2 * (p.v > 0.5);

        if (depth_inside (p) > 0.14 && fabs (p.u - 0.5) > 0.025 && fabs (p.v - 0.5) > 0.025)
          plot (sprite, x, y,
                shade_by (crops[field], 0.16 * sin (24 * G_PI * (field % 3 ? p.u : p.v)) - 0.05));
      }
  return sprite;
}

static void
build_house (RwCtp2Sprite *sprite, RwCell foot, int half)
{
  const int wall = 5;

  cast_shadow (sprite, foot, half + 2);
  for (int x = -half; x < half; x++)
    {
      int inset = half - ABS (2 * x + 1) / 2;
      int base = foot.y + inset / 2;

      for (int y = base - wall; y < base; y++)
        plot (sprite, foot.x + x, y,
              ABS (2 * x + 1) == half + 1 && y > base - wall + 1
                  ? 0x4a3424
                  : shade_by (0xeee2c4, x < 0 ? 0 : -0.3));
      for (int y = foot.y - wall - inset; y <= base - wall; y++)
        plot (sprite, foot.x + x, y, shade_by (0xbb5535, (x < 0 ? 0.08 : -0.25) - 0.06 * (y % 2)));
    }
}

RwCtp2Sprite *
rw_ctp2_art_village (void)
{
  static const Point houses[] = { { 0.3, 0.28 }, { 0.68, 0.27 }, { 0.28, 0.7 }, { 0.72, 0.7 } };
  RwCtp2Sprite *sprite = rw_ctp2_sprite_new (RW_CTP2_FRAME_WIDTH, RW_CTP2_FRAME_HEIGHT);

  for (gsize i = 0; i < G_N_ELEMENTS (houses); i++)
    build_house (sprite, to_frame (houses[i]), i == 0 ? 8 : 6);
  return sprite;
}
