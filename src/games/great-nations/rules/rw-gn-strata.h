/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The types of terrain that mean something to the game. Any other from 10 up is a plain overlay. */
enum
{
  RW_GN_TYPE_LAND = 1,
  RW_GN_TYPE_WATER = 2,
  RW_GN_TYPE_EXTRA = 3,
  RW_GN_TYPE_FIRST_OVERLAY = 10,
  RW_GN_TYPE_HILLS = 11,
  RW_GN_TYPE_MOUNTAINS = 12,
  RW_GN_TYPE_RIVER = 13,
  RW_GN_TYPE_TOWN = 20,
  RW_GN_TYPE_SMALL_TOWN = 21,
  RW_GN_TYPE_VILLAGE = 22,
};

/**
 * RwGnStratum:
 * @RW_GN_GROUND: land and water, of which a tile has exactly one
 * @RW_GN_OVERLAY: every type from 10 up
 * @RW_GN_EXTRA: gems, gold and the like
 * @RW_GN_NO_STRATUM: for a terrain whose type is no type
 *
 * The order in which terrains stack. A map names a terrain by its stratum and its number there,
 * counted from 0 in the order of terrain.txt. So a map needs no ruleset, and may hold numbers that
 * a ruleset lacks.
 */
typedef enum
{
  RW_GN_GROUND,
  RW_GN_OVERLAY,
  RW_GN_EXTRA,
  RW_GN_N_STRATA,
  RW_GN_NO_STRATUM = RW_GN_N_STRATA,
} RwGnStratum;

static inline RwGnStratum
rw_gn_stratum_of_type (gint64 type)
{
  if (type == RW_GN_TYPE_LAND || type == RW_GN_TYPE_WATER)
    return RW_GN_GROUND;
  if (type == RW_GN_TYPE_EXTRA)
    return RW_GN_EXTRA;
  return type >= RW_GN_TYPE_FIRST_OVERLAY ? RW_GN_OVERLAY : RW_GN_NO_STRATUM;
}
