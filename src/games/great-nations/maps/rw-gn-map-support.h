/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"

extern const RwMapSupport rw_gn_map_support;
