/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/inspector/rw-editor.h"

/**
 * RwFieldRow:
 *
 * One field of a form: its label and help, its editor, and its problems.
 */
#define RW_TYPE_FIELD_ROW (rw_field_row_get_type ())
G_DECLARE_FINAL_TYPE (RwFieldRow, rw_field_row, RW, FIELD_ROW, GtkListBoxRow)

RwFieldRow *rw_field_row_new (RwSession *session, const RwField *field, gboolean compact);
RwEditor *rw_field_row_get_editor (RwFieldRow *self);
/* Shows its field of @record, and those of @findings that are about it. @entity, @base (the entity
 * that it overrides) and @findings may be NULL. */
void rw_field_row_bind (RwFieldRow *self, RwEntity *entity, const RwValue *record, RwEntity *base,
                        GPtrArray *findings);
/* Says why what was typed is not taken, or stops saying so for NULL. */
void rw_field_row_set_error (RwFieldRow *self, const char *message);
