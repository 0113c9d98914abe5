/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-folder.h"
#include "model/rw-edit.h"

/* Which files hold an Unciv mod's rules. They lie in jsons/ or, as in the game's own rulesets,
 * directly in the folder. */

#define RW_UNCIV_TILE_SETS "jsons/TileSets"

gboolean rw_unciv_has_rules_or_atlas (RwFolder *folder);
GStrv rw_unciv_list_documents (RwFolder *folder, const char *file);

/* Whether the last part of @path is the name of a rule file, in any letter case. */
gboolean rw_unciv_is_rule_file (const char *path);
/* The place of a rule file in the order in which the game reads them. */
guint rw_unciv_get_read_order (const char *path);
/* (nullable): the kind of the outermost records in the file at @path. */
const RwKind *rw_unciv_find_kind_of_file (const RwSchema *schema, const char *path);
/* The document that holds @kind, which need not exist yet. */
RwDocument *rw_unciv_get_document (RwMod *mod, const RwKind *kind);

/* (nullable): the member in which an outermost record of @kind holds further entities, and their
 * kind. */
const char *rw_unciv_get_children_key (const RwKind *kind);
const RwKind *rw_unciv_get_child_kind (const RwSchema *schema, const RwKind *kind);

/* (transfer full) (nullable): the text of a JSON file that is no rule file, if it is within the
 * limits. */
GString *rw_unciv_read_settings (RwMod *mod, const char *path);

/* Gives a file of the mod another path, which must be free. */
gboolean rw_unciv_move_file (RwEdit *edit, const char *from, const char *to, GError **error);
