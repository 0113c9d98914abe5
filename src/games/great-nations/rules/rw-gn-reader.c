/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns the lines of each frame into values, and reports what is wrong with them. */

#include "games/great-nations/rules/rw-gn-reader.h"

#include "games/great-nations/rules/rw-gn-formula.h"
#include "games/great-nations/rules/rw-gn-frame.h"
#include "model/rw-entity.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

typedef struct
{
  RwReader *reader;
  const RwKind *kind;
  const RwGnLayout *layout;
  RwGnText text;
  const RwField *fields[RW_GN_MAX_SLOTS][RW_GN_MAX_ITEMS];
} Reader;

#define report(self, offset, record, path, ...)                                                    \
  rw_reader_report ((self)->reader, RW_SEVERITY_ERROR, "syntax", (offset), (record), (path),       \
                    __VA_ARGS__)

/* What a line should hold, as in “food, resource, gold”. */
static char *
describe_slot (Reader *self, guint slot)
{
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < self->layout->slots[slot].n_fields; i++)
    rw_words_append_item (ids, self->fields[slot][i]->id);

  return g_string_free (ids, FALSE);
}

static RwValue *
parse_item (Reader *self, const RwField *field, RwSpan span, gboolean dash_is_empty)
{
  const char *start = self->text.data + span.start;
  gsize length = dash_is_empty && rw_gn_span_is_dash (self->text, span) ? 0 : span.end - span.start;

  if (field->type == RW_FIELD_TEXT || field->type == RW_FIELD_REFERENCE)
    return rw_value_at (rw_value_new_text (start, length), span.start, span.end);

  g_autofree char *typed = g_strndup (start, length);
  g_autofree char *formula =
      field->type == RW_FIELD_CUSTOM ? rw_gn_formula_type.normalize (typed) : NULL;
  gint64 number;
  gboolean is_integer = field->type != RW_FIELD_CUSTOM && rw_words_to_integer (typed, &number)
                        && number >= G_MININT32 && number <= G_MAXINT32;

  return rw_value_at (formula != NULL ? rw_value_new_text (formula, -1)
                      : is_integer    ? rw_value_new_integer (number)
                                      : rw_value_new_invalid (typed, -1),
                      span.start, span.end);
}

static void
read_list (Reader *self, RwValue *record, const RwField *field, const RwGnLine *line)
{
  RwValue *list =
      rw_value_at (rw_value_new_container (field), line->content.start, line->content.end);
  guint n_items = rw_gn_span_is_dash (self->text, line->content) ? 0 : line->n_items;
  guint32 cursor = line->content.start;
  gboolean reported = FALSE;

  rw_value_set_member (record, field, list);

  for (guint i = 0; i < n_items; i++)
    {
      RwSpan item = rw_gn_line_next_item (self->text, line, &cursor);

      if (item.start < item.end)
        rw_value_append (list, parse_item (self, field->item, item, FALSE));
      else if (!reported)
        {
          RwFinding *finding = report (self, cursor - 1, record, field->id,
                                       _ ("A name is missing before this comma"));

          rw_finding_set_splice_fix (finding, RW_FIX_SUGGESTED, _ ("Remove the Comma"), 1, "");
          reported = TRUE;
        }
    }
}

static void
read_items (Reader *self, RwValue *record, guint slot, const RwGnLine *line, gboolean check_count)
{
  guint n_fields = self->layout->slots[slot].n_fields;
  gboolean numbers = rw_gn_layout_is_numbers (self->layout, slot);
  guint32 cursor = line->content.start;

  for (guint i = 0; i < MIN (line->n_items, n_fields); i++)
    {
      const RwField *field = self->fields[slot][i];
      RwSpan item = rw_gn_line_next_item (self->text, line, &cursor);

      rw_value_set_member (record, field, parse_item (self, field, item, !numbers));
    }

  if (!check_count || line->n_items == n_fields)
    return;

  g_autofree char *wanted = describe_slot (self, slot);

  report (self, line->content.start, record,
          self->fields[slot][MIN (line->n_items, n_fields - 1)]->id,
          ngettext ("This line has %u item but should have %u: %s",
                    "This line has %u items but should have %u: %s", line->n_items),
          line->n_items, n_fields, wanted);
}

