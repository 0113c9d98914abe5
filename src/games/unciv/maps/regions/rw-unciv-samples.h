/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/generator/rw-unciv-generator.h"

/* Statistics over many generated maps. Only whole numbers are added up, so the result does not
 * depend on the order in which threads finish their maps. */

#define RW_UNCIV_MAX_SAMPLES 100000

/* Start scores are counted in bands of this width. The first and last bands are open. */
#define RW_UNCIV_SCORE_BAND 25
#define RW_UNCIV_N_SCORE_BANDS 13

/* A number that each map has. @n_present counts the maps on which it is not 0. */
typedef struct
{
  gint64 sum;
  gint64 squares;
  int count;
  int n_present;
} RwUncivTally;

double rw_unciv_tally_get_mean (const RwUncivTally *self);
/* The sample standard deviation. */
double rw_unciv_tally_get_deviation (const RwUncivTally *self);

/**
 * RwUncivSamples:
 * @n_maps: those that were made; on @n_failed more the game would fail, first at @failed_seed
 * @types: regions, by the rank of their type
 * @terrains: tiles as the regions saw them, and natural wonders on the finished maps
 * @terrains_seen: for each terrain, whether any map has it at either time
 * @biases: for each nation with a bias, 1 for each game in which it got that
 * @scores: of all starts, and @lowest, @highest and @spread those of each map
 */
typedef struct
{
  RwUncivMapRules *rules;
  int n_maps;
  int n_failed;
  gint64 failed_seed;
  char *failure;
  int n_tiles;
  int n_players;
  RwUncivTally *types;
  RwUncivTally *terrains;
  gboolean *terrains_seen;
  RwUncivTally *resources;
  RwUncivTally *biases;
  RwUncivTally rivers;
  RwUncivTally archipelago;
  RwUncivTally scores;
  RwUncivTally lowest;
  RwUncivTally highest;
  RwUncivTally spread;
  RwUncivTally good_starts;
  int score_bands[RW_UNCIV_N_SCORE_BANDS];
} RwUncivSamples;

/* (transfer full): generates @count maps, with seeds from @seed up. @n_threads may be 0 for one on
 * each processor. Fails if it is cancelled, or if no map can be made. */
RwUncivSamples *rw_unciv_samples_take (RwUncivMapRules *rules, const RwUncivMapOptions *options,
                                       gint64 seed, int count, int n_threads, RwProgress *progress,
                                       GError **error);
void rw_unciv_samples_free (RwUncivSamples *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivSamples, rw_unciv_samples_free)

/* Whether a terrain that could lie on a tile is on no map. */
gboolean rw_unciv_samples_lack_terrain (const RwUncivSamples *self, int terrain);

/* (transfer full) (element-type RwNote): a heading for each chart, and its bars, which lead to the
 * entities of @mod. */
GPtrArray *rw_unciv_samples_describe (const RwUncivSamples *self, RwMod *mod);
