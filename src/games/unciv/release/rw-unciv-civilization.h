/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"

/* The example that starts a civilization, for #RwExample. */
extern const RwExampleParameter rw_unciv_civilization_parameters[];
gboolean rw_unciv_fill_civilization (RwFileSet *files, const char *const *values, GError **error);
