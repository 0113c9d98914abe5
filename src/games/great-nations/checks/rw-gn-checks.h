/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-check.h"

/* See #RwGame. */
void rw_gn_check_entity (RwCheck *check, RwEntity *entity);
void rw_gn_check_mod (RwCheck *check);
char *rw_gn_dup_role (RwEntity *entity);

/* The part of the mod's checks that is about loops, and about what a game can never get. */
void rw_gn_check_tree (RwCheck *check);
