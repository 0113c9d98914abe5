/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-tile-cache.h"
#include <math.h>

#define TILE_SIDE 192
/* Tiles out of sight are kept until there are this many times as many as are in sight. */
#define SPARE_FACTOR 3
/* Painting a cell may change the look of cells this many steps away. */
#define PAINT_REACH 3

struct _RwTileCache
{
  RwScene *scene;
  const char *layer;
  RwEntity *highlight;
  gboolean grid_shown;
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
rw_tile_cache_set_grid_shown (RwTileCache *self, gboolean shown)
{
  if (shown != self->grid_shown)
    g_hash_table_remove_all (self->tiles);
  self->grid_shown = shown;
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
          {
            tile = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, TILE_SIDE, TILE_SIDE);
            rw_scene_draw_part (self->scene, self->layer, self->highlight, zoom, column * TILE_SIDE,
                                row * TILE_SIDE, tile);
            if (self->grid_shown)
              rw_scene_draw_grid (self->scene, zoom, column * TILE_SIDE, row * TILE_SIDE, tile);
            g_hash_table_insert (self->tiles, make_key (column, row), tile);
          }
        g_hash_table_add (in_sight, tile);

        cairo_set_source_surface (cr, tile, column * TILE_SIDE - area->x,
                                  row * TILE_SIDE - area->y);
        cairo_paint (cr);
      }

  if (g_hash_table_size (self->tiles) > SPARE_FACTOR * g_hash_table_size (in_sight))
    g_hash_table_foreach_remove (self->tiles, is_out_of_sight, in_sight);
}
