/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/**
 * RwUnsavedChanges:
 *
 * Which entities and fields differ from the saved files. It compares them in a thread, after a
 * pause in the editing, and then emits "changed".
 */
#define RW_TYPE_UNSAVED_CHANGES (rw_unsaved_changes_get_type ())
G_DECLARE_FINAL_TYPE (RwUnsavedChanges, rw_unsaved_changes, RW, UNSAVED_CHANGES, GObject)

/* (transfer none): the one that @session has, from the first call on. */
RwUnsavedChanges *rw_session_get_unsaved_changes (RwSession *session);

/* How many entities were added, removed or changed. */
guint rw_unsaved_changes_get_count (RwUnsavedChanges *self);
/* Whether @field of @entity has changed. For NULL, whether the entity is new or renamed. */
gboolean rw_unsaved_changes_has (RwUnsavedChanges *self, RwEntity *entity, const RwField *field);
