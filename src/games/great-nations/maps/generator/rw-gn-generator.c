/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs the stages of the world generator, and has the last ones: ranges, villages and extras. */

#include "games/great-nations/maps/generator/rw-gn-generator.h"
#include "games/great-nations/maps/generator/rw-gn-world.h"
#include "map/rw-recipe.h"
#include <math.h>

static gsize
count_share_of_land (RwGnWorld *world, const char *id)
{
  return (gsize) round (rw_gn_world_get_share (world, id) * (double) world->n_land);
}

static gboolean
has_overlay (RwGnWorld *world, gsize tile)
{
  int numbers[RW_GN_MAX_NUMBER];

  return rw_gn_layers_list (&world->layers, tile, RW_GN_OVERLAY, numbers) > 0;
}

/* Gives @look to the first @count tiles of @tiles that allow it. A tile gets one overlay at most,
 * which is all that a picture can hold. Returns how many found no place. */
static gsize
place_overlays (RwGnWorld *world, const GArray *tiles, RwGnLook look, gsize count, gboolean apart)
{
  for (guint i = 0; i < tiles->len && count > 0; i++)
    {
      gsize tile = g_array_index (tiles, guint64, i);
      const RwGnTerrain *terrain =
          has_overlay (world, tile) ? NULL : rw_gn_world_choose (world, tile, look);

      if (terrain != NULL
          && !(apart && rw_gn_world_is_beside (world, tile, RW_EDGES_AND_CORNERS, look)))
        {
          rw_gn_layers_put (&world->layers, tile, rw_gn_slot (RW_GN_OVERLAY, terrain->number));
          count--;
        }
    }
  return count;
}

static void
place_ranges (RwGnWorld *world)
{
  g_autoptr (GArray) tiles = rw_gn_world_sort_tiles (world, world->relief, TRUE);
  gsize count = count_share_of_land (world, "mountains");

  place_overlays (world, tiles, RW_GN_LOOK_MOUNTAINS, count, FALSE);
  place_overlays (world, tiles, RW_GN_LOOK_HILLS, MIN (count, (world->n_land - count) / 3), FALSE);
}

static void
place_villages (RwGnWorld *world)
{
  g_autofree float *scores = g_new0 (float, world->n_tiles);

  for (gsize tile = 0; tile < world->n_tiles; tile++)
    if (world->land[tile])
      scores[tile] = (float) rw_gn_world_random (world, RW_GN_STREAM_VILLAGES, tile)
                     - (float) rw_gn_world_has_look (world, tile, RW_GN_LOOK_ARCTIC);

  g_autoptr (GArray) tiles = rw_gn_world_sort_tiles (world, scores, TRUE);
  gsize n_unplaced = place_overlays (world, tiles, RW_GN_LOOK_VILLAGE,
                                     count_share_of_land (world, "villages"), TRUE);
  place_overlays (world, tiles, RW_GN_LOOK_VILLAGE, n_unplaced, FALSE);
}

/* One random number decides among the extras that the tile allows, so each keeps its own
 * probability. Where these add up to more than certainty, they keep their proportions. */
static void
scatter_extra (RwGnWorld *world, gsize tile, double abundance)
{
  const GPtrArray *extras = world->atlas->strata[RW_GN_EXTRA];
  double chances[RW_GN_MAX_NUMBER];
  double total = 0;

  for (guint i = 0; i < extras->len; i++)
    {
      const RwGnTerrain *extra = g_ptr_array_index (extras, i);

      chances[i] = extra->layer->probability > 0 && rw_gn_world_allows (world, tile, extra)
                       ? abundance * MIN (extra->layer->probability, 100) / 100
                       : 0;
      total += chances[i];
    }

  double roll = rw_gn_world_random (world, RW_GN_STREAM_EXTRAS, tile) * MAX (total, 1);
  for (guint i = 0; i < extras->len; i++)
    {
      roll -= chances[i];
      if (roll < 0)
        {
          rw_gn_layers_put (&world->layers, tile, rw_gn_slot (RW_GN_EXTRA, (int) i));
          return;
        }
    }
}

static RwMap *
finish (RwGnWorld *world, GError **error)
{
  double abundance = rw_gn_world_get_share (world, "extras");

  if (!rw_gn_world_lay_ground (world, error) || !rw_gn_world_run_rivers (world, error))
    return NULL;

  place_ranges (world);
  place_villages (world);
  for (gsize tile = 0; tile < world->n_tiles; tile++)
    {
      if (!rw_gn_world_report (world, 0.9, 1, tile, error))
        return NULL;
      scatter_extra (world, tile, abundance);
    }
  return g_object_ref (world->map);
}

RwMap *
rw_gn_generate (RwMod *mod, const RwValue *parameters, gint64 seed, RwProgress *progress,
                GError **error)
{
  g_autoptr (RwGnWorld) world = rw_gn_world_new (
      mod, (int) rw_value_get_integer (parameters, "width"),
      (int) rw_value_get_integer (parameters, "height"), parameters, seed, progress, error);

  return world != NULL && rw_gn_world_raise_continents (world, error) ? finish (world, error)
                                                                      : NULL;
}

RwMap *
rw_gn_generate_from_altitudes (RwMod *mod, RwMap *source, gint64 seed, GError **error)
{
  const RwGrid *grid = rw_map_get_grid (source);
  g_autoptr (RwValue) parameters =
      rw_parameters_new (rw_mod_get_game (mod), RW_GN_WORLD_PARAMETERS);
  g_autoptr (RwGnWorld) world =
      rw_gn_world_new (mod, grid->width, grid->height, parameters, seed, NULL, error);

  if (world == NULL)
    return NULL;

  rw_gn_world_take_altitudes (world, rw_map_get_layer (source, "altitude"));
  return finish (world, error);
}
