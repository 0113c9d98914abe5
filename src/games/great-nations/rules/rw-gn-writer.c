/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-writer.h"

#include "games/great-nations/rules/rw-gn-frame.h"
#include "games/great-nations/rules/rw-gn-plain.h"
#include "syntax/rw-splice.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* An entity's record, as it stands in the text. */
typedef struct
{
  RwEdit *edit;
  RwEntity *entity;
  const RwKind *kind;
  const RwGnLayout *layout;
  const RwGnFrame *frame;
  RwDocument *document;
  RwGnText text;
  const char *newline;
  RwSpan span;
} Record;

static Record
locate (RwEdit *edit, RwEntity *entity)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  const RwGnFrame *frame = rw_entity_get_syntax (entity);
  RwDocument *document = rw_entity_get_document (entity);

  return (Record){
    .edit = edit,
    .entity = entity,
    .kind = kind,
    .layout = rw_gn_layout_get (kind),
    .frame = frame,
    .document = document,
    .text = rw_gn_get_text (document),
    .newline = rw_document_get_newline (document),
    .span = { rw_entity_get_offset (entity, frame->span.start),
              rw_entity_get_offset (entity, frame->span.end) },
  };
}

static void
replace (const Record *self, guint32 start, guint32 end, const char *text)
{
  rw_splice_span (self->edit, self->document, (RwSpan){ start, end }, text);
}

static gboolean
is_blank_at (RwGnText text, guint32 start)
{
  return start < text.length && rw_gn_line_scan (text, start, FALSE).type == RW_GN_LINE_BLANK;
}

/* Values */

/* The separator that the author uses on @line. */
static const char *
get_separator (const Record *self, const RwGnLine *line)
{
  const char *content = self->text.data + line->content.start;

  return g_strstr_len (content, line->content.end - line->content.start, ", ") != NULL ? ", " : ",";
}

/* Replaces a scalar, keeping the spellings `5%` and `+5`. */
static void
write_scalar (const Record *self, const RwField *field, const RwValue *old, const RwValue *value)
{
  RwSpan span = rw_entity_get_span (self->entity, old);
  g_autoptr (GString) text = g_string_new (NULL);

  rw_gn_plain_append_value (text, value, NULL);

  if (field->type != RW_FIELD_TEXT && span.start < span.end)
    {
      if (text->str[0] == '%' && self->text.data[span.end - 1] == '%')
        g_string_append_c (g_string_erase (text, 0, 1), '%');
      if (g_ascii_isdigit (text->str[0]) && self->text.data[span.start] == '+')
        g_string_prepend_c (text, '+');
    }

  replace (self, span.start, span.end, text->str);
}

/* Rewrites only the items between those that both lists start and end with. */
static void
write_list (const Record *self, const RwGnLine *line, const RwValue *old, const RwValue *list)
{
  const char *separator = get_separator (self, line);
  RwSpan span = line->content;
  guint n_head, n_tail;

  rw_value_diff_lists (old, list, &n_head, &n_tail);

  if (old->n_children == list->n_children)
    {
      for (guint i = n_head; i < list->n_children - n_tail; i++)
        if (!rw_value_equal (old->children[i], list->children[i]))
          rw_splice_span (self->edit, self->document,
                          rw_entity_get_span (self->entity, old->children[i]),
                          list->children[i]->text);
      return;
    }

  if (n_head > 0)
    span.start = rw_entity_get_span (self->entity, old->children[n_head - 1]).end;
  if (n_tail > 0)
    span.end = rw_entity_get_span (self->entity, old->children[old->n_children - n_tail]).start;

  RwListFormat format = {
    .before = n_head > 0 ? separator : "",
    .between = separator,
    .after = n_tail > 0 ? separator : "",
    .empty = n_head > 0 && n_tail > 0 ? separator
             : list->n_children == 0  ? "-"
                                      : "",
  };

  rw_splice_items (self->edit, self->document, span, list, n_head, n_tail, &format);
}

/* Completes a line that has too few items, or replaces one that is no line of numbers. */
static void
complete_line (const Record *self, guint slot, const RwGnLine *line, const RwField *field,
               const RwValue *value)
{
  const RwGnSlot *items = &self->layout->slots[slot];
  gboolean mistyped =
      rw_gn_layout_is_numbers (self->layout, slot) && line->type != RW_GN_LINE_NUMBERS;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = mistyped ? 0 : line->n_items; i < items->n_fields; i++)
    {
      const RwField *member = rw_field_find (self->kind->record, items->fields[i]);
      g_autoptr (RwValue) fallback = rw_value_new_default (member);

      if (i > 0)
        g_string_append (text, get_separator (self, line));
      rw_gn_plain_append_value (text, member == field ? value : fallback, NULL);
    }

  replace (self, mistyped ? line->content.start : line->content.end, line->content.end, text->str);
}

/* Adds the lines that the record leaves out, down to @slot. */
static void
extend_tail (const Record *self, guint slot, const RwValue *value)
{
  guint n_fixed = self->layout->n_head + self->layout->n_numbers;
  g_autoptr (GString) text = g_string_new (self->newline);

  for (guint i = slot; i > n_fixed && self->frame->lines[i - 1] > self->frame->span.end; i--)
    g_string_append_printf (text, "-%s", self->newline);
  rw_gn_plain_append_value (text, value, NULL);

  replace (self, self->span.end, self->span.end, text->str);
}

static void
fill_blank (const Record *self, const RwGnLine *line, const RwValue *value)
{
  g_autoptr (GString) text = g_string_new (NULL);

  rw_gn_plain_append_value (text, value, NULL);

  /* The last blank line after a record also sets it apart from the next, so it stays. */
  if (line->start > self->span.end && !is_blank_at (self->text, line->next))
    g_string_append (text, self->newline);

  replace (self, line->start, line->start, text->str);
}

