/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-tile-cache.h"
#include <math.h>

#define TILE_SIDE 192
/* Tiles out of sight are kept until there are this many times as many as are in sight. */
#define SPARE_FACTOR 3
/* Painting a cell may change the look of cells this many steps away. */
#define PAINT_REACH 3
/* Narrower cells have no room for an outline, and are tinted instead. */
#define LEAST_OUTLINED_PIXELS 3

struct _RwTileCache
{
  RwScene *scene;
  const char *layer;
  RwEntity *highlight;
  double zoom;
  /* The surface of each tile, by make_key(). */
  GHashTable *tiles;
};

static gpointer
make_key (int column, int row)
{
  return GSIZE_TO_POINTER ((gsize) row * 1000003 + column);
}

RwTileCache *
rw_tile_cache_new (RwScene *scene)
{
  RwTileCache *self = g_new0 (RwTileCache, 1);

  self->scene = g_object_ref (scene);
  self->layer = rw_scene_find_layer (scene, NULL)->id;
  self->tiles = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  return self;
}

void
rw_tile_cache_free (RwTileCache *self)
{
  g_hash_table_unref (self->tiles);
  g_clear_object (&self->highlight);
  g_object_unref (self->scene);
  g_free (self);
}

void
rw_tile_cache_set_layer (RwTileCache *self, const char *layer)
{
  layer = rw_scene_find_layer (self->scene, layer)->id;
  if (layer != self->layer)
    g_hash_table_remove_all (self->tiles);
  self->layer = layer;
}

void
rw_tile_cache_set_highlight (RwTileCache *self, RwEntity *entity)
{
  if (g_set_object (&self->highlight, entity))
    g_hash_table_remove_all (self->tiles);
}

void
rw_tile_cache_invalidate (RwTileCache *self, const GArray *cells)
{
  const RwGrid *grid = rw_scene_get_grid (self->scene);
  double headroom = rw_scene_get_headroom (self->scene);
  double scale = self->zoom / TILE_SIDE;
  double reach = (PAINT_REACH + 0.5) * MAX (grid->cell_width, grid->cell_height);

  for (guint i = 0; i < cells->len && g_hash_table_size (self->tiles) > 0; i++)
    {
      double x;
      double y;

      rw_grid_get_centre (grid, g_array_index (cells, RwCell, i), &x, &y);
      for (int row = (int) ((y - reach) * scale); row <= (int) ((y + headroom + reach) * scale);
           row++)
        for (int column = (int) ((x - reach) * scale); column <= (int) ((x + reach) * scale);
             column++)
          g_hash_table_remove (self->tiles, make_key (column, row));
    }
}

static void
tint_highlight (RwTileCache *self, cairo_surface_t *surface, int left, int top)
{
  cairo_t *cr = cairo_create (surface);
  const RwGrid *grid = rw_scene_get_grid (self->scene);
  double headroom = rw_scene_get_headroom (self->scene);

  for (int y = 0; y < TILE_SIDE; y++)
    for (int x = 0, run = 0; x <= TILE_SIDE; x++)
      {
        RwCell cell;

        if (x < TILE_SIDE
            && rw_grid_pick (grid, (left + x + 0.5) / self->zoom,
                             (top + y + 0.5) / self->zoom - headroom, &cell)
            && rw_scene_involves (self->scene, self->highlight, cell))
          run++;
        else if (run > 0)
          {
            cairo_rectangle (cr, x - run, y, run, 1);
            run = 0;
          }
      }

  rw_fill_with (cr, 0x90ffffff);
  cairo_destroy (cr);
}

static void
outline_highlight (RwTileCache *self, cairo_surface_t *surface, int left, int top)
{
  cairo_t *cr = rw_scene_begin_part (self->scene, self->zoom, left, top, surface);
  const RwGrid *grid = rw_scene_get_grid (self->scene);
  double headroom = rw_scene_get_headroom (self->scene);
  double zoom = self->zoom;
  RwCellRange cells =
      rw_grid_cover (grid, left / zoom, top / zoom - headroom, (left + TILE_SIDE) / zoom,
                     (top + TILE_SIDE) / zoom - headroom);

  RW_FOR_EACH_CELL (cell, cells)
    {
      RwCell next;

      if (!rw_scene_involves (self->scene, self->highlight, cell))
        continue;
      for (RwDirection direction = 0; direction < RW_N_DIRECTIONS; direction++)
        if (rw_grid_shares_edge (grid, direction)
            && !(rw_grid_step (grid, cell, direction, &next)
                 && rw_scene_involves (self->scene, self->highlight, next)))
          rw_grid_trace_edge (grid, cr, cell, direction);
    }

  cairo_identity_matrix (cr);
  rw_stroke_marker (cr, 0xffffffff, CLAMP (grid->cell_width * zoom / 10, 0.7, 2));
  cairo_destroy (cr);
}

static cairo_surface_t *
draw_tile (RwTileCache *self, int column, int row)
{
  cairo_surface_t *tile = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, TILE_SIDE, TILE_SIDE);
  double cell_pixels = rw_scene_get_grid (self->scene)->cell_width * self->zoom;
  int left = column * TILE_SIDE;
  int top = row * TILE_SIDE;

  rw_scene_draw_part (self->scene, self->layer, self->zoom, left, top, tile);
  if (self->highlight != NULL && cell_pixels >= LEAST_OUTLINED_PIXELS)
    outline_highlight (self, tile, left, top);
  else if (self->highlight != NULL)
    tint_highlight (self, tile, left, top);
  rw_scene_label_part (self->scene, self->layer, self->zoom, left, top, tile);

  g_hash_table_insert (self->tiles, make_key (column, row), tile);
  return tile;
}

static gboolean
is_out_of_sight (gpointer key, gpointer tile, gpointer in_sight)
{
  return !g_hash_table_contains (in_sight, tile);
}

void
rw_tile_cache_paint (RwTileCache *self, cairo_t *cr, double zoom, const cairo_rectangle_int_t *area)
{
  double width;
  double height;
  g_autoptr (GHashTable) in_sight = g_hash_table_new (NULL, NULL);

  if (zoom != self->zoom)
    g_hash_table_remove_all (self->tiles);
  self->zoom = zoom;

  rw_scene_get_size (self->scene, &width, &height);
  int right = (int) MIN (area->x + area->width, ceil (width * zoom));
  int bottom = (int) MIN (area->y + area->height, ceil (height * zoom));

  for (int row = MAX (area->y, 0) / TILE_SIDE; row * TILE_SIDE < bottom; row++)
    for (int column = MAX (area->x, 0) / TILE_SIDE; column * TILE_SIDE < right; column++)
      {
        cairo_surface_t *tile = g_hash_table_lookup (self->tiles, make_key (column, row));

        if (tile == NULL)
          tile = draw_tile (self, column, row);
        g_hash_table_add (in_sight, tile);

        cairo_set_source_surface (cr, tile, column * TILE_SIDE - area->x,
                                  row * TILE_SIDE - area->y);
        cairo_paint (cr);
      }

  if (g_hash_table_size (self->tiles) > SPARE_FACTOR * g_hash_table_size (in_sight))
    g_hash_table_foreach_remove (self->tiles, is_out_of_sight, in_sight);
}
