/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/great-nations/rules/rw-gn-yields.h"

/* What a town adds up to. The game's manual does not say, so this model is Rulewright's own. */

#define RW_GN_N_TOWN_VALUES 11

/* The ids of a building's fields that take part, food, resource and gold first. */
extern const char *const rw_gn_town_ids[RW_GN_N_TOWN_VALUES];

/* A land or water with at most one overlay. */
typedef struct
{
  guint stack[2];
  guint depth;
  double totals[RW_GN_N_YIELDS];
} RwGnSampleTile;

/**
 * RwGnSamples:
 * @tiles: (element-type RwGnSampleTile): those that workers may work, the richest in food first
 */
typedef struct
{
  RwGnYields *yields;
  GArray *tiles;
} RwGnSamples;

/* (transfer none): it lasts until the mod changes. */
const RwGnSamples *rw_gn_samples_get (RwMod *mod);
/* (transfer full): as in “Grassland + River”. */
char *rw_gn_samples_dup_name (const RwGnSamples *self, const RwGnSampleTile *tile);

/* (transfer full): the working for a town of @members, which are citizens and buildings. Each
 * worker first brings in the next of the sample tiles. */
RwCalculation *rw_gn_town_calculate (RwMod *mod, RwEntity *const *members, guint n_members);
