/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/rules/rw-ctp2-set.h"
#include "model/rw-game.h"

extern const RwGame rw_game_ctp2;

/* The kind whose entities are a section's records. */
const RwKind *rw_ctp2_get_kind (RwCtp2Section section);
/* The one other kind, which holds the picture folder and the key colours. */
const RwKind *rw_ctp2_get_script_kind (void);
/* RW_CTP2_N_SECTIONS for the script itself. */
RwCtp2Section rw_ctp2_get_section (RwEntity *entity);
RwEntity *rw_ctp2_get_entity (RwMod *mod, RwCtp2Section section, guint index);
