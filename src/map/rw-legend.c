/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-legend.h"

RwNote *
rw_legend_add (GPtrArray *notes, const char *text, guint32 colour, gsize n_cells)
{
  RwNote *note = rw_notes_add (notes, "%s", text);

  note->colour = colour;
  note->n_cells = n_cells;
  note->is_counting = TRUE;
  return note;
}

void
rw_legend_finish (GPtrArray *notes, gsize total)
{
  for (guint i = notes->len; i-- > 0;)
    {
      RwNote *note = g_ptr_array_index (notes, i);

      if (!note->is_counting)
        continue;

      note->is_counting = FALSE;
      rw_note_set_detail (note, "%" G_GSIZE_FORMAT, note->n_cells);
      if (total > 0)
        note->share = (double) note->n_cells / (double) total;
      if (note->n_cells == 0)
        g_ptr_array_remove_index (notes, i);
    }
}
