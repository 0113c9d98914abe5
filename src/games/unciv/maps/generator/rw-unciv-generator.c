/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/generator/rw-unciv-generator.h"

#include "games/unciv/maps/generator/rw-unciv-steps.h"

typedef void (*Step) (RwUncivJob *job);

/* Each step has random numbers of its own, so a change of the rules that touches one step leaves
 * the rest of the map as it was. */
typedef struct
{
  RwUncivJob job;
  RwRandom seeds;
  RwRandom random;
  RwProgress *progress;
  int n_steps_done;
} StepRunner;

#define MAX_STEPS 20

static void
runner_clear (StepRunner *runner)
{
  for (int i = 0; i < RW_UNCIV_N_MARKS; i++)
    g_free (runner->job.marks[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StepRunner, runner_clear)

static gboolean
begin_step (StepRunner *runner, GError **error)
{
  runner->random.state = rw_random_next (&runner->seeds);
  return rw_progress_report (runner->progress, (double) runner->n_steps_done++ / MAX_STEPS, error);
}

/* @steps end in NULL. */
static gboolean
run_steps (StepRunner *runner, const Step *steps, GError **error)
{
  for (; *steps != NULL; steps++)
    {
      if (!begin_step (runner, error))
        return FALSE;
      (*steps) (&runner->job);
    }
  return TRUE;
}

static void
number_continents (RwUncivJob *job)
{
  rw_unciv_world_number_continents (job->world);
}

/* A region without any site gets one made for it, of the ruleset's first land. */
static void
create_start_site (RwUncivJob *job, int start)
{
  int land = 0;

  while (!(job->rules->terrains[land].flags & RW_UNCIV_IS_LAND))
    land++;
  job->world->tiles[start].base = land;
  job->world->tiles[start].n_features = 0;
}

static void
normalise_starts (RwUncivJob *job)
{
  for (int i = 0; i < job->plan->n_regions; i++)
    {
      const RwUncivRegion *region = &job->plan->regions[i];

      if (region->origin == RW_UNCIV_FOUND_NOTHING)
        create_start_site (job, region->start);
      rw_unciv_mark_start (job, region->start, TRUE);
      rw_unciv_normalise_start (job, region->start, TRUE);
    }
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
clean_tile (const RwUncivMapRules *rules, RwUncivTile *tile)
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
}

static void
clean_up (RwUncivJob *job)
{
  for (int i = 0; i < job->world->n_tiles; i++)
    clean_tile (job->rules, &job->world->tiles[i]);
}

static gboolean
make_land (StepRunner *runner, GError **error)
{
  static const Step steps[] = {
    rw_unciv_make_landmass,
    rw_unciv_make_climate,
    rw_unciv_make_elevation,
    rw_unciv_make_lakes_and_coasts,
    rw_unciv_make_vegetation,
    rw_unciv_make_rare_features,
    rw_unciv_make_ice,
    number_continents,
    NULL,
  };

  if (!run_steps (runner, steps, error) || !begin_step (runner, error)
      || !rw_unciv_make_rivers (&runner->job, error))
    return FALSE;
  rw_unciv_convert_terrains (&runner->job);
  return TRUE;
}

static gboolean
finish_new_game (StepRunner *runner, RwUncivGeneration *generation, GError **error)
{
  static const Step improving[] = { normalise_starts, NULL };
  static const Step placing[] = {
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
  RwUncivJob *job = &runner->job;
  const RwUncivMapOptions *options = job->options;

  generation->plan = job->plan = rw_unciv_plan_new (generation->land, options->n_players, error);
  if (job->plan == NULL || !run_steps (runner, improving, error) || !begin_step (runner, error))
    return FALSE;

  g_autoptr (GArray) nations = rw_unciv_draw_nations (
      job->rules, (const char *const *) options->nations, options->n_players, job->random, error);

  if (nations == NULL)
    return FALSE;
  rw_unciv_plan_assign_nations (job->plan, job->world, nations, !options->no_start_bias,
                                job->random);
  return run_steps (runner, placing, error);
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
  static const Step editor_steps[] = {
    rw_unciv_place_wonders, rw_unciv_spread_resources, place_ruins, rw_unciv_mirror, clean_up, NULL,
  };

  if (!rw_unciv_map_rules_verify (rules, error))
    return NULL;

  g_autoptr (RwUncivGeneration) self = g_new0 (RwUncivGeneration, 1);
  g_autoptr (RwUncivBoard) board = rw_unciv_board_new (&options->extent);
  g_auto (StepRunner) runner = { .seeds = { (guint64) seed }, .progress = progress };

  self->world = rw_unciv_world_new (rules, board, find_first_base (rules, options->type));
  runner.job = (RwUncivJob){ .rules = rules,
                             .options = options,
                             .board = board,
                             .world = self->world,
                             .random = &runner.random };
  for (int i = 0; i < RW_UNCIV_N_MARKS; i++)
    runner.job.marks[i] = g_new0 (guint8, board->n_tiles);

  if (options->type != RW_UNCIV_EMPTY && !make_land (&runner, error))
    return NULL;
  self->land = rw_unciv_world_copy (self->world);

  if (options->type != RW_UNCIV_EMPTY
      && !(options->n_players > 0 ? finish_new_game (&runner, self, error)
                                  : run_steps (&runner, editor_steps, error)))
    return NULL;
  return g_steal_pointer (&self);
}

void
rw_unciv_generation_free (RwUncivGeneration *self)
{
  g_clear_pointer (&self->land, rw_unciv_world_free);
  g_clear_pointer (&self->world, rw_unciv_world_free);
  g_clear_pointer (&self->plan, rw_unciv_plan_free);
  g_free (self);
}
