/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/table/rw-table-changes.h"
#include "model/rw-edit.h"
#include "model/rw-game.h"
#include "model/rw-problem.h"
#include "session/rw-drafts.h"
#include "session/rw-question.h"
#include "session/rw-tasks.h"

/**
 * RwSession:
 *
 * One open mod, and all that its views share. It keeps the checks running, journals unsaved work,
 * follows changes on disk, and leads through saving and closing. It uses no GTK: whatever it needs
 * from the user is a signal, which the window handles.
 *
 * Properties: "selected", "modified" and "closing".
 *
 * Signals:
 * - "ask" (RwQuestion), "toast" (text, lines), "show-entity" (entity, path) and "show-page" (id,
 *   detail) come from the functions of those names.
 * - "commit" has each view submit what the user is still typing.
 * - "choose-folder" asks for a call of rw_session_save_as().
 * - "choose-encoding" (RwDocument) says that an edit needs the character set of that file.
 * - "restore-draft" (entity, path, text) offers text from a recovery file that is no valid value to
 *   the field that has just been shown. A handler returns whether the field took it.
 * - "closed" comes last.
 */
#define RW_TYPE_SESSION (rw_session_get_type ())
G_DECLARE_FINAL_TYPE (RwSession, rw_session, RW, SESSION, GObject)

/* Once the main loop runs, it offers any edits to @mod that a crash left behind. */
RwSession *rw_session_new (RwMod *mod);
/* (transfer full) (nullable): looks for the edits of the latest crash. If their mod has no
 * directory, it returns a session that will offer them. Otherwise it sets @path to what to open. */
RwSession *rw_session_recover (char **path);

RwMod *rw_session_get_mod (RwSession *self);
RwDrafts *rw_session_get_drafts (RwSession *self);
RwTasks *rw_session_get_tasks (RwSession *self);
/* Whether closing would lose anything: an edit or a draft. */
gboolean rw_session_is_modified (RwSession *self);
/* (nullable): where the mod was last exported to. */
const char *rw_session_get_export_folder (RwSession *self);
void rw_session_set_export_folder (RwSession *self, const char *path);

/* Navigating */

/* (nullable): the entity that the user is at. One that an edit takes away or overrides gives way to
 * what then has its name, or else its place. */
RwEntity *rw_session_get_selected (RwSession *self);
/* (element-type RwEntity): that entity, with the others of its kind that are selected. */
GPtrArray *rw_session_get_selection (RwSession *self);
/* Selects without leaving the current page. */
void rw_session_select (RwSession *self, RwEntity *entity);
/* The same for all @entities, of which @main is one. */
void rw_session_select_many (RwSession *self, GPtrArray *entities, RwEntity *main);
/* Shows the form of @entity, with the focus on the field at @path (nullable). */
void rw_session_show_entity (RwSession *self, RwEntity *entity, const char *path);
/* Shows a page by its id, and has it reveal @detail (nullable), such as a file's path. */
void rw_session_show_page (RwSession *self, const char *id, const char *detail);
/* Shows the Files page with the cursor at @offset. */
void rw_session_show_text (RwSession *self, RwDocument *document, gsize offset);
void rw_session_show_finding (RwSession *self, RwFinding *finding);

/* Telling and asking */

/* Takes @question. A session that is closed asks nothing. */
void rw_session_ask (RwSession *self, RwQuestion *question);
/* The text is never read as markup. */
void rw_session_show_toast (RwSession *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The same after rw_session_edit(), together with what else that edit changed. */
void rw_session_announce_edit (RwSession *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Editing */

typedef gboolean (*RwEditFunc) (RwEdit *edit, gpointer data, GError **error);

/* Runs @func in a new edit and commits it. A refusal is shown to the user; if an encoding is in the
 * way, they are asked for it or offered UTF-8. */
gboolean rw_session_edit (RwSession *self, const char *label, RwEditFunc func, gpointer data);
/* The edits between these two calls are one undo step. */
void rw_session_begin_step (RwSession *self);
void rw_session_end_step (RwSession *self);
/* Whether @entity is the mod's own, or an edit can make it so. */
gboolean rw_session_can_change (RwSession *self, RwEntity *entity);
/* An edit of one value, which is NULL to leave it out. It overrides an inherited @entity. */
gboolean rw_session_set_value (RwSession *self, RwEntity *entity, const char *path,
                               const RwValue *value);
/* An edit of many cells, which tells the user what it did, or lists what is in its way. */
gboolean rw_session_change_cells (RwSession *self, const char *label, RwTableChanges *changes);
/* An edit of whole files. */
gboolean rw_session_write_files (RwSession *self, const char *label, RwFileSet *files);
gboolean rw_session_convert_to_utf8 (RwSession *self, RwDocument *document);
/* Applies a finding's repair. */
void rw_session_fix (RwSession *self, RwFinding *finding);
/* Repairs all places of a problem. */
void rw_session_fix_problem (RwSession *self, RwProblem *problem);
/* Has every form and page commit what the user is still typing. */
void rw_session_commit (RwSession *self);
/* These commit first, and do nothing at the end of the history. */
void rw_session_undo (RwSession *self);
void rw_session_redo (RwSession *self);

/* Saving and closing */

/* Saves in place, and asks about whatever stands in the way. */
void rw_session_save (RwSession *self);
/* Saves into the folder @path. NULL says that the user has declined to choose one. */
void rw_session_save_as (RwSession *self, const char *path);
/* Closes, unless the user decides against it when asked about running tasks or unsaved work. Until
 * they have decided, the session is "closing". */
void rw_session_request_close (RwSession *self);
gboolean rw_session_is_closing (RwSession *self);
/* Closes at once, and discards unsaved work together with its recovery file. */
void rw_session_close (RwSession *self);
