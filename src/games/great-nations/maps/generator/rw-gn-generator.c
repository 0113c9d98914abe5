/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs the stages of the world generator, and has the last ones: ranges, villages and extras. */

#include "games/great-nations/maps/generator/rw-gn-generator.h"
#include "games/great-nations/maps/generator/rw-gn-world.h"
#include "map/rw-recipe.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <math.h>

static gsize
count_share_of_land (RwGnWorld *world, const char *id)
{
  return (gsize) round (rw_gn_world_get_share (world, id) * (double) world->n_land);
}

/* Gives @look to the first @count tiles of @tiles that allow it. A tile gets one overlay at most,
 * which is all that a picture can hold. Returns how many found no place. */
static gsize
place_overlays (RwGnWorld *world, const GArray *tiles, RwGnLook look, gsize count, gboolean apart)
{
  for (guint i = 0; i < tiles->len && count > 0; i++)
    {
      gsize tile = g_array_index (tiles, guint64, i);
      int overlays[RW_GN_MAX_NUMBER];
      const RwGnTerrain *terrain =
          rw_gn_layers_list (&world->layers, tile, RW_GN_OVERLAY, overlays) > 0
              ? NULL
              : rw_gn_world_choose (world, tile, look);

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

/* The coasts and heights come from @altitudes, or else from chance. */
static RwMap *
make_world (RwMod *mod, int width, int height, const gint32 *altitudes, const RwValue *parameters,
            gint64 seed, RwProgress *progress, GError **error)
{
  g_autoptr (RwGnAtlas) atlas = rw_gn_atlas_new (mod);

  if (atlas->strata[RW_GN_GROUND]->len == 0)
    {
      g_set_error (
          error, RW_ERROR, RW_ERROR_INVALID,
          _ ("A world needs a terrain of the type Land or Water, and the ruleset has none"));
      return NULL;
    }

  g_autoptr (RwMap) map = rw_gn_map_new (width, height, error);

  if (map == NULL)
    return NULL;

  gsize n_tiles = (gsize) width * height;
  g_autofree guint8 *land = g_new0 (guint8, n_tiles);
  g_autofree guint16 *shore = g_new0 (guint16, n_tiles);
  g_autofree float *relief = g_new0 (float, n_tiles);
  g_autofree float *rain = g_new0 (float, n_tiles);
  RwGnWorld world = { .atlas = atlas,
                      .parameters = parameters,
                      .seed = (guint64) seed,
                      .progress = progress,
                      .grid = rw_map_get_grid (map),
                      .n_tiles = n_tiles,
                      .scale = sqrt ((double) n_tiles),
                      .land = land,
                      .shore = shore,
                      .relief = relief,
                      .rain = rain };
  double abundance = rw_gn_world_get_share (&world, "extras");

  rw_gn_layers_init (&world.layers, map);
  if (altitudes != NULL)
    rw_gn_world_take_altitudes (&world, altitudes);
  else if (!rw_gn_world_raise_continents (&world, error))
    return NULL;
  if (!rw_gn_world_lay_ground (&world, error) || !rw_gn_world_run_rivers (&world, error))
    return NULL;

  place_ranges (&world);
  place_villages (&world);
  for (gsize tile = 0; tile < n_tiles; tile++)
    {
      if (!rw_gn_world_report (&world, 0.9, 1, tile, error))
        return NULL;
      scatter_extra (&world, tile, abundance);
    }

  return g_steal_pointer (&map);
}

static RwMap *
generate (RwMod *mod, const RwValue *parameters, gint64 seed, RwProgress *progress, GError **error)
{
  return make_world (mod, (int) rw_value_get_integer (parameters, "width"),
                     (int) rw_value_get_integer (parameters, "height"), NULL, parameters, seed,
                     progress, error);
}

RwMap *
rw_gn_generate_from_altitudes (RwMod *mod, RwMap *source, gint64 seed, GError **error)
{
  const RwGrid *grid = rw_map_get_grid (source);
  g_autoptr (RwValue) parameters =
      rw_parameters_new (rw_mod_get_game (mod), rw_gn_generators->parameters);

  return make_world (mod, grid->width, grid->height, rw_map_get_layer (source, "altitude"),
                     parameters, seed, NULL, error);
}

static const RwPreset presets[] = {
  { N_ ("Continents"), "" },
  { N_ ("Pangaea"), "continents=1 land=45" },
  { N_ ("Archipelago"), "continents=24 land=24" },
  { N_ ("Island"), "width=48 height=36 continents=1 land=30" },
  { N_ ("Ice Age"), "temperature=20 humidity=45" },
  { N_ ("Desert World"), "temperature=80 humidity=20 land=55 rivers=3" },
  { N_ ("Large World"), "width=160 height=100 continents=6" },
  { NULL },
};

const RwGenerator rw_gn_generators[] = {
  {
      .id = "world",
      .label = N_ ("World"),
      .description = N_ ("A world made of this ruleset’s terrains. The game’s own random "
                         "worlds look different."),
      .parameters = "world",
      .presets = presets,
      .generate = generate,
  },
  { NULL },
};
