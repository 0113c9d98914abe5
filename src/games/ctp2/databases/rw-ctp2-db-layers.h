/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/databases/rw-ctp2-db-files.h"
#include "model/rw-edit.h"

/* A mod over its bases. The game reads each database from the highest of them that has its file. */

/* The mod for @level 0, then its bases from the highest down, and then NULL. */
RwMod *rw_ctp2_db_get_layer (RwMod *mod, guint level);
/* (nullable): the mod or base whose file the game reads for @kind. For strings, that is the list.
 */
RwMod *rw_ctp2_db_get_owner (RwMod *mod, const RwKind *kind);
/* (nullable): the file of @kind in @layer, if it exists. */
RwDocument *rw_ctp2_db_find_document (RwMod *layer, const RwKind *kind);
/* (nullable): the names of the string files that the game imports, if any layer has their list. */
const char *const *rw_ctp2_db_get_imports (RwMod *mod);
/* Whether the game reads the string file @document, which belongs to any layer. */
gboolean rw_ctp2_db_is_imported (RwMod *mod, RwDocument *document);
/* (nullable): the definition of the string @id that the game uses. */
RwEntity *rw_ctp2_db_find_string (RwMod *mod, const char *id);
/* (transfer none): the mod's file for a new record of @kind. An inherited one is copied first. */
RwDocument *rw_ctp2_db_open_for_adding (RwEdit *edit, const RwKind *kind, GError **error);
/* Whether any layer has the loose file @name in graphics/@directory. Sets @bytes (optional)
 * (transfer full) to it, if it can be read. */
gboolean rw_ctp2_db_find_art (RwMod *mod, const char *directory, const char *name, GBytes **bytes);

/* For #RwGameBases. */

gboolean rw_ctp2_db_load_bases (RwMod *mod, const char *const *paths, GError **error);
gboolean rw_ctp2_db_inherits (RwMod *mod, RwEntity *entity);
char *rw_ctp2_db_dup_own_path (RwMod *mod, RwEntity *entity);
