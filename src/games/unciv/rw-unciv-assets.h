/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/**
 * RwUncivAssets:
 *
 * The files of the user's copy of the game besides its rulesets: atlases, the settings of tile
 * sets, and translations. The process keeps what it has read until the jar changes. Any thread may
 * use it.
 */
typedef struct _RwUncivAssets RwUncivAssets;

/* (transfer none) (nullable): those of the copy that @mod stands on, or else of the user's. They
 * last until the mod changes. */
RwUncivAssets *rw_unciv_assets_get (RwMod *mod);

/* (transfer none) (nullable): one file. */
GBytes *rw_unciv_assets_read (RwUncivAssets *self, const char *path);
/* Reads several files at once, since each search of a jar goes through all its entries. */
void rw_unciv_assets_prefetch (RwUncivAssets *self, const char *const *paths);
/* Data derived from the files, which @build makes when @key is first asked for. */
gpointer rw_unciv_assets_get_derived (RwUncivAssets *self,
                                      gpointer (*build) (RwUncivAssets *self, const char *key),
                                      const char *key, GDestroyNotify destroy);
