/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-note.h"
#include "model/rw-check.h"
#include "model/rw-entity.h"
#include <glib/gi18n.h>

static void
note_free (gpointer data)
{
  RwNote *self = data;

  g_free (self->text);
  g_free (self->detail);
  g_free (self->handle);
  g_free (self->path);
  g_clear_pointer (&self->cells, g_array_unref);
  g_free (self->action_label);
  g_free (self->argument);
  g_free (self);
}

GPtrArray *
rw_notes_new (void)
{
  return g_ptr_array_new_with_free_func (note_free);
}

RwNote *
rw_notes_add (GPtrArray *notes, const char *format, ...)
{
  RwNote *self = g_new0 (RwNote, 1);
  va_list arguments;

  va_start (arguments, format);
  self->text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  self->share = -1;
  g_ptr_array_add (notes, self);
  return self;
}

RwNote *
rw_notes_add_count (GPtrArray *notes, const char *text, guint32 colour, gsize count,
                    const RwGrid *grid)
{
  RwNote *self = rw_notes_add (notes, "%s", text);

  self->detail = g_strdup_printf ("%" G_GSIZE_FORMAT, count);
  self->colour = colour;
  self->share = (double) count / (double) rw_grid_count (grid);
  return self;
}

void
rw_notes_report (GPtrArray *notes, RwCheck *check, const char *code, const char *path)
{
  for (guint i = 0; i < notes->len; i++)
    {
      const RwNote *note = g_ptr_array_index (notes, i);

      if (note->heading)
        continue;
      if (note->detail != NULL)
        /* Translators: a problem of a map, and where it is. */
        rw_check_report_file (check, note->severity, code, path, 0, _ ("%s (%s)."), note->text,
                              note->detail);
      else
        rw_check_report_file (check, note->severity, code, path, 0, "%s", note->text);
    }
}

void
rw_note_link (RwNote *self, RwEntity *entity, const char *path)
{
  if (entity == NULL)
    return;

  g_free (self->handle);
  g_free (self->path);
  self->kind = rw_entity_get_kind (entity);
  self->handle = rw_entity_dup_handle (entity);
  self->path = g_strdup (path);
}

void
rw_note_add_cell (RwNote *self, RwCell cell)
{
  if (self->cells == NULL)
    self->cells = g_array_new (FALSE, FALSE, sizeof (RwCell));
  g_array_append_val (self->cells, cell);
}
