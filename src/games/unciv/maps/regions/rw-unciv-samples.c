/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/regions/rw-unciv-samples.h"

#include "util/rw-error.h"
#include <math.h>

/* What the threads share. @lock guards the members below it. */
typedef struct
{
  const RwUncivMapOptions *options;
  gint64 seed;
  int count;
  int next;
  RwProgress *progress;
  GMutex lock;
  RwUncivSamples *samples;
  int first_failed;
  GError *cancelled;
} Sampling;

double
rw_unciv_tally_get_mean (const RwUncivTally *self)
{
  return self->count > 0 ? (double) self->sum / self->count : 0;
}

double
rw_unciv_tally_get_deviation (const RwUncivTally *self)
{
  if (self->count < 2)
    return 0;
  return sqrt (
      fmax (0, (double) self->squares - (double) self->sum * rw_unciv_tally_get_mean (self))
      / (self->count - 1));
}

static void
tally_add (RwUncivTally *self, int value)
{
  self->sum += value;
  self->squares += (gint64) value * value;
  self->count++;
  self->n_present += value != 0;
}

static int *
count_terrains (const RwUncivWorld *world)
{
  int *counts = g_new0 (int, world->rules->n_terrains);

  for (int i = 0; i < world->n_tiles; i++)
    {
      int terrains[RW_UNCIV_MAX_TERRAINS];
      int count = rw_unciv_tile_list_terrains (&world->tiles[i], terrains);

      for (int j = 0; j < count; j++)
        counts[terrains[j]]++;
    }
  return counts;
}

static void
add_starts (RwUncivSamples *self, const RwUncivGeneration *generation)
{
  const RwUncivPlan *plan = generation->plan;
  int lowest = G_MAXINT;
  int highest = G_MININT;

  for (int i = 0; i < plan->n_regions; i++)
    {
      const RwUncivRegion *region = &plan->regions[i];
      int score = region->site.score;

      lowest = MIN (lowest, score);
      highest = MAX (highest, score);
      tally_add (&self->scores, score);
      tally_add (&self->good_starts, region->origin < RW_UNCIV_FOUND_IN_RESERVE);
      self->score_bands[CLAMP (score / RW_UNCIV_SCORE_BAND, 0, RW_UNCIV_N_SCORE_BANDS - 1)]++;
      if (region->nation != RW_UNCIV_NONE
          && self->rules->nations[region->nation].bias != RW_UNCIV_BIAS_NONE)
        tally_add (&self->biases[region->nation],
                   rw_unciv_region_meets_bias (region, generation->world));
    }
  tally_add (&self->lowest, lowest);
  tally_add (&self->highest, highest);
  tally_add (&self->spread, highest - lowest);
}

static void
add_map (RwUncivSamples *self, const RwUncivGeneration *generation)
{
  const RwUncivMapRules *rules = self->rules;
  const RwUncivPlan *plan = generation->plan;
  const RwUncivWorld *world = generation->world;
  g_autofree int *terrains = count_terrains (generation->land);
  g_autofree int *finished_terrains = count_terrains (world);
  g_autofree int *resources = g_new0 (int, rules->n_resources + 1);
  int n_rivers = 0;

  for (int i = 0; i < world->n_tiles; i++)
    {
      n_rivers += (plan->traits[i] & RW_UNCIV_ON_RIVER) != 0;
      if (world->tiles[i].resource != RW_UNCIV_NONE)
        resources[world->tiles[i].resource]++;
    }

  self->n_maps++;
  self->n_tiles = generation->world->n_tiles;
  tally_add (&self->rivers, n_rivers);
  tally_add (&self->archipelago, plan->archipelago);
  for (int i = 0; i < rules->n_terrains; i++)
    {
      tally_add (&self->terrains[i],
                 (rules->terrains[i].flags & RW_UNCIV_IS_WONDER ? finished_terrains : terrains)[i]);
      self->terrains_seen[i] |= terrains[i] + finished_terrains[i] > 0;
    }
  for (int i = 0; i < rules->n_resources; i++)
    tally_add (&self->resources[i], resources[i]);

  for (int rank = 0; rank <= rules->region_types.length; rank++)
    {
      int count = 0;

      for (int i = 0; i < plan->n_regions; i++)
        count += plan->regions[i].type == rw_unciv_map_rules_get_type (rules, rank);
      tally_add (&self->types[rank], count);
    }
  add_starts (self, generation);
}

