/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/rw-unciv-world.h"
#include "map/rw-scene.h"

/* Lines of legends, explanations and charts that lead to what is behind them. */

/* These return @note. @path may be NULL. */
RwNote *rw_unciv_note_link (RwNote *note, RwMod *mod, RwUncivKind kind, const char *name,
                            const char *path);
RwNote *rw_unciv_note_link_rule (RwNote *note, RwMod *mod, const RwUncivRule *rule);

/* (transfer none): a line with the name and colour of a terrain, region type or resource. */
RwNote *rw_unciv_notes_add_terrain (GPtrArray *notes, RwMod *mod, const RwUncivTerrain *terrain);
RwNote *rw_unciv_notes_add_resource (GPtrArray *notes, RwMod *mod, const RwUncivResource *resource);

guint32 rw_unciv_get_type_colour (const RwUncivMapRules *rules, int type);
guint32 rw_unciv_get_resource_colour (RwUncivResourceType type);
/* (transfer full): such as “Food, Desirable”. */
char *rw_unciv_describe_qualities (guint qualities);
/* (transfer full): a nation's start bias as it is written. */
char *rw_unciv_describe_bias (const RwUncivNation *nation);
