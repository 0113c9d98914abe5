/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/inspector/rw-editor.h"
#include "app/inspector/rw-form.h"

/* The general editors, one for each family of field types. */
GType rw_choice_editor_get_type (void);
GType rw_chips_editor_get_type (void);
GType rw_colour_editor_get_type (void);
GType rw_entry_editor_get_type (void);
GType rw_flags_editor_get_type (void);
GType rw_formula_editor_get_type (void);
GType rw_grid_editor_get_type (void);
GType rw_hexagon_editor_get_type (void);
GType rw_list_editor_get_type (void);
GType rw_prose_editor_get_type (void);
GType rw_record_editor_get_type (void);
GType rw_slider_editor_get_type (void);
GType rw_switch_editor_get_type (void);

RwEditor *rw_editor_new_compact (RwSession *session, const RwField *field);
/* Whether it sits below its label, rather than beside it. */
gboolean rw_editor_is_wide (RwEditor *self);
/* Submits what the user is still typing into it, or into the editors that it holds. */
void rw_editor_commit (RwEditor *self);
/* The same, after the current event and before the next. This is for a control that is losing the
 * focus: an edit changes widgets all over the window, and GTK crashes if that happens while it
 * moves the focus between two of them. */
void rw_editor_commit_soon (RwEditor *self);
/* (nullable): the value that it shows or, if that is absent, the field's default. */
const RwValue *rw_editor_get_effective (RwEditor *self);
/* (transfer full): a copy of its list, map or record to change and submit. */
RwValue *rw_editor_dup_container (RwEditor *self);
/* Moves an item of its list, and returns whether there was room to. */
gboolean rw_editor_move_item (RwEditor *self, guint index, int by);
/* -1 or 1 for the keys that move an item, and else 0. */
int rw_editor_read_move_key (guint key, GdkModifierType modifiers);
/* Binds @child to the part @key of its own value. */
void rw_editor_bind_child (RwEditor *self, RwEditor *child, const char *key, const RwValue *value);
/* Makes @text, which is being typed, its draft until it commits or is updated. */
void rw_editor_set_draft (RwEditor *self, const char *text);
/* Has leaving @widget, or Enter in it, commit. Until then its text is the draft. */
void rw_editor_commit_on_leaving (RwEditor *self, GtkWidget *widget);

typedef void (*RwStepFunc) (RwEditor *self, int by);

/* Appends − and + to @box, and has the arrow keys in @entry do the same. */
void rw_editor_add_steppers (RwEditor *editor, GtkWidget *box, GtkWidget *entry, RwStepFunc step);

/* Whether what is typed into the form is bound for the mod, as in an entity or Mod Settings. */
gboolean rw_form_edits_mod (RwForm *self);
gboolean rw_form_submit (RwForm *self, RwEntity *entity, const char *path, const RwValue *value);