static gboolean
refuse_damaged (const Record *self, GError **error)
{
  return rw_fail (
      error, RW_ERROR_REFUSED,
      _ ("Lines are missing or out of place around this record. Fix its text in %s first."),
      rw_document_get_path (self->document));
}

gboolean
rw_gn_write_value (RwEdit *edit, RwEntity *entity, const RwField *field, const RwValue *value,
                   GError **error)
{
  Record self = locate (edit, entity);
  const RwValue *old = rw_entity_get_value (entity, field->id);
  guint slot = rw_gn_layout_find (self.layout, field->id);

  if (value == NULL)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” cannot be left out"), field->label);
  if (rw_value_equal (old, value))
    return TRUE;
  if (!rw_gn_plain_check (self.kind, field, value, error))
    return FALSE;

  if (self.frame->lines[slot] == RW_GN_NO_LINE)
    {
      if (old != NULL && !self.frame->has_stray_text)
        extend_tail (&self, slot, value);
      else if (slot == 0 && self.layout->n_head == 1 && self.layout->slots[0].n_fields == 1)
        {
          g_autofree char *name = g_strconcat (value->text, self.newline, NULL);

          replace (&self, self.span.start, self.span.start, name);
        }
      else
        return refuse_damaged (&self, error);

      return TRUE;
    }

  RwGnLine line = rw_gn_line_scan (
      self.text, rw_entity_get_offset (entity, self.frame->lines[slot]), self.layout->lettered);

  if (line.type == RW_GN_LINE_BLANK && self.frame->has_stray_text)
    return refuse_damaged (&self, error);

  if (line.type == RW_GN_LINE_BLANK)
    fill_blank (&self, &line, value);
  else if (old == NULL)
    complete_line (&self, slot, &line, field, value);
  else if (field->type == RW_FIELD_LIST)
    write_list (&self, &line, old, value);
  else
    write_scalar (&self, field, old, value);

  return TRUE;
}

/* Records */

/* The end of the last line that is not blank, or 0. */
static guint32
find_end (RwGnText text)
{
  for (guint32 start = text.length; start > 0;)
    {
      RwGnLine line = rw_gn_line_scan_previous (text, start);

      if (line.type != RW_GN_LINE_BLANK)
        return line.end;
      start = line.start;
    }

  return 0;
}

gboolean
rw_gn_write_record (RwEdit *edit, const RwKind *kind, const RwValue *record, RwEntity *parent,
                    RwEntity *after, GError **error)
{
  RwDocument *document = rw_gn_get_document (rw_edit_get_mod (edit), kind->index);
  const char *newline = rw_document_get_newline (document);
  guint32 offset =
      after != NULL ? locate (edit, after).span.end : find_end (rw_gn_get_text (document));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < record->n_children; i++)
    if (!rw_gn_plain_check (kind, record->children[i]->field, record->children[i], error))
      return FALSE;

  if (offset > 0)
    g_string_printf (text, "%s%s", newline, newline);
  rw_gn_plain_append_record (text, kind, record, NULL, newline);

  /* The line ending that was there now ends the new record. */
  if (offset > 0)
    g_string_truncate (text, text->len - strlen (newline));

  rw_edit_splice (edit, document, offset, 0, text->str, text->len);
  return TRUE;
}

static guint32
find_comments (const Record *self)
{
  return rw_line_find_comments_above (self->text.data, self->span.start, rw_gn_is_comment_line);
}

/* Removes the lines from @start to the record's end, with a blank line that set them apart. */
static void
cut (const Record *self, guint32 start)
{
  guint32 end = rw_gn_line_scan (self->text, self->span.end, FALSE).next;

  if (start > 0 && rw_gn_line_scan_previous (self->text, start).type == RW_GN_LINE_BLANK)
    {
      start = rw_gn_line_scan_previous (self->text, start).start;

      /* A file that ended without a line ending goes on doing so. */
      if (start > 0 && end == self->span.end)
        start = rw_gn_line_scan_previous (self->text, start).end;
    }
  else if (start == 0 && is_blank_at (self->text, end))
    end = rw_gn_line_scan (self->text, end, FALSE).next;

  replace (self, start, end, "");
}

gboolean
rw_gn_remove_record (RwEdit *edit, RwEntity *entity, GError **error)
{
  Record self = locate (edit, entity);

  /* The comments above it stay, since they may be about more than this record. */
  cut (&self, self.span.start);
  return TRUE;
}

gboolean
rw_gn_move_record (RwEdit *edit, RwEntity *entity, guint index, GError **error)
{
  Record self = locate (edit, entity);
  Record other = locate (edit, rw_mod_get_entity (rw_edit_get_mod (edit), self.kind, index));
  guint32 start = find_comments (&self);
  g_autofree char *lines = g_strndup (self.text.data + start, self.span.end - start);
  g_autofree char *text = NULL;
  guint old_index = rw_entity_get_index (entity);
  guint32 offset;

  if (other.entity == entity)
    return TRUE;
  if (self.frame->fault != RW_GN_FAULT_NONE)
    return refuse_damaged (&self, error);

  if (index < old_index)
    {
      offset = find_comments (&other);
      text = g_strconcat (lines, self.newline, self.newline, NULL);
    }
  else
    {
      offset = other.span.end;
      text = g_strconcat (self.newline, self.newline, lines, NULL);
    }

  cut (&self, start);
  replace (&self, offset, offset, text);
  return TRUE;
}
