/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-check.h"

/* The members of Unciv's #RwGameChecks. */
void rw_unciv_check_entity (RwCheck *check, RwEntity *entity, GArray *violations);
void rw_unciv_check_mod (RwCheck *check);
RwEntity *rw_unciv_check_lookup (RwCheck *check, RwKindSet kinds, const char *name);
