/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-drafts.h"
#include "app/shell/rw-tasks.h"
#include "model/rw-edit.h"
#include "model/rw-game.h"
#include <adwaita.h>

/**
 * RwWorkspace:
 *
 * One open mod in one window: what every page and row shares. It knows the selected entity, keeps
 * the whole-mod checks running, and is how a view edits, navigates and tells the user something.
 * Opening another mod makes a new workspace and new pages.
 *
 * It has the property "selected".
 */
#define RW_TYPE_WORKSPACE (rw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (RwWorkspace, rw_workspace, RW, WORKSPACE, GObject)

RwWorkspace *rw_workspace_new (RwMod *mod);
/* Stops its checks. */
void rw_workspace_close (RwWorkspace *self);
RwMod *rw_workspace_get_mod (RwWorkspace *self);
RwDrafts *rw_workspace_get_drafts (RwWorkspace *self);
RwTasks *rw_workspace_get_tasks (RwWorkspace *self);
/* Whether closing would lose anything: an edit or a draft. */
gboolean rw_workspace_is_modified (RwWorkspace *self);

/* (nullable) */
RwEntity *rw_workspace_get_selected (RwWorkspace *self);
/* Selects without leaving the current page. */
void rw_workspace_select (RwWorkspace *self, RwEntity *entity);
/* Shows the form of @entity, with the focus on the field at @path (nullable). Back returns. */
void rw_workspace_show_entity (RwWorkspace *self, RwEntity *entity, const char *path);
/* Shows a page by its id, and has it reveal @detail (nullable), such as a file's path. */
void rw_workspace_show_page (RwWorkspace *self, const char *id, const char *detail);
/* Shows the Files page with the cursor at @offset. */
void rw_workspace_show_text (RwWorkspace *self, RwDocument *document, gsize offset);
void rw_workspace_show_finding (RwWorkspace *self, RwFinding *finding);

typedef gboolean (*RwEditFunc) (RwEdit *edit, gpointer data, GError **error);

/* Runs @func in a new edit and commits it. A refusal is shown to the user; if an encoding is in the
 * way, they are asked for it or offered UTF-8. */
gboolean rw_workspace_edit (RwWorkspace *self, const char *label, RwEditFunc func, gpointer data);
/* The same for one value, which is NULL to leave it out. */
gboolean rw_workspace_set_value (RwWorkspace *self, RwEntity *entity, const char *path,
                                 const RwValue *value);

/* Undoes, or with @forward redoes, after committing what the user is still typing. */
void rw_workspace_travel (RwWorkspace *self, gboolean forward);
/* Applies a finding's repair. */
void rw_workspace_fix (RwWorkspace *self, RwFinding *finding);
/* Has every form and page commit what the user is still typing. */
void rw_workspace_commit (RwWorkspace *self);

/* Presents @dialog over the window. */
void rw_workspace_present (RwWorkspace *self, GtkWindow *dialog);
/* Shows a toast. The text is never read as markup. */
void rw_workspace_show_toast (RwWorkspace *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The same after rw_workspace_edit(), together with what else that edit changed. */
void rw_workspace_announce_edit (RwWorkspace *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
