/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-tile-cache.h"
#include <math.h>

#define TILE_SIDE 192
/* Tiles out of sight are kept until there are this many times as many as are in sight. */
#define SPARE_FACTOR 3
/* Painting a cell may change the look of cells this many steps away. */
#define PAINT_REACH 3
/* Tiles that would shrink by more than this are too small to be of use. */
#define MAX_STAND_IN_RATIO 8

struct _RwTileCache
{
  RwScene *scene;
  const char *layer;
  RwEntity *highlight;
  gboolean grid_shown;
  double zoom;
  /* The surface of each tile, by make_key(), and the keys of those that need drawing again. */
  GHashTable *tiles;
  GHashTable *outdated;
  /* The tiles of an earlier zoom, which stand in until those of this one are drawn. */
  GHashTable *stand_ins;
  double stand_in_zoom;
  gboolean was_complete;
};

static gpointer
make_key (int column, int row)
{
  return GSIZE_TO_POINTER ((gsize) row * 1000003 + column);
}

static GHashTable *
create_table (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
}

static void
outdate_all (RwTileCache *self)
{
  GHashTableIter iter;
  gpointer key;

  g_hash_table_iter_init (&iter, self->tiles);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    g_hash_table_add (self->outdated, key);
}

RwTileCache *
rw_tile_cache_new (RwScene *scene)
{
  RwTileCache *self = g_new0 (RwTileCache, 1);

  self->scene = g_object_ref (scene);
  self->layer = rw_scene_find_layer (scene, NULL)->id;
  self->tiles = create_table ();
  self->outdated = g_hash_table_new (NULL, NULL);
  self->stand_ins = create_table ();
  return self;
}

void
rw_tile_cache_free (RwTileCache *self)
{
  g_hash_table_unref (self->tiles);
  g_hash_table_unref (self->outdated);
  g_hash_table_unref (self->stand_ins);
  g_clear_object (&self->highlight);
  g_object_unref (self->scene);
  g_free (self);
}

void
rw_tile_cache_set_scene (RwTileCache *self, RwScene *scene)
{
  self->layer = rw_scene_find_layer (scene, self->layer)->id;
  g_clear_object (&self->highlight);
  g_set_object (&self->scene, scene);
  outdate_all (self);
}

void
rw_tile_cache_set_layer (RwTileCache *self, const char *layer)
{
  layer = rw_scene_find_layer (self->scene, layer)->id;
  if (layer != self->layer)
    outdate_all (self);
  self->layer = layer;
}

void
rw_tile_cache_set_grid_shown (RwTileCache *self, gboolean shown)
{
  if (shown != self->grid_shown)
    outdate_all (self);
  self->grid_shown = shown;
}

void
rw_tile_cache_set_highlight (RwTileCache *self, RwEntity *entity)
{
  if (g_set_object (&self->highlight, entity))
    outdate_all (self);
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
          if (g_hash_table_contains (self->tiles, make_key (column, row)))
            g_hash_table_add (self->outdated, make_key (column, row));
    }
}

static void
set_zoom (RwTileCache *self, double zoom)
{
  if (zoom == self->zoom)
    return;

  if (self->was_complete)
    {
      g_hash_table_unref (self->stand_ins);
      self->stand_ins = g_steal_pointer (&self->tiles);
      self->stand_in_zoom = self->zoom;
      self->tiles = create_table ();
    }
  g_hash_table_remove_all (self->tiles);
  g_hash_table_remove_all (self->outdated);
  self->zoom = zoom;
}

static void
draw_tile (RwTileCache *self, int column, int row)
{
  cairo_surface_t *tile = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, TILE_SIDE, TILE_SIDE);

  rw_scene_draw_part (self->scene, self->layer, self->highlight, self->zoom, column * TILE_SIDE,
                      row * TILE_SIDE, tile);
  if (self->grid_shown)
    rw_scene_draw_grid (self->scene, self->zoom, column * TILE_SIDE, row * TILE_SIDE, tile);
  g_hash_table_insert (self->tiles, make_key (column, row), tile);
  g_hash_table_remove (self->outdated, make_key (column, row));
}

static void
paint_tile (GHashTable *tiles, cairo_t *cr, int column, int row)
{
  cairo_surface_t *tile = g_hash_table_lookup (tiles, make_key (column, row));

  if (tile == NULL)
    return;

  cairo_set_source_surface (cr, tile, column * TILE_SIDE, row * TILE_SIDE);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
}

static void
paint_stand_ins (RwTileCache *self, cairo_t *cr, int column, int row)
{
  double ratio = self->stand_in_zoom / self->zoom;

  if (g_hash_table_size (self->stand_ins) == 0 || ratio > MAX_STAND_IN_RATIO)
    return;

  cairo_save (cr);
  cairo_rectangle (cr, column * TILE_SIDE, row * TILE_SIDE, TILE_SIDE, TILE_SIDE);
  cairo_clip (cr);
  cairo_scale (cr, 1 / ratio, 1 / ratio);
  for (int y = (int) (row * ratio); y <= (int) ((row + 1) * ratio); y++)
    for (int x = (int) (column * ratio); x <= (int) ((column + 1) * ratio); x++)
      paint_tile (self->stand_ins, cr, x, y);
  cairo_restore (cr);
}

static gboolean
is_out_of_sight (gpointer key, gpointer value, gpointer in_sight)
{
  return !g_hash_table_contains (in_sight, key);
}

gboolean
rw_tile_cache_paint (RwTileCache *self, cairo_t *cr, double zoom, const cairo_rectangle_int_t *area,
                     GTimeSpan budget)
{
  g_autoptr (GHashTable) in_sight = g_hash_table_new (NULL, NULL);
  gboolean is_complete = TRUE;
  double width;
  double height;

  set_zoom (self, zoom);
  rw_scene_get_size (self->scene, &width, &height);

  int right = (int) MIN (area->x + area->width, ceil (width * zoom));
  int bottom = (int) MIN (area->y + area->height, ceil (height * zoom));

  cairo_save (cr);
  cairo_translate (cr, -area->x, -area->y);
  for (int row = MAX (area->y, 0) / TILE_SIDE; row * TILE_SIDE < bottom; row++)
    for (int column = MAX (area->x, 0) / TILE_SIDE; column * TILE_SIDE < right; column++)
      {
        gpointer key = make_key (column, row);
        gboolean is_due = !g_hash_table_contains (self->tiles, key)
                          || g_hash_table_contains (self->outdated, key);

        is_complete = is_complete && !(is_due && budget < 0);
        if (is_due && budget >= 0)
          {
            gint64 start = g_get_monotonic_time ();

            draw_tile (self, column, row);
            budget -= MAX (g_get_monotonic_time () - start, 1);
          }

        if (g_hash_table_contains (self->tiles, key))
          paint_tile (self->tiles, cr, column, row);
        else
          paint_stand_ins (self, cr, column, row);
        g_hash_table_add (in_sight, key);
      }
  cairo_restore (cr);

  if (g_hash_table_size (self->tiles) > SPARE_FACTOR * g_hash_table_size (in_sight))
    {
      g_hash_table_foreach_remove (self->tiles, is_out_of_sight, in_sight);
      g_hash_table_foreach_remove (self->outdated, is_out_of_sight, in_sight);
    }
  if (is_complete)
    g_hash_table_remove_all (self->stand_ins);
  return self->was_complete = is_complete;
}
