/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Land and water as a painting. Each pixel blends the four tiles around it, after a wobble that
 * hides the grid; the coast is where their land outweighs their water. */

#include "games/great-nations/maps/scene/rw-gn-scene-private.h"
#include "map/rw-noise.h"
#include <math.h>

/* The wobble repeats after this many samples, of which a tile has WOBBLE_DETAIL. */
#define WOBBLE_PERIOD 256
#define WOBBLE_DETAIL 8
#define WOBBLE_REACH 0.25f

typedef struct
{
  float red;
  float green;
  float blue;
} Rgb;

typedef struct
{
  float x;
  float y;
} Wobble;

static const Rgb sand = { 240, 226, 178 };
static const Rgb foam = { 190, 230, 236 };
static const Rgb outline = { 60, 88, 96 };

static Rgb
mix (Rgb a, Rgb b, float amount)
{
  return (Rgb){ a.red + (b.red - a.red) * amount, a.green + (b.green - a.green) * amount,
                a.blue + (b.blue - a.blue) * amount };
}

static float
ease (float low, float high, float x)
{
  return (float) rw_smoothstep (low, high, x);
}

/* Noise from -1 to 1 with features @spacing samples wide, which repeats with the wobble. */
static float
tileable_noise (guint64 seed, int x, int y, int spacing)
{
  int period = WOBBLE_PERIOD / spacing;
  RwNoiseCorner corners[4];
  float sum = 0;

  rw_noise_find_corners ((double) x / spacing, (double) y / spacing, corners);
  for (const RwNoiseCorner *at = corners; at < corners + 4; at++)
    sum += ((float) rw_noise_fraction (seed, at->x % period, at->y % period) * 2 - 1)
           * (float) at->across * (float) at->down;
  return sum;
}

static const Wobble *
get_wobbles (void)
{
  static Wobble wobbles[WOBBLE_PERIOD * WOBBLE_PERIOD];
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      for (int y = 0; y < WOBBLE_PERIOD; y++)
        for (int x = 0; x < WOBBLE_PERIOD; x++)
          wobbles[y * WOBBLE_PERIOD + x] =
              (Wobble){ tileable_noise (1, x, y, 8) + 0.4f * tileable_noise (2, x, y, 4),
                        tileable_noise (3, x, y, 8) + 0.4f * tileable_noise (4, x, y, 4) };
      g_once_init_leave (&ready, TRUE);
    }
  return wobbles;
}

static Wobble
sample_wobble (const Wobble *wobbles, double u, double v)
{
  int column = (int) (u * WOBBLE_DETAIL);
  int row = (int) (v * WOBBLE_DETAIL);
  float across = (float) (u * WOBBLE_DETAIL - column);
  float down = (float) (v * WOBBLE_DETAIL - row);
  Wobble sum = { 0, 0 };

  for (int corner = 0; corner < 4; corner++)
    {
      const Wobble *wobble = &wobbles[(row + corner / 2) % WOBBLE_PERIOD * WOBBLE_PERIOD
                                      + (column + corner % 2) % WOBBLE_PERIOD];
      float weight = (corner % 2 ? across : 1 - across) * (corner / 2 ? down : 1 - down);

      sum.x += wobble->x * weight;
      sum.y += wobble->y * weight;
    }
  return sum;
}

/* The four tiles whose centres surround a point. Neighbouring pixels mostly share them. */
typedef struct
{
  RwCell first;
  Rgb colours[4];
  gboolean water[4];
  gboolean frozen;
} Quad;

static void
load_quad (RwGnScene *self, Quad *quad, RwCell first)
{
  quad->first = first;
  quad->frozen = FALSE;

  for (int corner = 0; corner < 4; corner++)
    {
      const RwGnStack *stack =
          rw_gn_scene_get_stack (self, first.x + corner % 2, first.y + corner / 2);
      guint32 colour =
          stack->unknown || stack->ground == NULL ? RW_GN_UNKNOWN_COLOUR : stack->ground->colour;

      if (rw_gn_stack_has (stack, RW_GN_LOOK_MOUNTAINS)
          && !rw_gn_stack_has (stack, RW_GN_LOOK_ARCTIC))
        colour = rw_colour_mix (colour, 0xff9a9080, 0.45);
      quad->colours[corner] = (Rgb){ colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff };
      quad->water[corner] = rw_gn_stack_is_water (stack) && !stack->unknown;
      quad->frozen |= rw_gn_stack_has (stack, RW_GN_LOOK_ARCTIC);
    }
}

