/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/crossfire/maps/lander/rw-crossfire-altitude.h"

/* Lander step by step, on the C library's random() and fprintf(): the oracle of the tests and the
 * baseline of the benchmarks. It writes its files into @folder, and like the original it never
 * returns from settings that leave no sea. */
void plain_lander (const RwCrossfireShape *shape, int seed, gboolean maps, const char *folder);

/* Whether this C library's random() is the one that the original ran on. */
gboolean plain_lander_is_faithful (void);
