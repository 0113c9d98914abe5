/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"

RwScene *rw_fpge_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error);
