/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an edit changed besides what was asked for. */

#include "model/rw-model-private.h"
#include "util/rw-compare.h"
#include <glib/gi18n.h>

/* It is about a file, or else about a field of an entity. */
typedef struct
{
  char *file;
  RwEntity *entity;
  const RwField *field;
  char *text;
} Note;

void
rw_edit_note_free (gpointer data)
{
  Note *note = data;

  g_clear_object (&note->entity);
  g_free (note->file);
  g_free (note->text);
  g_free (note);
}

void
rw_edit_note_file (RwEdit *self, const char *path, const char *format, ...)
{
  Note *note = g_new0 (Note, 1);
  va_list arguments;

  va_start (arguments, format);
  note->text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  note->file = g_strdup (path);
  g_ptr_array_add (self->notes, note);
  g_hash_table_add (self->noted_files, note->file);
}

void
rw_edit_note_field (RwEdit *self, RwEntity *entity, const RwField *field, const char *format, ...)
{
  Note *note = g_new0 (Note, 1);
  va_list arguments;

  va_start (arguments, format);
  note->text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  note->entity = g_object_ref (entity);
  note->field = field;
  g_ptr_array_add (self->notes, note);
}

void
rw_edit_note_other_files (RwEdit *self, guint first_step)
{
  for (guint i = first_step; i < self->transaction->steps->len; i++)
    {
      const RwStep *step = g_ptr_array_index (self->transaction->steps, i);
      const char *path = rw_document_get_path (step->document);

      if (rw_mod_find_source (self->mod, step->document) == NULL
          && !g_hash_table_contains (self->noted_files, path))
        rw_edit_note_file (self, path, "%s",
                           !step->after.exists    ? _ ("The file is deleted.")
                           : !step->before.exists ? _ ("The file is new.")
                                                  : _ ("The file has the new name in it."));
    }
}

static char *
describe (const Note *note)
{
  if (note->entity == NULL)
    {
      g_autofree char *shown = g_filename_display_name (note->file);

      return g_strdup_printf ("%s: %s", shown, note->text);
    }

  g_autofree char *shown = g_filename_display_name (rw_document_get_path (note->entity->document));
  g_autofree char *title = rw_entity_dup_title (note->entity);
  guint line, column;

  rw_document_locate (note->entity->document, rw_entity_locate (note->entity, note->field->id),
                      &line, &column);
  return g_strdup_printf ("%s:%u: %s, %s: %s", shown, line, title, note->field->label, note->text);
}

GPtrArray *
rw_edit_list_notes (RwEdit *self)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < self->notes->len; i++)
    {
      const Note *note = g_ptr_array_index (self->notes, i);

      if (note->entity == NULL || note->entity->mod != NULL)
        g_ptr_array_add (lines, describe (note));
    }
  return lines;
}

GPtrArray *
rw_edit_list_files (RwEdit *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < self->transaction->steps->len; i++)
    {
      const RwStep *step = g_ptr_array_index (self->transaction->steps, i);

      if (g_hash_table_add (seen, step->document))
        g_ptr_array_add (paths, g_strdup (rw_document_get_path (step->document)));
    }
  g_ptr_array_sort (paths, rw_compare_strings);
  return paths;
}
