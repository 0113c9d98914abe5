/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-schema.h"
#include <gtk/gtk.h>

/**
 * RwCellStyle:
 * @RW_CELL_STACKED: the caption stands above the control
 * @RW_CELL_INLINE: it stands before it, as in the parts of a value
 * @RW_CELL_SWITCH: it stands after it
 */
typedef enum
{
  RW_CELL_STACKED,
  RW_CELL_INLINE,
  RW_CELL_SWITCH,
} RwCellStyle;

/**
 * RwFormCell:
 *
 * A control of a form, with its caption. It emits "clear" when the user wants the value left out.
 */
#define RW_TYPE_FORM_CELL (rw_form_cell_get_type ())
G_DECLARE_FINAL_TYPE (RwFormCell, rw_form_cell, RW, FORM_CELL, GtkWidget)

/* A @control that expands makes the cell as wide as its form. One that is an #RwEditor gets a
 * button to add a part if it can do so. @help may be NULL. */
RwFormCell *rw_form_cell_new (GtkWidget *control, RwCellStyle style, const char *help);
gpointer rw_form_cell_get_control (RwFormCell *self);
/* (nullable) */
const char *rw_form_cell_get_help (RwFormCell *self);

/* @note (nullable) follows the @label, dimmed. So that an edit does not move the cells around it, a
 * longer caption widens the cell only with @is_new. */
void rw_form_cell_set_caption (RwFormCell *self, const char *label, const char *note,
                               gboolean is_new);
void rw_form_cell_hide_caption (RwFormCell *self);
void rw_form_cell_set_clearable (RwFormCell *self, gboolean clearable);

/* (transfer full): the label of @field, with its unit. */
char *rw_field_dup_caption (const RwField *field);
