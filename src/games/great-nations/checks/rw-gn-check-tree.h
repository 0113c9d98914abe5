/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/great-nations/rules/rw-gn-tree.h"
#include "model/rw-check.h"

/* `cycle`, `special-invention`, `unreachable` and `obsolete-too-early`. */
void rw_gn_check_tree (RwCheck *check);
