/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"
#include "model/rw-reader.h"

/* For #RwGameSyntax.read. */
void rw_unciv_read (RwReader *reader);
/* Whether the game passes over these ModOptions, because their file has a fault. */
gboolean rw_unciv_options_are_ignored (RwEntity *options);
