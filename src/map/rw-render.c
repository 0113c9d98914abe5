/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-render.h"
#include "formats/rw-png.h"
#include "util/rw-limits.h"
#include <math.h>

/* Unless a zoom is asked for, a picture gets no more pixels than this, or else one to a cell. */
#define USUAL_MAX_PIXELS 40e6
#define USUAL_LEAST_DETAIL 5
/* Narrower cells have no room for an outline, and are tinted instead. */
#define LEAST_OUTLINED_PIXELS 3
#define TINT 0x90ffffff
#define CUT_OUT_CELL_PIXELS 48
#define CUT_OUT_MAX_PIXELS 1024
#define LEAST_GRID_PIXELS 6
#define GRID_COLOUR 0x60000000

void
rw_scene_get_size (RwScene *self, double *width, double *height)
{
  rw_grid_get_extent (rw_scene_get_grid (self), width, height);
  *height += rw_scene_get_headroom (self);
}

/* Gives each pixel of @surface the colour of its cell in @layer or, with a @highlight, the tint if
 * its cell involves that. */
static void
sample_cells (RwScene *self, int layer, RwEntity *highlight, double zoom, int left, int top,
              cairo_surface_t *surface)
{
  const RwSceneMethods *methods = rw_scene_get_methods (self);
  const RwGrid *grid = rw_scene_get_grid (self);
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

          if (!rw_grid_pick (grid, (left + x + 0.5) / zoom,
                             (top + y + 0.5) / zoom - methods->headroom, &cell))
            continue;
          if (!rw_cell_equal (cell, last))
            colour =
                rw_colour_premultiply (highlight == NULL ? methods->get_colour (self, layer, cell)
                                       : rw_scene_involves (self, highlight, cell) ? TINT
                                                                                   : 0);
          last = cell;
          row[x] = colour;
        }
    }
  cairo_surface_mark_dirty (surface);
}

static void
trace_outline (RwScene *self, cairo_t *cr, RwEntity *highlight, RwCellRange cells)
{
  const RwGrid *grid = rw_scene_get_grid (self);
  RwCell next;

  RW_FOR_EACH_CELL (cell, cells)
    if (rw_scene_involves (self, highlight, cell))
      for (RwDirection direction = 0; direction < RW_N_DIRECTIONS; direction++)
        if (rw_grid_shares_edge (grid, direction)
            && !(rw_grid_step (grid, cell, direction, &next)
                 && rw_scene_involves (self, highlight, next)))
          rw_grid_trace_edge (grid, cr, cell, direction);
}

/* (transfer full): draws into a part of the picture in the grid's own pixels. @cells gets those
 * that the part shows. */
static cairo_t *
begin_part (RwScene *self, double zoom, int x, int y, cairo_surface_t *surface, RwCellRange *cells)
{
  double headroom = rw_scene_get_headroom (self);
  int right = x + cairo_image_surface_get_width (surface);
  int bottom = y + cairo_image_surface_get_height (surface);
  cairo_t *cr = cairo_create (surface);

  *cells = rw_grid_cover (rw_scene_get_grid (self), x / zoom, y / zoom - headroom, right / zoom,
                          bottom / zoom - headroom);
  cairo_translate (cr, -x, -y);
  cairo_scale (cr, zoom, zoom);
  cairo_translate (cr, 0, headroom);
  return cr;
}

void
rw_scene_draw_grid (RwScene *self, double zoom, int x, int y, cairo_surface_t *surface)
{
  const RwGrid *grid = rw_scene_get_grid (self);
  RwCellRange cells;

  if (grid->cell_width * zoom < LEAST_GRID_PIXELS)
    return;

  cairo_t *cr = begin_part (self, zoom, x, y, surface, &cells);

  RW_FOR_EACH_CELL (cell, cells)
    if (rw_scene_has_cell (self, cell))
      rw_grid_trace (grid, cr, cell);
  rw_stroke_with (cr, GRID_COLOUR, 1 / zoom);
  cairo_destroy (cr);
}

