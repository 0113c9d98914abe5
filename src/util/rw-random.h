/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/**
 * RwRandom:
 *
 * SplitMix64. Unlike GRand, its sequence depends on neither the library's version nor the
 * environment, so a seed gives the same map on every machine. Start with `RwRandom r = { seed }`.
 */
typedef struct
{
  guint64 state;
} RwRandom;

static inline guint64
rw_random_next (RwRandom *self)
{
  guint64 z = self->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return z ^ (z >> 31);
}

/* A number from 0 to @bound - 1. */
static inline guint32
rw_random_below (RwRandom *self, guint32 bound)
{
  return (guint32) (((rw_random_next (self) >> 32) * bound) >> 32);
}

/* A number from 0 up to, but not including, 1. */
static inline double
rw_random_fraction (RwRandom *self)
{
  return (double) (rw_random_next (self) >> 11) * 0x1p-53;
}
