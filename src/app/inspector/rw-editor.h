/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwEditor:
 *
 * The control for one value. The form puts it into a cell with the field's label,
 * and makes one for each item of a list and each member of a record. It never writes to the model:
 * it submits a value, and is then updated with whatever the model holds.
 *
 * It has the construct properties "session" and "field", which are set by the time of
 * #GObjectClass.constructed.
 */
#define RW_TYPE_EDITOR (rw_editor_get_type ())
G_DECLARE_DERIVABLE_TYPE (RwEditor, rw_editor, RW, EDITOR, AdwBin)

struct _RwEditorClass
{
  AdwBinClass parent_class;

  /* Whether it needs the form's whole width. */
  gboolean wide;

  /* Shows @value, which is NULL if absent and may be invalid. Submissions are ignored meanwhile. */
  void (*update) (RwEditor *self, const RwValue *value);
  /* Submits what the user is still typing. */
  void (*commit) (RwEditor *self);
  /* For one that holds parts: starts on another, with any popover at @button. */
  void (*add) (RwEditor *self, GtkWidget *button);
};

/* The editor that suits @field: a game's own if the field names one, or else by its type. */
RwEditor *rw_editor_new (RwSession *session, const RwField *field);

RwSession *rw_editor_get_session (RwEditor *self);
const RwField *rw_editor_get_field (RwEditor *self);
/* (nullable): NULL in a form of parameters. */
RwEntity *rw_editor_get_entity (RwEditor *self);
/* The path of its value within the entity. */
const char *rw_editor_get_path (RwEditor *self);
/* (nullable): a copy of the value that it last showed. */
const RwValue *rw_editor_get_value (RwEditor *self);

/* Points it at a value. An editor that holds other editors calls this on them. */
void rw_editor_bind (RwEditor *self, RwEntity *entity, const char *path, const RwValue *value);
/* Hands a new value, which it takes, to the form around it. NULL leaves the value out. */
void rw_editor_submit (RwEditor *self, RwValue *value);
/* The same for text. If that does not parse, the form says why and FALSE is returned. */
gboolean rw_editor_submit_text (RwEditor *self, const char *text);
/* Types @text into it, if it shows the value at @path of @entity (nullable) and takes typing. */
gboolean rw_editor_restore_draft (RwEditor *self, RwEntity *entity, const char *path,
                                  const char *text);
