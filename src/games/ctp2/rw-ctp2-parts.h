/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"

/* The game has two parts, its tile set and its databases. These functions of #RwGame hand each
 * document, kind and entity to the part that it belongs to. */

void rw_ctp2_part_read (RwReader *reader);
gboolean rw_ctp2_part_write_value (RwEdit *edit, RwEntity *entity, const RwField *field,
                                   const RwValue *value, GError **error);
gboolean rw_ctp2_part_write_record (RwEdit *edit, const RwKind *kind, const RwValue *record,
                                    RwEntity *parent, RwEntity *after, GError **error);
gboolean rw_ctp2_part_remove_record (RwEdit *edit, RwEntity *entity, GError **error);
gboolean rw_ctp2_part_move_record (RwEdit *edit, RwEntity *entity, guint index, GError **error);
void rw_ctp2_part_check_entity (RwCheck *check, RwEntity *entity);
void rw_ctp2_part_check_mod (RwCheck *check);
char *rw_ctp2_part_dup_title (RwEntity *entity);
RwImage *rw_ctp2_part_dup_picture (RwMod *mod, RwEntity *entity);

gboolean rw_ctp2_has_tile_set (RwMod *mod);
gboolean rw_ctp2_has_databases (RwMod *mod);
