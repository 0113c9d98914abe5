/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-edit.h"

/**
 * RwRenamePlan:
 * @files: (element-type filename): what it would change, create or delete, sorted
 * @warnings: (element-type utf8): a sentence for each thing that cannot follow
 * @left_behind: (nullable): a sentence on the companions that could have followed, and did not
 *
 * What rw_edit_rename() would do.
 */
typedef struct
{
  GPtrArray *files;
  GPtrArray *warnings;
  char *left_behind;
} RwRenamePlan;

/* (transfer full): tries the rename on a copy of the mod, and fails as the real one would. That
 * costs about as much as loading the mod, so do not ask at each key press. */
RwRenamePlan *rw_mod_plan_rename (RwMod *self, RwEntity *entity, const char *name,
                                  gboolean companions, GError **error);
/* (transfer full): makes the rename, and says what it did. @self must hold nothing else. */
RwRenamePlan *rw_edit_rename_with_plan (RwEdit *self, RwEntity *entity, const char *name,
                                        gboolean companions, GError **error);
void rw_rename_plan_free (RwRenamePlan *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwRenamePlan, rw_rename_plan_free)
