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
GType rw_grid_editor_get_type (void);
GType rw_hexagon_editor_get_type (void);
GType rw_list_editor_get_type (void);
GType rw_pairs_editor_get_type (void);
GType rw_prose_editor_get_type (void);
GType rw_record_editor_get_type (void);
GType rw_slider_editor_get_type (void);
GType rw_switch_editor_get_type (void);

RwEditor *rw_editor_new_compact (RwSession *session, const RwField *field);
/* Whether it needs the form's whole width. */
gboolean rw_editor_is_wide (RwEditor *self);
/* For a class in which that depends on the field. Call it while the editor is made. */
void rw_editor_set_wide (RwEditor *self, gboolean wide);
/* Shows its value again, and drops what has been typed. */
void rw_editor_reset (RwEditor *self);
/* Submits what the user is still typing into it, or into the editors that it holds. */
void rw_editor_commit (RwEditor *self);
/* The same, after the current event and before the next. This is for a control that is losing the
 * focus: an edit changes widgets all over the window, and GTK crashes if that happens while it
 * moves the focus between two of them. */
void rw_editor_commit_soon (RwEditor *self);
/* Like rw_editor_bind(), for a field of the entity itself. @derived (nullable) is what the game
 * uses in place of @value. With @mixed, it stands for many entities, and @value is what they share.
 */
void rw_editor_bind_field (RwEditor *self, RwEntity *entity, const RwValue *value,
                           const RwValue *derived, gboolean mixed);
gboolean rw_editor_is_derived (RwEditor *self);
gboolean rw_editor_is_mixed (RwEditor *self);
/* Whether the user may change its value. */
gboolean rw_editor_is_writable (RwEditor *self);
/* (nullable): what the game uses: a derived value, or else its value, or else the default. */
const RwValue *rw_editor_get_effective (RwEditor *self);
/* (transfer full): a copy of its list, map or record to change and submit. */
RwValue *rw_editor_dup_container (RwEditor *self);
/* Moves an item of its list, and returns whether there was room to. */
gboolean rw_editor_move_item (RwEditor *self, guint from, guint to);
/* Puts an item for each of @texts (nullable) at @index of its list, in place of what is there. */
void rw_editor_splice_texts (RwEditor *self, guint index, const char *const *texts);
/* For an item of a list: each line of @text becomes an item, in place of this one. */
void rw_editor_submit_lines (RwEditor *self, const char *text);
/* For a field of the entity itself: applies what rw_table_operate() takes, such as “*1.2”. */
void rw_editor_submit_operation (RwEditor *self, const char *operation);
/* -1 or 1 for the keys that move an item, and else 0. */
int rw_editor_read_move_key (guint key, GdkModifierType modifiers);
/* Binds @child to the part @key of its own value. */
void rw_editor_bind_child (RwEditor *self, RwEditor *child, const char *key, const RwValue *value);
/* Makes @text, which is being typed, its draft until it commits or is updated. */
void rw_editor_set_draft (RwEditor *self, const char *text);
/* Has leaving @widget, or Enter in it, commit. Until then its text is the draft. */
void rw_editor_commit_on_leaving (RwEditor *self, GtkWidget *widget);

/* Whether what is typed into the form is bound for the mod, as in an entity or Mod Settings. */
gboolean rw_form_edits_mod (RwForm *self);
gboolean rw_form_submit (RwForm *self, RwEntity *entity, const char *path, const RwValue *value);

void rw_form_operate (RwForm *self, const RwField *field, const char *operation);
/* Has the form say why what was typed into @editor is not taken, or stop saying so for NULL. */
void rw_form_set_error (RwForm *self, RwEditor *editor, const char *message);
