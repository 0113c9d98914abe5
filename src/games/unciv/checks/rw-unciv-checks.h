/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-check.h"

/* For #RwGameChecks.entity. */
void rw_unciv_check_entity (RwCheck *check, RwEntity *entity);
/* For #RwGameChecks.mod. */
void rw_unciv_check_mod (RwCheck *check);
