/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/databases/rw-ctp2-db.h"
#include "model/rw-edit.h"
#include "model/rw-external-use.h"

/* What goes by the name of a record: its string, its sections and links in the Great Library, and
 * scripts. */

/**
 * RwCtp2Link:
 * @kind: (nullable): the database that it names, if there is such a one
 * @start: with @end, where all of “<L:DATABASE,NAME>” stands
 * @name: where the record's name starts; it ends before @end's bracket
 */
typedef struct
{
  const RwKind *kind;
  const char *start;
  const char *name;
  const char *end;
} RwCtp2Link;

/* Finds the first link in @text. */
gboolean rw_ctp2_link_find (RwCtp2Link *self, const char *text);

/* Changes the definition of the string @id that the game uses, or adds one. NULL removes it. */
gboolean rw_ctp2_db_set_string (RwEdit *edit, const char *id, const char *text, GError **error);
/* Notes each script that holds @name, which @entity is losing. */
void rw_ctp2_db_note_scripts (RwEdit *edit, RwEntity *entity, const char *name);

/* For #RwGameSyntax: the display name. */
const char *rw_ctp2_db_read_name (RwMod *mod, RwEntity *entity);
gboolean rw_ctp2_db_write_name (RwEdit *edit, RwEntity *entity, const char *text, GError **error);

extern const RwUseSource rw_ctp2_text_uses;

extern const RwUseSource rw_ctp2_script_uses;
