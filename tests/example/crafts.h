/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"

extern const RwGame rw_game_crafts;

/* From glib-compile-resources. */
void crafts_register_resource (void);
