/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/games/rw-game-views.h"

extern const RwGameViews rw_crossfire_views;
