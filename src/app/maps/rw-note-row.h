/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"
#include "map/rw-note.h"
#include <gtk/gtk.h>

/**
 * RwNoteRow:
 *
 * One note in an #RwNoteList. It emits "run" for the note's action, and "follow" for its link.
 */
#define RW_TYPE_NOTE_ROW (rw_note_row_get_type ())
G_DECLARE_FINAL_TYPE (RwNoteRow, rw_note_row, RW, NOTE_ROW, GtkListBoxRow)

/* A note can show cells and run its action only @beside_map, and lead to a rule only @in_mod. */
void rw_note_row_bind (RwNoteRow *self, const RwNote *note, gboolean beside_map, gboolean in_mod);

#define RW_SWATCH_SIZE 16

/* (transfer full): a dot of @colour. */
GdkPaintable *rw_swatch_new (guint32 colour);
GtkWidget *rw_swatch_image_new (guint32 colour);
