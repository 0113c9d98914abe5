/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/maps/rw-map-view.h"

/* Asks which terrain each colour of the picture at @path stands for. A file of the mod, whose path
 * is relative, is then written again with the right indexes; any other is added to the mod. */
void rw_map_match_colours (RwMapView *view, const char *path);
