/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/databases/rw-ctp2-db-layers.h"
#include "model/rw-check.h"

/* The checks of the databases. docs/games/ctp2-rules.md lists them by their numbers. */

void rw_ctp2_db_check_record (RwCheck *check, RwEntity *entity);
/* The references of the records that the mod inherits, which may name what it has dropped. */
void rw_ctp2_db_check_inherited (RwCheck *check);
/* Missing and unread files, their character sets, and strings that are defined again. */
void rw_ctp2_db_check_files (RwCheck *check);
/* What the game needs in order to be played. */
void rw_ctp2_db_check_game (RwCheck *check);
/* The Great Library, pictures and the tile set. */
void rw_ctp2_db_check_art (RwCheck *check);

/* (transfer none): reports check @number on @entity, with its title before the message. */
RwFinding *rw_ctp2_db_report (RwCheck *check, guint number, RwSeverity severity, const char *code,
                              RwEntity *entity, const RwValue *value, const char *format, ...)
    G_GNUC_PRINTF (7, 8);
/* (nullable): the record that the game takes @value (nullable) to name, however it does. */
RwEntity *rw_ctp2_db_resolve (RwMod *mod, const RwValue *value);
/* (nullable): the record of @kind that has @name in any letter case. */
RwEntity *rw_ctp2_db_lookup_folded (RwMod *mod, const RwKind *kind, const char *name);

/* (transfer container) (element-type RwEntity): the records that the game has of the kind @id. */
static inline GPtrArray *
rw_ctp2_db_list (RwMod *mod, const char *id)
{
  return rw_mod_list_merged (mod, rw_ctp2_db_kind (id));
}

/* Whether the mod has its own file for the kind @id. What follows from the files of a base alone is
 * none of its author's business. */
static inline gboolean
rw_ctp2_db_owns (RwMod *mod, const char *id)
{
  return rw_ctp2_db_get_owner (mod, rw_ctp2_db_kind (id)) == mod;
}
