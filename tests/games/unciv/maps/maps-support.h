/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/rw-unciv-maps.h"
#include "games/unciv/rw-unciv.h"
#include "rw-test.h"
#include <json-glib/json-glib.h>

/* A small ruleset with the climate, fertility, regions and qualities of the game's own. */
#define CLASSIC_PATH RW_SOURCE_DIR "/tests/games/unciv/maps/classic"

/* (transfer full): not checked, and never saved. */
RwMod *open_classic (void);
/* (transfer full) (nullable): a folder of samples/unciv, or the classic ruleset for NULL. Where it
 * is absent the test is skipped. */
RwMod *open_ruleset (const char *sample);
/* Adds the test @path twice, for open_ruleset(): with the classic ruleset, and with the game's. */
void add_for_both_rulesets (const char *path, GTestDataFunc test);

/* Replaces the first unique that contains @part, or adds one for NULL. A @text of NULL removes all
 * that contain it. */
void change_unique (RwMod *mod, const char *kind, const char *name, const char *part,
                    const char *text);

/* (transfer full): a new game's parameters, from KEY=VALUE pairs with ";" between them. */
RwValue *make_parameters (const char *settings);
/* (transfer full) (nullable) */
RwUncivGeneration *try_generate (RwMod *mod, const char *settings, gint64 seed, GError **error);
/* (transfer full) */
RwUncivGeneration *generate (RwMod *mod, const char *settings, gint64 seed);

/* Puts terrains such as "Plains+Hill" on a tile. */
void set_tile (RwUncivWorld *world, int tile, const char *terrains);
/* (nullable): the first of @notes whose text contains @part. */
const RwNote *find_note (GPtrArray *notes, const char *part);
