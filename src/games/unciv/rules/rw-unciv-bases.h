/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/* For #RwGameBases.load. A path may be a mod's folder or zip, a copy of the game, a built-in
 * ruleset within a jar ("Unciv.jar/Civ V - Vanilla"), or just a built-in ruleset's name. What the
 * paths leave open is filled from the user's copy of the game. */
gboolean rw_unciv_load_bases (RwMod *mod, const char *const *paths, GError **error);
/* For #RwGameBases.dup_key. */
char *rw_unciv_dup_bases_key (RwMod *mod);
