/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/rw-unciv-board.h"
#include "util/rw-random.h"

/**
 * RwUncivNoise:
 *
 * One layer of Perlin's improved noise over a board. Start from one of the two macros, change the
 * public members as needed, and seed it.
 */
typedef struct
{
  int octaves;
  double persistence;
  double lacunarity;
  double scale;
  gboolean ridged;
  /*< private >*/
  double offset[3];
} RwUncivNoise;

#define RW_UNCIV_PLAIN_NOISE(octaves, scale) ((RwUncivNoise){ (octaves), 0.5, 2, (scale), FALSE })
#define RW_UNCIV_RIDGED_NOISE(scale) ((RwUncivNoise){ 10, 0.5, 2, (scale), TRUE })

void rw_unciv_noise_seed (RwUncivNoise *self, const RwUncivBoard *board, RwRandom *random);
double rw_unciv_noise_sample (const RwUncivNoise *self, const RwUncivBoard *board, int tile);
/* Where the game draws a tile, in hex sides, with north up. */
void rw_unciv_locate (const RwUncivBoard *board, int tile, double *x, double *y);