static void
read_slot (Reader *self, const RwGnFrame *frame, RwValue *record, guint slot, const RwGnLine *line)
{
  const RwField *field = self->fields[slot][0];
  gboolean numbers = rw_gn_layout_is_numbers (self->layout, slot);
  guint n_fields = self->layout->slots[slot].n_fields;

  if (numbers && line->type != RW_GN_LINE_NUMBERS)
    {
      g_autofree char *wanted = describe_slot (self, slot);

      report (self, line->content.start, record, field->id,
              ngettext ("This line should be a number: %s",
                        "This line should be numbers with commas between them: %s", n_fields),
              wanted);
    }
  else if (numbers || n_fields > 1)
    read_items (self, record, slot, line, frame->fault != RW_GN_FAULT_NO_NUMBERS);
  else if (field->type == RW_FIELD_LIST)
    read_list (self, record, field, line);
  else
    {
      rw_value_set_member (record, field, parse_item (self, field, line->content, TRUE));
      if (field == self->kind->key && line->n_items > 1)
        report (self, line->content.start, record, field->id, _ ("A name cannot hold a comma"));
    }
}

static void
report_fault (Reader *self, const RwGnFrame *frame, const RwValue *record)
{
  g_autofree char *wanted = describe_slot (self, frame->fault_slot);
  const char *name = rw_value_get_text (record, "name");
  const char *path = self->fields[frame->fault_slot][0]->id;
  guint32 at = rw_gn_line_scan (self->text, frame->fault_line, FALSE).content.start;

  if (frame->fault == RW_GN_FAULT_NO_NUMBERS)
    report (self, at, record, NULL,
            _ ("“%s” starts a record whose numbers are missing or mistyped. If it is a comment, "
               "put “;” before it."),
            name);
  else if (frame->fault == RW_GN_FAULT_SHORT_HEAD && frame->fault_slot == 0)
    report (self, at, record, path,
            _ ("These numbers have no name above them. A name may start with a digit, but may "
               "not read as a number."));
  else if (frame->fault == RW_GN_FAULT_SHORT_HEAD)
    report (self, at, record, path,
            _ ("A work needs three lines above its numbers: name, title and sound. Write “-” "
               "for an empty one."));
  else if (frame->fault == RW_GN_FAULT_MISSING_LINE)
    report (self, at, record, path, _ ("This record is incomplete: it has no line for %s"), wanted);
  else
    report (self, at, record, NULL,
            _ ("This line is one too many among the record’s numbers. A name or a sound may not "
               "read as a number."));
}

static void
frame_cb (const RwGnFrame *frame, gpointer data)
{
  Reader *self = data;
  const RwGnLayout *layout = self->layout;
  RwValue *record;
  const RwValue *name;

  if (frame->fault == RW_GN_FAULT_STRAY)
    {
      report (self, frame->fault_line, NULL, NULL,
              _ ("This line belongs to no record. If it is a comment, put “;” before it."));
      return;
    }

  record =
      rw_value_at (rw_value_new_container (self->kind->record), frame->span.start, frame->span.end);
  for (guint slot = 0; slot < layout->n_slots; slot++)
    {
      RwGnLine line = { .content = { frame->span.end, frame->span.end } };

      if (frame->lines[slot] != RW_GN_NO_LINE)
        line = rw_gn_line_scan (self->text, frame->lines[slot], layout->lettered);
      else if (slot < layout->n_head + layout->n_numbers || frame->fault == RW_GN_FAULT_NO_NUMBERS)
        continue;

      /* Blank lines at the end lie outside the record. */
      if (line.content.start > frame->span.end)
        line.content = (RwSpan){ frame->span.end, frame->span.end };

      read_slot (self, frame, record, slot, &line);
    }

  name = rw_value_get (record, "name");
  if (frame->fault != RW_GN_FAULT_NONE)
    report_fault (self, frame, record);
  else if (name != NULL && name->text[0] == '\0')
    report (self, name->start, record, "name", _ ("This record has no name"));

  rw_reader_add (self->reader, self->kind, record, NULL);
  rw_reader_attach (
      self->reader,
      g_memdup2 (frame, offsetof (RwGnFrame, lines) + layout->n_slots * sizeof (guint32)), g_free);
}

void
rw_gn_read (RwReader *reader)
{
  RwDocument *document = rw_reader_get_document (reader);
  const RwKind *kind = rw_reader_get_schema (reader)->kinds;

  /* The game's documents are the files of its kinds. */
  while (g_ascii_strcasecmp (kind->file, rw_document_get_path (document)) != 0)
    kind++;

  Reader self = { .reader = reader,
                  .kind = kind,
                  .layout = rw_gn_layout_get (kind),
                  .text = rw_gn_get_text (document) };

  for (guint slot = 0; slot < self.layout->n_slots; slot++)
    for (guint i = 0; i < self.layout->slots[slot].n_fields; i++)
      self.fields[slot][i] = rw_field_find (kind->record, self.layout->slots[slot].fields[i]);

  rw_gn_frame_text (reader, self.layout, self.text, frame_cb, &self);
}
