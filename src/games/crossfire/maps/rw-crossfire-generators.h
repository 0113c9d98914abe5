/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"

/* "lander", and "rivers", which takes the same altitudes further. Neither needs its mod. */
extern const RwGenerator rw_crossfire_generators[];