void
rw_scene_draw_part (RwScene *self, const char *layer, RwEntity *highlight, double zoom, int x,
                    int y, cairo_surface_t *surface)
{
  const RwSceneMethods *methods = rw_scene_get_methods (self);
  const RwGrid *grid = rw_scene_get_grid (self);
  int number = rw_scene_find_layer (self, layer)->number;
  int width = cairo_image_surface_get_width (surface);
  int height = cairo_image_surface_get_height (surface);
  double cell_pixels = grid->cell_width * zoom;
  gboolean detailed =
      cell_pixels >= (methods->least_detail > 0 ? methods->least_detail : USUAL_LEAST_DETAIL);
  RwCellRange cells;
  cairo_t *cr = begin_part (self, zoom, x, y, surface, &cells);

  cairo_save (cr);
  if (methods->draw == NULL || !detailed)
    sample_cells (self, number, NULL, zoom, x, y, surface);
  else if (!rw_cell_range_is_empty (cells))
    methods->draw (self, cr, number, &cells);
  cairo_restore (cr);

  cairo_save (cr);
  if (highlight != NULL && cell_pixels >= LEAST_OUTLINED_PIXELS)
    {
      trace_outline (self, cr, highlight, cells);
      cairo_identity_matrix (cr);
      rw_stroke_marker (cr, 0xffffffff, CLAMP (cell_pixels / 10, 0.7, 2));
    }
  else if (highlight != NULL)
    {
      cairo_surface_t *tint = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

      sample_cells (self, number, highlight, zoom, x, y, tint);
      cairo_identity_matrix (cr);
      cairo_set_source_surface (cr, tint, 0, 0);
      cairo_paint (cr);
      cairo_surface_destroy (tint);
    }
  cairo_restore (cr);

  if (methods->draw_labels != NULL && detailed)
    methods->draw_labels (self, cr, number);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
}

cairo_pattern_t *
rw_scene_cut_out (RwScene *self, RwCellRange range, RwCell handle)
{
  const RwGrid *grid = rw_scene_get_grid (self);
  double headroom = rw_scene_get_headroom (self);
  RwPoint first, last, origin;
  RwCellRange cells;
  cairo_matrix_t matrix;

  rw_grid_get_origin (grid, (RwCell){ range.x0 - 1, range.y0 - 1 }, &first.x, &first.y);
  rw_grid_get_origin (grid, (RwCell){ range.x1 + 1, range.y1 + 1 }, &last.x, &last.y);
  rw_grid_get_origin (grid, handle, &origin.x, &origin.y);

  double zoom = MIN (CUT_OUT_CELL_PIXELS / grid->cell_width,
                     CUT_OUT_MAX_PIXELS / MAX (last.x - first.x, last.y - first.y));
  int x = (int) (first.x * zoom);
  int y = (int) ((first.y + headroom) * zoom);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ((last.x - first.x) * zoom) + 1,
                                  (int) ((last.y - first.y) * zoom) + 1);

  rw_scene_draw_part (self, NULL, NULL, zoom, x, y, surface);

  cairo_t *cr = begin_part (self, zoom, x, y, surface, &cells);
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (surface);

  RW_FOR_EACH_CELL (cell, cells)
    if (!rw_cell_range_contains (range, cell))
      rw_grid_trace (grid, cr, cell);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_fill (cr);
  cairo_translate (cr, origin.x, origin.y);
  cairo_get_matrix (cr, &matrix);
  cairo_pattern_set_matrix (pattern, &matrix);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return pattern;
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
  rw_scene_draw_part (self, layer, NULL, zoom, 0, 0, surface);
  cairo_surface_destroy (surface);

  for (gsize i = 0; i < (gsize) image->width * (gsize) image->height; i++)
    image->pixels[i] = rw_colour_unpremultiply (image->pixels[i]);
  return image;
}

GBytes *
rw_scene_render_png (RwScene *self, const char *layer, double zoom, GError **error)
{
  g_autoptr (RwImage) image = rw_scene_render (self, layer, zoom, error);

  return image != NULL ? rw_png_write_quickly (image, error) : NULL;
}

RwImage *
rw_scene_render_thumbnail (RwScene *self, int width, int height)
{
  double whole_width;
  double whole_height;

  rw_scene_get_size (self, &whole_width, &whole_height);
  return rw_scene_render (self, NULL, MIN (width / whole_width, height / whole_height), NULL);
}