/* The mean colour of the corners that are water, or of those that are land. */
static Rgb
blend_corners (const Quad *quad, gboolean water, float across, float down)
{
  Rgb sum = { 0, 0, 0 };
  float total = 0;

  for (int corner = 0; corner < 4; corner++)
    if (quad->water[corner] == water)
      {
        float weight = (corner % 2 ? across : 1 - across) * (corner / 2 ? down : 1 - down) + 1e-4f;

        total += weight;
        sum = mix (sum, quad->colours[corner], weight / total);
      }
  return sum;
}

/* @pixel is the width of a pixel in tiles. *@dry gets how much of it is land. */
static Rgb
shade (const Quad *quad, float across, float down, float pixel, guint8 *dry)
{
  float top = quad->water[0] * (1 - across) + quad->water[1] * across;
  float bottom = quad->water[2] * (1 - across) + quad->water[3] * across;
  float inland = 0.56f - (top * (1 - down) + bottom * down);
  float cover = ease (-pixel * 0.6f, pixel * 0.6f, inland);
  Rgb colour = { 0, 0, 0 };

  *dry = (guint8) (255 * ease (-0.14f - pixel, 0, inland));
  if (cover < 1)
    colour =
        mix (blend_corners (quad, TRUE, across, down), foam, 0.6f * ease (-0.44f, 0.1f, inland));
  if (cover > 0)
    {
      Rgb land = blend_corners (quad, FALSE, ease (0.2f, 0.8f, across), ease (0.2f, 0.8f, down));

      colour = mix (colour, mix (land, sand, quad->frozen ? 0 : 0.8f * ease (0.24f, 0.06f, inland)),
                    cover);
    }
  return mix (colour, outline, 0.38f * ease (MAX (pixel, 0.04f), 0, fabsf (inland)));
}

static guint32
to_pixel (Rgb colour, float light)
{
  return 0xff000000 | (guint32) MIN (colour.red * light, 255) << 16
         | (guint32) MIN (colour.green * light, 255) << 8
         | (guint32) MIN (colour.blue * light, 255);
}

static void
fill_surface (RwGnScene *self, cairo_surface_t *surface, cairo_surface_t *mask, double left,
              double top, double pixel)
{
  const Wobble *wobbles = get_wobbles ();
  int width = cairo_image_surface_get_width (surface);
  int height = cairo_image_surface_get_height (surface);
  Quad quad;

  load_quad (self, &quad, (RwCell){ 0, 0 });
  for (int y = 0; y < height; y++)
    {
      guint32 *row = rw_surface_get_row (surface, y);
      guint8 *dry = rw_surface_get_row (mask, y);

      for (int x = 0; x < width; x++)
        {
          /* Counting from two tiles off the map keeps these positive, so that a cast rounds down.
           */
          double u = left + (x + 0.5) * pixel + 1.5;
          double v = top + (y + 0.5) * pixel + 1.5;
          Wobble wobble = sample_wobble (wobbles, u, v);

          u += wobble.x * WOBBLE_REACH;
          v += wobble.y * WOBBLE_REACH;

          RwCell first = { (int) u - 2, (int) v - 2 };
          if (!rw_cell_equal (first, quad.first))
            load_quad (self, &quad, first);
          row[x] = to_pixel (
              shade (&quad, (float) (u - (int) u), (float) (v - (int) v), (float) pixel, &dry[x]),
              1 + 0.014f * (wobble.x + wobble.y));
        }
    }
  cairo_surface_mark_dirty (surface);
  cairo_surface_mark_dirty (mask);
}

cairo_surface_t *
rw_gn_scene_draw_ground (RwGnScene *self, cairo_t *cr)
{
  cairo_matrix_t matrix;
  double x0, y0, x1, y1;

  cairo_get_matrix (cr, &matrix);
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_clip_extents (cr, &x0, &y0, &x1, &y1);
  x0 = floor (x0);
  y0 = floor (y0);

  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ceil (x1 - x0), (int) ceil (y1 - y0));
  cairo_surface_t *mask =
      cairo_image_surface_create (CAIRO_FORMAT_A8, (int) ceil (x1 - x0), (int) ceil (y1 - y0));
  if (cairo_surface_status (surface) == CAIRO_STATUS_SUCCESS
      && cairo_surface_status (mask) == CAIRO_STATUS_SUCCESS && x1 > x0 && y1 > y0)
    {
      double pixel = 1 / (matrix.xx * RW_GN_TILE_SIZE);

      fill_surface (self, surface, mask, (x0 - matrix.x0) * pixel, (y0 - matrix.y0) * pixel, pixel);
      cairo_set_source_surface (cr, surface, x0, y0);
      cairo_paint (cr);
    }

  cairo_surface_set_device_offset (mask, -x0, -y0);
  cairo_surface_destroy (surface);
  cairo_restore (cr);
  return mask;
}
