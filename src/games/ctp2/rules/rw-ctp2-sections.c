/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adding, removing and moving whole entries, with the section's count kept right. */

#include "games/ctp2/art/rw-ctp2-library.h"
#include "games/ctp2/rules/rw-ctp2-script.h"
#include "syntax/rw-splice.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

typedef struct
{
  RwEdit *edit;
  RwDocument *document;
  const char *text;
  const RwCtp2OutlineSection *part;
} Section;

/* (transfer full): the outline that @self points into. */
static RwCtp2Outline *
section_init (Section *self, RwEdit *edit, const RwKind *kind, GError **error)
{
  RwDocument *document = g_ptr_array_index (rw_mod_get_documents (rw_edit_get_mod (edit)), 0);
  const char *text = rw_document_get_text (document);
  g_autoptr (RwCtp2Outline) outline = rw_ctp2_outline_new (text, rw_document_get_length (document));

  *self = (Section){ edit, document, text, outline->sections + kind->index };
  if (kind == rw_ctp2_get_script_kind ())
    g_set_error (error, RW_ERROR, RW_ERROR_REFUSED,
                 _ ("A script has exactly one line of key colours"));
  else if (self->part->count == NULL)
    g_set_error (error, RW_ERROR, RW_ERROR_REFUSED,
                 _ ("The script lacks the count of “%s”; mend that first"), kind->label);
  else
    return g_steal_pointer (&outline);
  return NULL;
}

/* The lines of entry number @index, with its comments. */
static RwSpan
find_lines (const Section *self, guint index)
{
  for (guint i = 0; i < self->part->entries->len; i++)
    {
      const RwCtp2Entry *entry = &g_array_index (self->part->entries, RwCtp2Entry, i);

      if (!entry->stray && index-- == 0)
        return rw_ctp2_widen_to_lines (self->text, entry->span, TRUE);
    }
  g_assert_not_reached ();
}

/* Puts @lines, which it may change, after the section's first @n_before entries. */
static void
insert_lines (const Section *self, guint n_before, GString *lines)
{
  const RwCtp2Token *count = self->part->count;
  RwSpan before =
      n_before > 0
          ? find_lines (self, n_before - 1)
          : rw_ctp2_widen_to_lines (self->text, (RwSpan){ count->start, count->end }, FALSE);
  const char *newline = rw_document_get_newline (self->document);

  /* The entry before may share its line with the next one, which must not join the new lines. */
  if (!rw_is_line_start (lines->str, lines->len))
    g_string_append (lines, newline);
  rw_splice_lines (self->edit, self->document, before.end, lines->str, newline);
}

static void
write_count (const Section *self, guint length)
{
  const RwCtp2Token *count = self->part->count;
  g_autofree char *text = g_strdup_printf ("%u", length);

  rw_splice_span (self->edit, self->document, (RwSpan){ count->start, count->end }, text);
}

gboolean
rw_ctp2_write_record (RwEdit *edit, const RwKind *kind, const RwValue *record, RwEntity *parent,
                      RwEntity *after, GError **error)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  Section self;
  g_autoptr (RwCtp2Outline) outline = section_init (&self, edit, kind, error);

  if (outline == NULL)
    return FALSE;

  rw_ctp2_format_record (lines, kind, record, rw_ctp2_get_script (rw_edit_get_mod (edit)),
                         rw_document_get_newline (self.document));
  write_count (&self, self.part->length + 1);
  insert_lines (&self, after != NULL ? rw_entity_get_index (after) + 1 : self.part->length, lines);
  return TRUE;
}

gboolean
rw_ctp2_remove_record (RwEdit *edit, RwEntity *entity, GError **error)
{
  Section self;
  g_autoptr (RwCtp2Outline) outline =
      section_init (&self, edit, rw_entity_get_kind (entity), error);

  if (outline == NULL)
    return FALSE;

  write_count (&self, self.part->length - 1);
  rw_splice_span (edit, self.document, find_lines (&self, rw_entity_get_index (entity)), "");
  return TRUE;
}

gboolean
rw_ctp2_move_record (RwEdit *edit, RwEntity *entity, guint index, GError **error)
{
  Section self;
  g_autoptr (RwCtp2Outline) outline =
      section_init (&self, edit, rw_entity_get_kind (entity), error);

  if (outline == NULL)
    return FALSE;

  guint from = rw_entity_get_index (entity);
  RwSpan span = find_lines (&self, from);
  g_autoptr (GString) lines =
      g_string_new_len (self.text + span.start, (gssize) (span.end - span.start));
  rw_splice_span (edit, self.document, span, "");
  insert_lines (&self, index + (index > from), lines);
  return TRUE;
}
