/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-external-use.h"
#include "model/rw-game.h"

/* The checks of a world's tile paths, and of the objects in its files. */
void rw_crossfire_check_world (RwCheck *check);

/* What the server would make of the text and the objects of one map file. */
void rw_crossfire_check_file (RwCheck *check, RwEntity *entity);

/* The tile paths that lead to a map file. */
extern const RwUseSource rw_crossfire_path_uses;
