/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-types.h"

/* rulewright.xml holds what a game's files have no room for. It is a document of its mod, so its
 * changes undo and save like any other. Its root has flat entries with attributes: <setting name
 * value>, <base path>, <encoding file name>, <silence code kind name reason> and <recipe name
 * generator seed …>. */
#define RW_SETTINGS_FILE "rulewright.xml"
#define RW_SETTINGS_VERSION 1

/* The game's settings, as a record of #RwSchema.settings; absent members have their defaults. */
const RwValue *rw_mod_get_settings (RwMod *self);
/* (transfer container) (element-type GHashTable): the attributes of each entry called @element. */
GPtrArray *rw_mod_list_entries (RwMod *self, const char *element);

/* (transfer full): an entry's attributes, from names and values in turn. */
GHashTable *rw_entry_new (const char *first_name, ...) G_GNUC_NULL_TERMINATED;

/* Sets one of the game's settings from text, or resets it for NULL. */
gboolean rw_edit_set_setting (RwEdit *self, const char *id, const char *text, GError **error);
/* Replaces all entries called @element with @entries. */
gboolean rw_edit_set_entries (RwEdit *self, const char *element, GPtrArray *entries,
                              GError **error);
/* Adds the mod at @path as the last base. */
gboolean rw_edit_add_base (RwEdit *self, const char *path, GError **error);

/* (transfer full) (nullable): the id of the game that the settings in @bytes name. */
char *rw_settings_peek_game (GBytes *bytes);
