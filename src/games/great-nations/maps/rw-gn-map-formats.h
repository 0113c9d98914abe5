/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"

extern const RwMapFormat rw_gn_map_formats[];

/* (transfer full): the map in a picture or a .gnm, whichever @bytes are. */
RwMap *rw_gn_map_decode (RwMod *mod, GBytes *bytes, GError **error);
