/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"

extern const RwExample rw_ctp2_examples[];
