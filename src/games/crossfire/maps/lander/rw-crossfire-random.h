/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/crossfire/maps/lander/rw-crossfire-kernels.h"

#define RW_CROSSFIRE_RANDOM_BLOCK 2048
#define RW_CROSSFIRE_RANDOM_SIZE (RW_CROSSFIRE_HISTORY + RW_CROSSFIRE_RANDOM_BLOCK)

/**
 * RwCrossfireRandom:
 * @values: the sequence before its lowest bit is dropped
 * @at: the place of the next draw
 *
 * The sequence of glibc's random(), made a block at a time.
 */
typedef struct
{
  _Alignas(32) guint32 values[RW_CROSSFIRE_RANDOM_SIZE];
  gsize at;
  const RwCrossfireKernels *kernels;
} RwCrossfireRandom;

/* NULL @kernels are the fastest that this processor has. */
void rw_crossfire_random_init (RwCrossfireRandom *self, gint32 seed,
                               const RwCrossfireKernels *kernels);
/* Makes another block. At most RW_CROSSFIRE_HISTORY draws may be left, and they are kept. */
void rw_crossfire_random_refill (RwCrossfireRandom *self);

static inline gsize
rw_crossfire_random_count_left (const RwCrossfireRandom *self)
{
  return RW_CROSSFIRE_RANDOM_SIZE - self->at;
}

static inline int
rw_crossfire_random_next (RwCrossfireRandom *self)
{
  if (G_UNLIKELY (rw_crossfire_random_count_left (self) == 0))
    rw_crossfire_random_refill (self);
  return (int) (self->values[self->at++] >> 1);
}
