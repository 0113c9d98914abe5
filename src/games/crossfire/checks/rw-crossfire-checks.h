/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"

/* The checks of a world's tile paths, and of the objects in its files. */
void rw_crossfire_check_world (RwCheck *check);
