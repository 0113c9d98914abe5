/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-check.h"

/* See #RwGame. */
void rw_gn_check_entity (RwCheck *check, RwEntity *entity);
void rw_gn_check_mod (RwCheck *check);
char *rw_gn_dup_role (RwEntity *entity);
void rw_gn_fill_checklist (RwMod *mod, GPtrArray *items);

/* The part of the mod's checks that is about loops, and about what can never be researched or
 * built. */
void rw_gn_check_tree (RwCheck *check);
