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
 * @path: as `get` takes it, or "(parent)" for the entity that holds this one
 * @old_text: (nullable): for people; NULL if the value was absent
 * @old_json: (nullable): as in `dump`
 * @added: (element-type utf8): the items that a list gained
 * @removed: (element-type utf8): those that it lost
 */
typedef struct
{
  char *path;
  char *label;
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
 * @entity: (nullable): in the new version
 * @name: (nullable): its handle; NULL for the settings, and for the order of a whole kind
 * @old_name: (nullable): set if it was renamed
 * @fields: (element-type RwFieldChange)
 *
 * What happened to one entity. It stays readable after either mod has changed or gone.
 */
typedef struct
{
  RwChangeType type;
  const RwKind *kind;
  RwEntity *entity;
  char *name;
  char *title;
  char *old_name;
  GPtrArray *fields;
} RwChange;

/* Refuses mods of different games. */
gboolean rw_diff_check_games (RwMod *old, RwMod *new, GError **error);
/* (transfer full) (element-type RwChange): from one version of a mod to another, kind by kind. A
 * reference that only followed a rename is no change. */
GPtrArray *rw_diff_mods (RwMod *old, RwMod *new);
/* (transfer full) (element-type RwChange): from its bases to what the game sees with @mod. */
GPtrArray *rw_diff_base (RwMod *mod);
