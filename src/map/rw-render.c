/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-render.h"
#include "formats/rw-png.h"
#include "util/rw-limits.h"
#include <math.h>

/* Unless a zoom is asked for, a picture gets no more pixels than this, or else one to a cell. */
#define USUAL_MAX_PIXELS 40e6
#define USUAL_LEAST_DETAIL 5

void
rw_scene_get_size (RwScene *self, double *width, double *height)
{
  rw_grid_get_extent (rw_scene_get_grid (self), width, height);
  *height += rw_scene_get_headroom (self);
}

static void
sample_colours (RwScene *self, int layer, double zoom, int left, int top, cairo_surface_t *surface)
{
  const RwSceneMethods *methods = rw_scene_get_methods (self);
  const RwGrid *grid = rw_scene_get_grid (self);
  double headroom = rw_scene_get_headroom (self);
  int width = cairo_image_surface_get_width (surface);
  int height = cairo_image_surface_get_height (surface);
  RwCell last = { -1, -1 };
  guint32 colour = 0;

  cairo_surface_flush (surface);
  for (int y = 0; y < height; y++)
    {
      guint32 *row = rw_surface_get_row (surface, y);

      for (int x = 0; x < width; x++)
        {
          RwCell cell;

          if (!rw_grid_pick (grid, (left + x + 0.5) / zoom, (top + y + 0.5) / zoom - headroom,
                             &cell))
            continue;
          if (!rw_cell_equal (cell, last))
            colour = rw_colour_premultiply (methods->get_colour (self, layer, cell));
          last = cell;
          row[x] = colour;
        }
    }
  cairo_surface_mark_dirty (surface);
}

cairo_t *
rw_scene_begin_part (RwScene *self, double zoom, int x, int y, cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, -x, -y);
  cairo_scale (cr, zoom, zoom);
  cairo_translate (cr, 0, rw_scene_get_headroom (self));
  return cr;
}

static gboolean
shows_detail (RwScene *self, double zoom)
{
  double least = rw_scene_get_methods (self)->least_detail;

  return rw_scene_get_grid (self)->cell_width * zoom >= (least > 0 ? least : USUAL_LEAST_DETAIL);
}

void
rw_scene_draw_part (RwScene *self, const char *layer, double zoom, int x, int y,
                    cairo_surface_t *surface)
{
  int number = rw_scene_find_layer (self, layer)->number;

  if (rw_scene_get_methods (self)->draw == NULL || !shows_detail (self, zoom))
    {
      sample_colours (self, number, zoom, x, y, surface);
      return;
    }

  double right = x + cairo_image_surface_get_width (surface);
  double bottom = y + cairo_image_surface_get_height (surface);
  RwCellRange cells =
      rw_grid_cover (rw_scene_get_grid (self), x / zoom, y / zoom - rw_scene_get_headroom (self),
                     right / zoom, bottom / zoom);
  cairo_t *cr = rw_scene_begin_part (self, zoom, x, y, surface);

  if (cells.x0 < cells.x1 && cells.y0 < cells.y1)
    rw_scene_get_methods (self)->draw (self, cr, number, &cells);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
}

void
rw_scene_label_part (RwScene *self, const char *layer, double zoom, int x, int y,
                     cairo_surface_t *surface)
{
  if (rw_scene_get_methods (self)->draw_labels == NULL || !shows_detail (self, zoom))
    return;

  cairo_t *cr = rw_scene_begin_part (self, zoom, x, y, surface);
  rw_scene_get_methods (self)->draw_labels (self, cr, rw_scene_find_layer (self, layer)->number);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
}

static double
choose_zoom (RwScene *self, double width, double height)
{
  double cell_width = rw_scene_get_grid (self)->cell_width;
  double zoom = MIN (sqrt (USUAL_MAX_PIXELS / (width * height)), RW_MAX_SIDE / MAX (width, height));

  if (zoom >= 1)
    return 1;

  /* Whole pixels to a cell keep the cells alike. */
  zoom = MAX (floor (zoom * cell_width), 1) / cell_width;
  return MIN (zoom, RW_MAX_SIDE / MAX (width, height));
}

RwImage *
rw_scene_render (RwScene *self, const char *layer, double zoom, GError **error)
{
  double width;
  double height;

  rw_scene_get_size (self, &width, &height);
  if (zoom <= 0)
    zoom = choose_zoom (self, width, height);

  RwImage *image = rw_image_new ((int) CLAMP (round (width * zoom), 1, G_MAXINT),
                                 (int) CLAMP (round (height * zoom), 1, G_MAXINT), error);
  if (image == NULL)
    return NULL;

  cairo_surface_t *surface = rw_image_wrap (image);
  rw_scene_draw_part (self, layer, zoom, 0, 0, surface);
  rw_scene_label_part (self, layer, zoom, 0, 0, surface);
  cairo_surface_destroy (surface);

  for (gsize i = 0; i < (gsize) image->width * (gsize) image->height; i++)
    image->pixels[i] = rw_colour_unpremultiply (image->pixels[i]);
  return image;
}

GBytes *
rw_scene_render_png (RwScene *self, const char *layer, double zoom, GError **error)
{
  g_autoptr (RwImage) image = rw_scene_render (self, layer, zoom, error);

  return image != NULL ? rw_png_write (image, error) : NULL;
}

RwImage *
rw_scene_render_thumbnail (RwScene *self, int width, int height)
{
  double whole_width;
  double whole_height;

  rw_scene_get_size (self, &whole_width, &whole_height);
  return rw_scene_render (self, NULL, MIN (width / whole_width, height / whole_height), NULL);
}
