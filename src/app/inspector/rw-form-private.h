/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/inspector/rw-form-cell.h"
#include "app/inspector/rw-form.h"

/* The place of a field or a link. Its cell is made when it first shows. */
typedef struct
{
  const RwField *field;
  const RwLink *link;
  guint group;
  RwFormCell *cell;
  gboolean shown;
} RwFormSlot;

/* The slots from @first up to @end. All widgets are NULL until it first shows, and a group without
 * a
 * @title has no @heading. */
typedef struct
{
  const char *title;
  guint first;
  guint end;
  GtkWidget *box;
  GtkWidget *heading;
  GtkWidget *add;
  GtkWidget *cells;
} RwFormGroup;

struct _RwForm
{
  GtkBox parent_instance;

  RwSession *session;
  GArray *slots;
  GArray *groups;
  gboolean compact;
  gboolean is_name;

  /* (nullable): its own record or, while it edits many entities, what they share. */
  RwValue *record;
  /* (nullable): those that it edits. */
  GPtrArray *entities;

  char *help;
  /* (nullable): the editor that holds something which is no value, and why. */
  gpointer refuser;
  char *error;
  GtkWidget *hint_label;
};

static inline RwFormSlot *
rw_form_get_slot (RwForm *self, guint index)
{
  return &g_array_index (self->slots, RwFormSlot, index);
}

/* (nullable): the first of the entities that it edits. */
static inline RwEntity *
rw_form_get_entity (RwForm *self)
{
  return self->entities != NULL ? self->entities->pdata[0] : NULL;
}

/* rw-form-layout.c */

/* Makes the slots for @record, and for the links of @kind (nullable). */
void rw_form_add_slots (RwForm *self, const RwField *record, const RwKind *kind);
RwFormCell *rw_form_ensure_cell (RwForm *self, RwFormSlot *slot);
/* Shows the cells and groups of the slots that are shown, and hides the others. */
void rw_form_show_slots (RwForm *self);

/* rw-form-bind.c */

/* Gives each cell its value. A field that shows goes on doing so, unless the entities are @new. */
void rw_form_bind (RwForm *self, gboolean is_new);
/* Whether the entities have a use for @slot. */
gboolean rw_form_slot_applies (RwForm *self, const RwFormSlot *slot);
/* (transfer full) (nullable): how @field differs from the entity that this overrides or replaces.
 */
char *rw_form_describe_difference (RwForm *self, const RwField *field);
