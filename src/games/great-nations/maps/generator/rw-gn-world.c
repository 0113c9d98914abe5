/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/generator/rw-gn-world.h"
#include "map/rw-noise.h"

#define TILES_BETWEEN_REPORTS 4096

double
rw_gn_world_get_share (const RwGnWorld *self, const char *id)
{
  return (double) rw_value_get_integer (self->parameters, id) / 100;
}

guint64
rw_gn_world_get_seed (const RwGnWorld *self, RwGnStream stream)
{
  return rw_noise_hash (self->seed, (int) stream, 0);
}

double
rw_gn_world_random (const RwGnWorld *self, RwGnStream stream, gsize tile)
{
  RwCell cell = rw_grid_cell_at (self->grid, tile);

  return rw_noise_fraction (rw_gn_world_get_seed (self, stream), cell.x, cell.y);
}

double
rw_gn_world_noise (const RwGnWorld *self, RwGnStream stream, gsize tile, double frequency,
                   int n_octaves)
{
  RwCell cell = rw_grid_cell_at (self->grid, tile);
  double step = frequency / self->scale;

  return rw_noise_fractal (rw_gn_world_get_seed (self, stream), cell.x * step, cell.y * step,
                           n_octaves);
}

gboolean
rw_gn_world_report (const RwGnWorld *self, double from, double to, gsize tile, GError **error)
{
  return tile % TILES_BETWEEN_REPORTS != 0
         || rw_progress_report (self->progress,
                                from + (to - from) * (double) tile / (double) self->n_tiles, error);
}

guint64
rw_gn_sort_key (float score, gsize tile)
{
  guint32 bits;

  /* The bits of a float sort as it does once those of negative numbers are turned round. */
  memcpy (&bits, &score, sizeof bits);
  bits = bits >> 31 ? ~bits : bits | 1u << 31;
  return (guint64) bits << 32 | tile;
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return (*(const guint64 *) a < *(const guint64 *) b)
         - (*(const guint64 *) a > *(const guint64 *) b);
}

GArray *
rw_gn_world_sort_tiles (const RwGnWorld *self, const float *scores, gboolean land_only)
{
  GArray *keys =
      g_array_sized_new (FALSE, FALSE, sizeof (guint64), land_only ? self->n_land : self->n_tiles);

  for (gsize tile = 0; tile < self->n_tiles; tile++)
    if (!land_only || self->land[tile])
      {
        guint64 key = rw_gn_sort_key (scores[tile], tile);

        g_array_append_val (keys, key);
      }
  g_array_sort (keys, compare_keys);
  for (guint i = 0; i < keys->len; i++)
    g_array_index (keys, guint64, i) &= G_MAXUINT32;
  return keys;
}

gboolean
rw_gn_world_allows (const RwGnWorld *self, gsize tile, const RwGnTerrain *terrain)
{
  guint stack[RW_GN_N_SLOTS + 1];
  guint16 slots[RW_GN_N_SLOTS];
  guint depth = rw_gn_layers_list_slots (&self->layers, tile, slots);

  for (guint i = 0; i < depth; i++)
    stack[i] = rw_gn_atlas_get (self->atlas, slots[i])->position;
  stack[depth++] = terrain->position;
  rw_gn_yields_sort (self->atlas->yields, stack, depth);
  return rw_gn_yields_find_illegal (self->atlas->yields, stack, depth) == depth;
}

/* In a picture, the land under an overlay is taken from the tiles around it. */
static gboolean
suits_surroundings (const RwGnWorld *self, gsize tile, const RwGnTerrain *overlay)
{
  RwNeighbours around = rw_grid_get_neighbours (self->grid, tile, RW_EDGES_AND_CORNERS);

  for (int i = 0; i < around.count; i++)
    {
      const RwGnTerrain *ground = rw_gn_atlas_get (
          self->atlas, rw_gn_slot (RW_GN_GROUND, self->layers.ground[around.cells[i]]));

      if (self->land[around.cells[i]]
          && !rw_gn_yields_may_join (self->atlas->yields, &ground->position, 1, overlay->position))
        return FALSE;
    }
  return TRUE;
}

const RwGnTerrain *
rw_gn_world_choose (const RwGnWorld *self, gsize tile, RwGnLook look)
{
  const GPtrArray *alike = self->atlas->by_look[look];
  RwCell cell = rw_grid_cell_at (self->grid, tile);
  const RwGnTerrain *best = NULL;
  double strongest = -G_MAXDOUBLE;

  for (guint i = 0; i < alike->len; i++)
    {
      const RwGnTerrain *terrain = g_ptr_array_index (alike, i);
      guint64 seed = rw_gn_world_get_seed (self, RW_GN_STREAM_VARIETY) + i;
      double strength = alike->len > 1 ? rw_noise_fractal (seed, cell.x * 9 / self->scale,
                                                           cell.y * 9 / self->scale, 2)
                                       : 0;

      if (strength > strongest
          && (terrain->stratum == RW_GN_GROUND
              || (rw_gn_world_allows (self, tile, terrain)
                  && suits_surroundings (self, tile, terrain))))
        {
          best = terrain;
          strongest = strength;
        }
    }
  return best;
}

gboolean
rw_gn_world_has_look (const RwGnWorld *self, gsize tile, RwGnLook look)
{
  const GPtrArray *alike = self->atlas->by_look[look];

  for (guint i = 0; i < alike->len; i++)
    {
      const RwGnTerrain *terrain = g_ptr_array_index (alike, i);

      if (rw_gn_layers_has (&self->layers, tile, terrain->stratum, terrain->number))
        return TRUE;
    }
  return FALSE;
}

gboolean
rw_gn_world_is_beside (const RwGnWorld *self, gsize tile, RwAdjacency adjacency, RwGnLook look)
{
  RwNeighbours around = rw_grid_get_neighbours (self->grid, tile, adjacency);

  for (int i = 0; i < around.count; i++)
    if (rw_gn_world_has_look (self, around.cells[i], look))
      return TRUE;
  return FALSE;
}
