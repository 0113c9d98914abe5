/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/maps/rw-ctp2-layout.h"

/* The layout of a scene, with its variations up to date. */
const RwCtp2Layout *rw_ctp2_scene_get_layout (RwScene *scene);

/* The scene's methods that say something about that layout. */
void rw_ctp2_scene_explain (RwScene *scene, int layer, RwCell place, GPtrArray *notes);
/* Lists holes, and the shapes of coast and river that the set has nothing for. */
void rw_ctp2_scene_check (RwScene *scene, GPtrArray *notes);
gboolean rw_ctp2_scene_involves (RwScene *scene, RwEntity *entity, RwCell place);
