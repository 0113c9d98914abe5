/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-render.h"
#include "formats/rw-png.h"
#include "util/rw-limits.h"
#include <math.h>

/* Unless a zoom is asked for, a picture gets no more pixels than this, or else one to a cell. */
#define USUAL_MAX_PIXELS 40e6

/* Every shape is an octagon, some of whose sides have no length. Corner number @direction starts
 * the side that faces that way, clockwise. */
static void
line_to_corner (const RwGrid *grid, cairo_t *cr, RwCell cell, RwDirection direction)
{
  double a = grid->shape == RW_GRID_SQUARE ? 0 : grid->shape == RW_GRID_HEX ? 0.25 : 0.5;
  double b = grid->shape == RW_GRID_SQUARE ? 0 : 0.5;
  const double across[RW_N_DIRECTIONS] = { a, 1 - a, 1, 1, 1 - a, a, 0, 0 };
  const double down[RW_N_DIRECTIONS] = { 0, 0, b, 1 - b, 1, 1, 1 - b, b };
  double x;
  double y;

  rw_grid_get_origin (grid, cell, &x, &y);
  cairo_line_to (cr, x + across[direction] * grid->cell_width,
                 y + down[direction] * grid->cell_height);
}

void
rw_grid_trace (const RwGrid *grid, cairo_t *cr, RwCell cell)
{
  cairo_new_sub_path (cr);
  for (RwDirection direction = 0; direction < RW_N_DIRECTIONS; direction++)
    if (rw_grid_shares_edge (grid, direction))
      line_to_corner (grid, cr, cell, direction);
  cairo_close_path (cr);
}

void
rw_grid_trace_edge (const RwGrid *grid, cairo_t *cr, RwCell cell, RwDirection direction)
{
  cairo_new_sub_path (cr);
  line_to_corner (grid, cr, cell, direction);
  line_to_corner (grid, cr, cell, (direction + 1) % RW_N_DIRECTIONS);
}

double
rw_get_zoom (cairo_t *cr)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  return matrix.xx;
}

void
rw_stroke_marker (cairo_t *cr, guint32 colour, double width)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  rw_set_source_colour (cr, 0x70000000);
  cairo_set_line_width (cr, width * 2 + 0.5);
  cairo_stroke_preserve (cr);

  rw_set_source_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static guint32
premultiply (guint32 colour)
{
  guint32 alpha = colour >> 24;

  if (alpha == 0xff)
    return colour;

  guint32 result = alpha << 24;
  for (int shift = 0; shift < 24; shift += 8)
    result |= ((colour >> shift & 0xff) * alpha + 127) / 255 << shift;
  return result;
}

static guint32
unpremultiply (guint32 pixel)
{
  guint32 alpha = pixel >> 24;

  if (alpha == 0xff || alpha == 0)
    return pixel;

  guint32 result = alpha << 24;
  for (int shift = 0; shift < 24; shift += 8)
    result |= MIN (255, ((pixel >> shift & 0xff) * 255 + alpha / 2) / alpha) << shift;
  return result;
}

static guint32 *
get_row (cairo_surface_t *surface, int y)
{
  return (guint32 *) (cairo_image_surface_get_data (surface)
                      + (gsize) y * cairo_image_surface_get_stride (surface));
}

cairo_surface_t *
rw_image_to_surface (const RwImage *image)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, image->width, image->height);

  if (cairo_surface_status (surface) != CAIRO_STATUS_SUCCESS)
    return surface;

  for (int y = 0; y < image->height; y++)
    {
      guint32 *row = get_row (surface, y);

      for (int x = 0; x < image->width; x++)
        row[x] = premultiply (rw_image_get_pixel (image, x, y));
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}

void
rw_scene_get_size (RwScene *self, double *width, double *height)
{
  rw_grid_get_extent (rw_scene_get_grid (self), width, height);
  *height += rw_scene_get_headroom (self);
}

static void
sample_colours (RwScene *self, const char *layer, double zoom, int left, int top,
                cairo_surface_t *surface)
{
  RwSceneClass *klass = RW_SCENE_GET_CLASS (self);
  const RwGrid *grid = rw_scene_get_grid (self);
  double headroom = rw_scene_get_headroom (self);
  int width = cairo_image_surface_get_width (surface);
  int height = cairo_image_surface_get_height (surface);
  RwCell last = { -1, -1 };
  guint32 colour = 0;

  cairo_surface_flush (surface);
  for (int y = 0; y < height; y++)
    {
      guint32 *row = get_row (surface, y);

      for (int x = 0; x < width; x++)
        {
          RwCell cell;

          if (!rw_grid_pick (grid, (left + x + 0.5) / zoom, (top + y + 0.5) / zoom - headroom,
                             &cell))
            continue;
          if (!rw_cell_equal (cell, last))
            colour = premultiply (klass->get_colour (self, layer, cell));
          last = cell;
          row[x] = colour;
        }
    }
  cairo_surface_mark_dirty (surface);
}

static cairo_t *
begin_drawing (RwScene *self, double zoom, int left, int top, cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, -left, -top);
  cairo_scale (cr, zoom, zoom);
  cairo_translate (cr, 0, rw_scene_get_headroom (self));
  return cr;
}

static gboolean
shows_detail (RwScene *self, double zoom)
{
  return rw_scene_get_grid (self)->cell_width * zoom >= rw_scene_get_least_detail (self);
}

static void
draw_cells (RwScene *self, const char *layer, double zoom, int left, int top,
            cairo_surface_t *surface)
{
  double headroom = rw_scene_get_headroom (self);
  double right = left + cairo_image_surface_get_width (surface);
  double bottom = top + cairo_image_surface_get_height (surface);
  RwCellRange cells = rw_grid_cover (rw_scene_get_grid (self), left / zoom, top / zoom - headroom,
                                     right / zoom, bottom / zoom);

  if (cells.x0 >= cells.x1 || cells.y0 >= cells.y1)
    return;

  cairo_t *cr = begin_drawing (self, zoom, left, top, surface);
  RW_SCENE_GET_CLASS (self)->draw (self, cr, layer, &cells);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
}

void
rw_scene_draw_part (RwScene *self, const char *layer, double zoom, int x, int y,
                    cairo_surface_t *surface)
{
  gboolean has_drawing = RW_SCENE_GET_CLASS (self)->draw != rw_scene_fill_cells;

  layer = rw_scene_resolve_layer (self, layer);
  if (has_drawing && shows_detail (self, zoom))
    draw_cells (self, layer, zoom, x, y, surface);
  else
    sample_colours (self, layer, zoom, x, y, surface);
}

void
rw_scene_label_part (RwScene *self, const char *layer, double zoom, int x, int y,
                     cairo_surface_t *surface)
{
  if (RW_SCENE_GET_CLASS (self)->draw_labels == NULL || !shows_detail (self, zoom))
    return;

  cairo_t *cr = begin_drawing (self, zoom, x, y, surface);
  RW_SCENE_GET_CLASS (self)->draw_labels (self, cr, rw_scene_resolve_layer (self, layer));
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

  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) image->pixels, CAIRO_FORMAT_ARGB32, image->width, image->height, image->width * 4);
  rw_scene_draw_part (self, layer, zoom, 0, 0, surface);
  rw_scene_label_part (self, layer, zoom, 0, 0, surface);
  cairo_surface_destroy (surface);

  for (gsize i = 0; i < (gsize) image->width * (gsize) image->height; i++)
    image->pixels[i] = unpremultiply (image->pixels[i]);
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
