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
 * RwUncivDraw:
 *
 * Draws one of the items that are offered to it, by weight, without listing them. Start with
 * RW_UNCIV_DRAW(); @item stays RW_UNCIV_NONE until one with a weight above 0 comes.
 */
typedef struct
{
  RwRandom *random;
  int item;
  double total;
} RwUncivDraw;

#define RW_UNCIV_DRAW(random) ((RwUncivDraw){ (random), RW_UNCIV_NONE, 0 })

static inline void
rw_unciv_draw_offer (RwUncivDraw *self, int item, double weight)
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
