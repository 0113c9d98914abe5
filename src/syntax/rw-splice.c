/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/rw-splice.h"

RwSpan
rw_entity_get_span (RwEntity *entity, const RwValue *value)
{
  return (RwSpan){ rw_entity_get_offset (entity, value->start),
                   rw_entity_get_offset (entity, value->end) };
}

void
rw_splice_span (RwEdit *edit, RwDocument *document, RwSpan span, const char *text)
{
  rw_edit_splice (edit, document, span.start, span.end - span.start, text, -1);
}

void
rw_splice_lines (RwEdit *edit, RwDocument *document, gsize offset, const char *lines,
                 const char *newline)
{
  g_autoptr (GString) text = g_string_new (lines);

  if (!rw_is_line_start (rw_document_get_text (document), offset))
    g_string_prepend (text, newline);
  else if (!rw_is_line_start (text->str, text->len))
    g_string_append (text, newline);

  rw_edit_splice (edit, document, offset, 0, text->str, -1);
}

void
rw_splice_items (RwEdit *edit, RwDocument *document, RwSpan span, const RwValue *list, guint n_head,
                 guint n_tail, const RwListFormat *format)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint end = list->n_children - n_tail;

  for (guint i = n_head; i < end; i++)
    {
      g_string_append (text, i == n_head ? format->before : format->between);
      if (format->append != NULL)
        format->append (text, list->children[i]);
      else
        g_string_append (text, list->children[i]->text);
    }

  rw_splice_span (edit, document, span,
                  g_string_append (text, n_head < end ? format->after : format->empty)->str);
}
