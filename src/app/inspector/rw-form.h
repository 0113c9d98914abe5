/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <gtk/gtk.h>

/**
 * RwForm:
 *
 * A cell for each field of a record, in columns and under the headings of their groups. It either
 * edits entities, and then shows only the fields that they use, or it holds a record of its own,
 * such as a generator's parameters, and emits "changed" when the user changes that.
 *
 * Its property "hint" is the help on the field that has the focus, or else why something that was
 * typed is no value; "hint-is-error" says which.
 */
#define RW_TYPE_FORM (rw_form_get_type ())
G_DECLARE_FINAL_TYPE (RwForm, rw_form, RW, FORM, GtkBox)

/* A form that holds its own record, and shows its hint itself. With @compact, it shows only errors
 * there, and numbers that have a range get sliders. */
RwForm *rw_form_new (RwSession *session, const RwField *record, gboolean compact);
/* A form for entities of @kind. Where their key is a text, it leaves that out. */
RwForm *rw_form_new_for_kind (RwSession *session, const RwKind *kind);
/* (nullable): a form of just that text, without a caption. */
RwForm *rw_form_new_for_name (RwSession *session, const RwKind *kind);

/* Shows one or more @entities as they are now; call it again when the mod changes. Commit
 * before showing others. */
void rw_form_set_entities (RwForm *self, GPtrArray *entities);
/* Marks the fields that have findings; call it again when those change. */
void rw_form_mark_findings (RwForm *self);
/* Copies @record, without emitting "changed". */
void rw_form_set_record (RwForm *self, const RwValue *record);
const RwValue *rw_form_get_record (RwForm *self);
/* Submits what the user is still typing. */
void rw_form_commit (RwForm *self);

/* Shows the value at @path and gives it the focus. Returns whether the form has that field. */
gboolean rw_form_focus_field (RwForm *self, const char *path);
/* Whether it has fields that show only when they are set. */
gboolean rw_form_hides_fields (RwForm *self);
/* Lets the user find one of the fields that do not show, in a popover at @button. */
void rw_form_pick_field (RwForm *self, GtkWidget *button);
