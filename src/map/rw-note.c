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

G_GNUC_PRINTF (2, 0)
static RwNote *
add_formatted (GPtrArray *notes, const char *format, va_list arguments)
{
  RwNote *self = g_new0 (RwNote, 1);

  self->text = g_strdup_vprintf (format, arguments);
  self->share = -1;
  g_ptr_array_add (notes, self);
  return self;
}

RwNote *
rw_notes_add (GPtrArray *notes, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  RwNote *self = add_formatted (notes, format, arguments);
  va_end (arguments);
  return self;
}

RwNote *
rw_notes_add_heading (GPtrArray *notes, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  RwNote *self = add_formatted (notes, format, arguments);
  va_end (arguments);
  self->heading = TRUE;
  return self;
}

RwNote *
rw_notes_add_problem (GPtrArray *notes, RwSeverity severity, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  RwNote *self = add_formatted (notes, format, arguments);
  va_end (arguments);
  self->severity = severity;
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

RwNote *
rw_note_link (RwNote *self, RwEntity *entity, const char *path)
{
  if (entity == NULL)
    return self;

  g_free (self->handle);
  g_free (self->path);
  self->kind = rw_entity_get_kind (entity);
  self->handle = rw_entity_dup_handle (entity);
  self->path = g_strdup (path);
  return self;
}

RwNote *
rw_note_set_detail (RwNote *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_free (self->detail);
  self->detail = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return self;
}

void
rw_note_add_cell (RwNote *self, RwCell cell)
{
  if (self->cells == NULL)
    self->cells = g_array_new (FALSE, FALSE, sizeof (RwCell));
  g_array_append_val (self->cells, cell);
  self->n_cells++;
}

RwNote *
rw_note_groups_get (RwNoteGroups *self, const char *key, RwSeverity severity, const char *text)
{
  if (self->by_key == NULL)
    self->by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  RwNote *note = g_hash_table_lookup (self->by_key, key);

  if (note == NULL)
    {
      note = rw_notes_add_problem (self->notes, severity, "%s", text);
      g_hash_table_insert (self->by_key, g_strdup (key), note);
    }
  return note;
}

void
rw_note_groups_clear (RwNoteGroups *self)
{
  g_clear_pointer (&self->by_key, g_hash_table_unref);
}
