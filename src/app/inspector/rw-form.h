/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwForm:
 *
 * Rows for every field of a record, in groups. It either edits an entity or holds a record of its
 * own, such as a generator's parameters, and then emits "changed" when the user changes that.
 */
#define RW_TYPE_FORM (rw_form_get_type ())
G_DECLARE_FINAL_TYPE (RwForm, rw_form, RW, FORM, GtkBox)

/* A form that holds its own record. With @compact, help goes into tooltips and numbers that have a
 * range get sliders, to suit a narrow pane. */
RwForm *rw_form_new (RwSession *session, const RwField *record, gboolean compact);
RwForm *rw_form_new_for_kind (RwSession *session, const RwKind *kind);

/* Shows @entity as it is now; call it again when the mod changes. */
void rw_form_set_entity (RwForm *self, RwEntity *entity);
/* Copies @record, without emitting "changed". */
void rw_form_set_record (RwForm *self, const RwValue *record);
const RwValue *rw_form_get_record (RwForm *self);
/* Submits what the user is still typing. */
void rw_form_commit (RwForm *self);
/* (nullable) */
GtkWidget *rw_form_find_row (RwForm *self, const char *path);
void rw_form_focus_field (RwForm *self, const char *path);
