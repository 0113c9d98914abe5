/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"
#include <json-glib/json-glib.h>

typedef enum
{
  RW_CHANGE_ADDED,
  RW_CHANGE_REMOVED,
  RW_CHANGE_RENAMED,
  RW_CHANGE_CHANGED,
  RW_CHANGE_REORDERED,
} RwChangeType;

/**
 * RwFieldChange:
 * @path: as `get` takes it; "(parent)" for the entity that holds this one, or "(era)" for its era
 * @field: (nullable): what describes the value
 * @old_text: (nullable): the value that the game used, for people; NULL if there was none
 * @old_json: (nullable): as in `dump`, unless the game works the value out
 * @is_spelling: whether the game uses the same value as before, which is only written in another
 * way
 * @added: (element-type utf8): the items that a list gained
 * @removed: (element-type utf8): those that it lost
 */
typedef struct
{
  char *path;
  char *label;
  const RwField *field;
  gboolean is_spelling;
  char *old_text;
  char *new_text;
  JsonNode *old_json;
  JsonNode *new_json;
  GPtrArray *added;
  GPtrArray *removed;
} RwFieldChange;

/**
 * RwChange:
 * @kind: (nullable): NULL for the mod's settings
 * @name: (nullable): its handle for rw_mod_find(); NULL for the settings, and for the order of a
 * whole kind
 * @old_name: (nullable): set if it was renamed
 * @summary: (nullable): the main facts about an entity that was added, on one line
 * @fields: (element-type RwFieldChange)
 *
 * What happened to one entity. It holds nothing of either mod, so it may pass between threads.
 */
typedef struct
{
  RwChangeType type;
  const RwGame *game;
  const RwKind *kind;
  char *name;
  char *title;
  char *old_name;
  char *summary;
  GPtrArray *fields;
} RwChange;

/* Refuses mods of different games. */
gboolean rw_diff_check_games (RwMod *old, RwMod *new, GError **error);
/* (transfer full) (element-type RwChange): from one version of a mod to another, kind by kind. A
 * reference that only followed a rename is no change. */
GPtrArray *rw_diff_mods (RwMod *old, RwMod *new);
/* (transfer full) (element-type RwChange): from its bases to what the game sees with @mod. */
GPtrArray *rw_diff_base (RwMod *mod);
