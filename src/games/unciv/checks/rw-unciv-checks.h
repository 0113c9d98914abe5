/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-check.h"

/* For #RwGame.check_entity. */
void rw_unciv_check_entity (RwCheck *check, RwEntity *entity);
/* For #RwGame.check_mod. */
void rw_unciv_check_mod (RwCheck *check);
