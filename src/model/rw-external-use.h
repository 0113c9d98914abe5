/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-edit.h"

/* Uses of an entity that are no references in a rule record: the cells of a map, the name of a
 * picture, a key in a translation file. There may be many and large files, so they are not kept in
 * the index, but searched when they are asked for. */

/* What edits do about the uses of one source. */
typedef enum
{
  /* They keep the entity from being removed, unless they are dropped or given to a replacement. */
  RW_USE_BLOCKS_REMOVAL = 1 << 0,
  /* Every rename changes them. */
  RW_USE_FOLLOWS_RENAME = 1 << 1,
  /* A rename changes them if the user asks for that. */
  RW_USE_COMPANION = 1 << 2,
  RW_USE_ANY = RW_USE_BLOCKS_REMOVAL | RW_USE_FOLLOWS_RENAME | RW_USE_COMPANION,
} RwUseFlags;

/**
 * RwExternalUse:
 * @path: a file of the mod that uses the entity
 * @description: a line for the user that starts with that path, as in “ISLE.MAP: 12 cells”
 */
typedef struct
{
  char *path;
  char *description;
} RwExternalUse;

/**
 * RwNameChange:
 * @entity: the entity that has been renamed, or is about to be removed
 * @from: the name by which files know it so far
 * @to: (nullable): the name to put in its place, or NULL to drop the uses
 * @target: (nullable): the entity that has that name; in a rename, @entity itself
 * @companions: whether the user asked for the uses with %RW_USE_COMPANION too
 */
typedef struct _RwNameChange
{
  RwEntity *entity;
  const char *from;
  const char *to;
  RwEntity *target;
  gboolean companions;
} RwNameChange;

/**
 * RwUseSource:
 * @kinds: (nullable): the ids of the kinds that it can use, ending in NULL; by default, all
 * @list: (nullable): calls rw_external_uses_add() for each file that uses @entity
 * @change: makes the files follow. Where it leaves no note on a file, a rename adds a general one.
 *
 * One sort of external uses. A game lists its sources in #RwGame.use_sources, and rename, removal
 * and "Used by" go through them in that order.
 */
typedef struct _RwUseSource
{
  const char *const *kinds;
  RwUseFlags flags;
  void (*list) (RwMod *mod, RwEntity *entity, GArray *uses);
  gboolean (*change) (RwEdit *edit, const RwNameChange *change, GError **error);
} RwUseSource;

/* Whether a source with one of @flags might list uses of @entity. This reads no file. */
gboolean rw_mod_may_have_external_uses (RwMod *self, RwEntity *entity, RwUseFlags flags);
/* (transfer full) (element-type RwExternalUse): the uses from those sources. This reads the files.
 */
GArray *rw_mod_list_external_uses (RwMod *self, RwEntity *entity, RwUseFlags flags);
/* Has each source with one of @flags make @change. rw_edit_rename() and rw_edit_retarget() do so.
 */
gboolean rw_edit_change_external_uses (RwEdit *self, const RwNameChange *change, RwUseFlags flags,
                                       GError **error);

/* For #RwUseSource.list. It takes @description. */
void rw_external_uses_add (GArray *uses, const char *path, char *description);
