/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-map-links.h"

/* Maps name terrains by their order, or by colours that depend on it, so they follow each edit of
 * the terrains. */
extern const RwMapLinks rw_gn_map_links;
