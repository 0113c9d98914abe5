/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/generator/rw-unciv-generator.h"

#include "games/unciv/maps/generator/rw-unciv-steps.h"

typedef void (*Step) (RwUncivJob *job);

#define MAX_STEPS 20

static void
number_continents (RwUncivJob *job)
{
  rw_unciv_world_number_continents (job->world);
}

static void
make_rivers (RwUncivJob *job)
{
  rw_unciv_make_rivers (job);
  rw_unciv_convert_terrains (job);
}

static void
make_regions (RwUncivJob *job)
{
  int first_land =
      rw_unciv_map_rules_find_first (job->rules, RW_UNCIV_IS_LAND, 0, RW_UNCIV_NO_YIELD);

  job->plan = rw_unciv_plan_new (job->world, job->options->n_players, &job->error);
  for (int i = 0; job->plan != NULL && i < job->plan->n_regions; i++)
    {
      const RwUncivRegion *region = &job->plan->regions[i];

      /* A region without any site gets one made for it. */
      if (region->origin == RW_UNCIV_FOUND_NOTHING)
        {
          job->world->tiles[region->start].base = first_land;
          job->world->tiles[region->start].n_features = 0;
        }
      rw_unciv_mark_start (job, region->start, TRUE);
      rw_unciv_normalise_start (job, region->start, TRUE);
    }
}

static void
assign_nations (RwUncivJob *job)
{
  const RwUncivMapOptions *options = job->options;
  g_autoptr (GArray) nations =
      rw_unciv_draw_nations (job->rules, (const char *const *) options->nations, options->n_players,
                             job->random, &job->error);

  if (nations != NULL)
    rw_unciv_plan_assign_nations (job->plan, job->world, nations, !options->no_start_bias,
                                  job->random);
}

static gboolean
suits_ruins (const RwUncivWorld *world, int tile)
{
  return rw_unciv_is_passable_land (world, tile)
         && rw_unciv_top_is (world, tile, RW_UNCIV_IS_FIT_FOR_RUINS);
}

static void
place_ruins (RwUncivJob *job)
{
  if (job->options->no_ruins)
    return;

  g_autoptr (GArray) suitable = rw_unciv_world_list (job->world, suits_ruins);
  int count = rw_unciv_round (suitable->len * job->rules->constants.ruin_multiplier);
  g_autoptr (GArray) picked = rw_unciv_pick_spread (job->random, job->world, suitable, count);

  RW_UNCIV_FOR_ITEMS (tile, picked)
    job->world->tiles[tile].has_ruins = TRUE;
}

static void
clean_up (RwUncivJob *job)
{
  const RwUncivMapRules *rules = job->rules;

  for (RwUncivTile *tile = job->world->tiles; tile < job->world->tiles + job->world->n_tiles;
       tile++)
    {
      for (int i = tile->n_features - 1; i >= 0; i--)
        if (!rw_unciv_terrain_lies_on (&rules->terrains[tile->features[i]], tile->base))
          rw_unciv_tile_remove_feature (tile, i);
      if (tile->resource != RW_UNCIV_NONE
          && !rw_unciv_tile_has_any (tile, rules->resources[tile->resource].found_on))
        {
          tile->resource = RW_UNCIV_NONE;
          tile->amount = 0;
        }
      if (tile->has_ruins && rules->terrains[rw_unciv_tile_get_top (tile)].sheds_ruins)
        tile->has_ruins = FALSE;
    }
}

static const Step land_steps[] = {
  rw_unciv_make_landmass,
  rw_unciv_make_climate,
  rw_unciv_make_elevation,
  rw_unciv_make_lakes_and_coasts,
  rw_unciv_make_vegetation,
  rw_unciv_make_rare_features,
  rw_unciv_make_ice,
  number_continents,
  make_rivers,
  NULL,
};
static const Step new_game_steps[] = {
  make_regions,
  assign_nations,
  rw_unciv_place_wonders,
  rw_unciv_assign_luxuries,
  rw_unciv_place_city_states,
  rw_unciv_place_luxuries,
  rw_unciv_place_deposits,
  rw_unciv_place_bonuses,
  place_ruins,
  clean_up,
  NULL,
};
static const Step editor_steps[] = {
  rw_unciv_place_wonders, rw_unciv_spread_resources, place_ruins, rw_unciv_mirror, clean_up, NULL,
};

/* Each step has random numbers of its own, from @seeds, so a change of the rules that touches one
 * step leaves the rest of the map as it was. @n_done is the number of steps before these. */
static void
run_steps (RwUncivJob *job, const Step *steps, RwRandom *seeds, RwProgress *progress, int n_done)
{
  for (; *steps != NULL && job->error == NULL && job->options->type != RW_UNCIV_EMPTY; steps++)
    {
      job->random->state = rw_random_next (seeds);
      if (rw_progress_report (progress, (double) n_done++ / MAX_STEPS, &job->error))
        (*steps) (job);
    }
}

static int
find_first_base (const RwUncivMapRules *rules, RwUncivMapType type)
{
  int ocean = rw_unciv_map_rules_find_terrain (rules, "Ocean");

  if (type != RW_UNCIV_EMPTY)
    return rules->first_land;
  if (ocean >= 0 && (rules->terrains[ocean].flags & RW_UNCIV_IS_BASE))
    return ocean;
  return rules->first_water >= 0 ? rules->first_water : rules->first_land;
}

RwUncivGeneration *
rw_unciv_generate (RwUncivMapRules *rules, const RwUncivMapOptions *options, gint64 seed,
                   RwProgress *progress, GError **error)
{
  if (!rw_unciv_map_rules_verify (rules, error))
    return NULL;

  g_autoptr (RwUncivGeneration) self = g_new0 (RwUncivGeneration, 1);
  g_autoptr (RwUncivBoard) board = rw_unciv_board_new (&options->extent);
  g_autofree guint8 *marks = g_malloc0_n (RW_UNCIV_N_MARKS, board->n_tiles);
  RwUncivJob job = {
    .rules = rules, .options = options, .board = board, .random = &(RwRandom){ 0 }
  };
  RwRandom seeds = { (guint64) seed };

  self->world = job.world =
      rw_unciv_world_new (rules, board, find_first_base (rules, options->type));
  for (gsize i = 0; i < RW_UNCIV_N_MARKS; i++)
    job.marks[i] = marks + i * board->n_tiles;

  run_steps (&job, land_steps, &seeds, progress, 0);
  self->land = rw_unciv_world_copy (self->world);
  run_steps (&job, options->n_players > 0 ? new_game_steps : editor_steps, &seeds, progress,
             G_N_ELEMENTS (land_steps) - 1);
  self->plan = job.plan;
  if (job.error == NULL)
    return g_steal_pointer (&self);

  g_propagate_error (error, job.error);
  return NULL;
}

void
rw_unciv_generation_free (RwUncivGeneration *self)
{
  g_clear_pointer (&self->land, rw_unciv_world_free);
  g_clear_pointer (&self->world, rw_unciv_world_free);
  g_clear_pointer (&self->plan, rw_unciv_plan_free);
  g_free (self);
}