/* Returns FALSE once the sampling is cancelled. */
static gboolean
take_sample (Sampling *sampling, int index)
{
  RwUncivSamples *samples = sampling->samples;
  gint64 seed = (gint64) ((guint64) sampling->seed + index);
  RwProgress steps = { sampling->progress != NULL ? sampling->progress->cancellable : NULL };
  g_autoptr (GError) error = NULL;
  g_autoptr (RwUncivGeneration) generation =
      rw_unciv_generate (samples->rules, sampling->options, seed, &steps, &error);
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&sampling->lock);

  if (generation != NULL)
    add_map (samples, generation);
  else if (samples->n_failed++ == 0 || index < sampling->first_failed)
    {
      sampling->first_failed = index;
      samples->failed_seed = seed;
      g_free (samples->failure);
      samples->failure = g_strdup (error->message);
    }
  return sampling->cancelled == NULL
         && rw_progress_report (sampling->progress,
                                (double) (samples->n_maps + samples->n_failed) / sampling->count,
                                &sampling->cancelled);
}

static gpointer
take_samples (gpointer data)
{
  Sampling *sampling = data;
  int index;

  do
    index = g_atomic_int_add (&sampling->next, 1);
  while (index < sampling->count && take_sample (sampling, index));
  return NULL;
}

RwUncivSamples *
rw_unciv_samples_take (RwUncivMapRules *rules, const RwUncivMapOptions *options, gint64 seed,
                       int count, int n_threads, RwProgress *progress, GError **error)
{
  g_return_val_if_fail (count > 0 && count <= RW_UNCIV_MAX_SAMPLES && options->n_players > 0, NULL);

  if (!rw_unciv_map_options_verify_regions (options, error)
      || !rw_unciv_map_rules_verify (rules, error))
    return NULL;

  g_autoptr (RwUncivSamples) self = g_new0 (RwUncivSamples, 1);
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  Sampling sampling = { options, seed, count, .progress = progress, .samples = self };

  self->rules = rw_unciv_map_rules_ref (rules);
  self->n_players = options->n_players;
  self->types = g_new0 (RwUncivTally, rules->region_types.length + 1);
  self->terrains = g_new0 (RwUncivTally, rules->n_terrains);
  self->terrains_seen = g_new0 (gboolean, rules->n_terrains);
  self->resources = g_new0 (RwUncivTally, rules->n_resources);
  self->biases = g_new0 (RwUncivTally, rules->n_nations);

  if (n_threads <= 0)
    n_threads = (int) g_get_num_processors ();
  g_mutex_init (&sampling.lock);
  for (int i = 1; i < MIN (n_threads, count); i++)
    g_ptr_array_add (threads, g_thread_new ("sampler", take_samples, &sampling));
  take_samples (&sampling);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  g_mutex_clear (&sampling.lock);

  if (sampling.cancelled != NULL)
    g_propagate_error (error, sampling.cancelled);
  else if (self->n_maps == 0)
    g_set_error_literal (error, RW_ERROR, RW_ERROR_INVALID, self->failure);
  else
    return g_steal_pointer (&self);
  return NULL;
}

void
rw_unciv_samples_free (RwUncivSamples *self)
{
  rw_unciv_map_rules_unref (self->rules);
  g_free (self->failure);
  g_free (self->types);
  g_free (self->terrains);
  g_free (self->terrains_seen);
  g_free (self->resources);
  g_free (self->biases);
  g_free (self);
}

gboolean
rw_unciv_samples_lack_terrain (const RwUncivSamples *self, int terrain)
{
  return !self->terrains_seen[terrain] && terrain != self->rules->river;
}
