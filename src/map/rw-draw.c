/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-draw.h"

void
rw_set_source_colour (cairo_t *cr, guint32 colour)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, (colour >> 24) / 255.0);
}

double
rw_get_zoom (cairo_t *cr)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  return matrix.xx;
}

void
rw_trace_disc (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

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

void
rw_grid_trace_range (const RwGrid *grid, cairo_t *cr, RwCellRange range)
{
  RwGrid flat = *grid;
  RwCell next;

  flat.wrap_x = flat.wrap_y = FALSE;
  RW_FOR_EACH_CELL (cell, range)
    {
      for (RwDirection direction = 0; direction < RW_N_DIRECTIONS; direction++)
        if (rw_grid_shares_edge (grid, direction)
            && !(rw_grid_step (&flat, cell, direction, &next)
                 && rw_cell_range_contains (range, next)))
          rw_grid_trace_edge (grid, cr, cell, direction);

      /* Of the inner rows, only the ends have such edges. */
      if (cell.y > range.y0 && cell.y < range.y1 - 1)
        cell.x = MAX (cell.x, range.x1 - 2);
    }
}

void
rw_fill_with (cairo_t *cr, guint32 colour)
{
  rw_set_source_colour (cr, colour);
  cairo_fill (cr);
}

void
rw_stroke_with (cairo_t *cr, guint32 colour, double width)
{
  rw_set_source_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
rw_fill_and_stroke (cairo_t *cr, guint32 fill, guint32 border, double border_width)
{
  rw_set_source_colour (cr, fill);
  cairo_fill_preserve (cr);
  rw_stroke_with (cr, border, border_width);
}

void
rw_stroke_bordered (cairo_t *cr, guint32 colour, double width, guint32 border, double outer_width)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  rw_set_source_colour (cr, border);
  cairo_set_line_width (cr, outer_width);
  cairo_stroke_preserve (cr);
  rw_stroke_with (cr, colour, width);
}

void
rw_stroke_marker (cairo_t *cr, guint32 colour, double width)
{
  rw_stroke_bordered (cr, colour, width, 0x70000000, width * 2 + 0.5);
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
      guint32 *row = rw_surface_get_row (surface, y);

      for (int x = 0; x < image->width; x++)
        row[x] = rw_colour_premultiply (rw_image_get_pixel (image, x, y));
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}

cairo_surface_t *
rw_image_wrap (RwImage *image)
{
  return cairo_image_surface_create_for_data ((guchar *) image->pixels, CAIRO_FORMAT_ARGB32,
                                              image->width, image->height, image->width * 4);
}

gpointer
rw_surface_get_row (cairo_surface_t *surface, int y)
{
  return cairo_image_surface_get_data (surface)
         + (gsize) y * cairo_image_surface_get_stride (surface);
}
