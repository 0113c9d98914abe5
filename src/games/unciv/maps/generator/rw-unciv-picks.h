/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/rw-unciv-world.h"
#include "util/rw-random.h"

/* The ways in which the generator leaves things to chance. */

static inline gboolean
rw_unciv_one_in (RwRandom *random, guint32 odds)
{
  return rw_random_below (random, odds) == 0;
}

/* A number from @least to @most. */
static inline int
rw_unciv_between (RwRandom *random, int least, int most)
{
  return least + (int) rw_random_below (random, (guint32) (most - least + 1));
}

/**
 * RwUncivChoice:
 *
 * Picks one of the items that are added to it, by weight, without keeping a list of them. Start
 * with RW_UNCIV_CHOICE(); @item stays RW_UNCIV_NONE until one with a weight above 0 comes.
 */
typedef struct
{
  RwRandom *random;
  int item;
  double total;
} RwUncivChoice;

#define RW_UNCIV_CHOICE(random) ((RwUncivChoice){ (random), RW_UNCIV_NONE, 0 })

static inline void
rw_unciv_choice_add (RwUncivChoice *self, int item, double weight)
{
  if (weight <= 0)
    return;
  self->total += weight;
  if (self->item == RW_UNCIV_NONE || rw_random_fraction (self->random) * self->total < weight)
    self->item = item;
}

/* Returns @list. */
GArray *rw_unciv_shuffle (RwRandom *random, GArray *list);
/* (transfer full): up to @count of @candidates, as far apart and on as many base terrains as can
 * be. */
GArray *rw_unciv_pick_spread (RwRandom *random, const RwUncivWorld *world, GArray *candidates,
                              int count);
