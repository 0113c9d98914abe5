/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/lander/rw-crossfire-random.h"

#define N_DISCARDED 344
#define MODULUS 2147483647

void
rw_crossfire_random_init (RwCrossfireRandom *self, gint32 seed, const RwCrossfireKernels *kernels)
{
  guint32 *start = self->values + RW_CROSSFIRE_RANDOM_SIZE - N_DISCARDED;
  gint64 value = seed != 0 ? seed : 1;

  for (int i = 0; i < 31; i++)
    {
      start[i] = (guint32) value;
      value = (16807 * value % MODULUS + MODULUS) % MODULUS;
    }
  for (int i = 31; i < N_DISCARDED; i++)
    start[i] = start[i - 31] + (i >= 34 ? start[i - 3] : 0);

  self->at = RW_CROSSFIRE_RANDOM_SIZE;
  self->kernels = kernels != NULL ? kernels : rw_crossfire_kernels_get (0);
}

void
rw_crossfire_random_refill (RwCrossfireRandom *self)
{
  memcpy (self->values, self->values + RW_CROSSFIRE_RANDOM_BLOCK,
          RW_CROSSFIRE_HISTORY * sizeof (guint32));
  self->kernels->extend (self->values + RW_CROSSFIRE_HISTORY, RW_CROSSFIRE_RANDOM_BLOCK);
  self->at -= RW_CROSSFIRE_RANDOM_BLOCK;
}
