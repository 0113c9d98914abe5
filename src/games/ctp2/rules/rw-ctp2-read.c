/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns the entries of a script's outline into entities, and reports what TileEdit would refuse. */

#include "games/ctp2/rules/rw-ctp2-script.h"
#include "model/rw-reader.h"
#include "model/rw-value-text.h"
#include <glib/gi18n.h>

/* Longer text is cut short where a message quotes it. */
#define QUOTED_CHARACTERS 40

typedef struct
{
  RwReader *reader;
  const char *text;
  const char *newline;
  /* The entry that is being read, its record, and its next value. */
  const RwCtp2Entry *entry;
  RwValue *record;
  guint next;
} Script;

static char *
dup_excerpt (const Script *self, gsize start, gsize end)
{
  g_autofree char *text = g_strndup (self->text + start, end - start);

  return g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), QUOTED_CHARACTERS));
}

static RwValue *
read_number (const RwField *field, const RwCtp2Token *token)
{
  gint64 number = token->number;

  if (field->type == RW_FIELD_COLOUR)
    return rw_ctp2_colour_new (field, GUINT32_SWAP_LE_BE ((guint32) number) >> 8);
  if (field->type == RW_FIELD_RECORD)
    return rw_ctp2_step_new (field, rw_ctp2_step_unpack (number));

  /* In a signed field, $FFFF is a common way to write −1. */
  gboolean is_signed = field->type == RW_FIELD_REFERENCE ? field->n_choices > 0 : field->min < 0;
  if (is_signed && (token->is_hex || number == G_MAXUINT16) && number > 0
      && (number <= G_MAXUINT16 || number >= 0xffff8000))
    number = (gint16) number;
  return rw_value_new_integer (number);
}

/* (nullable): the leftmost digit is the lowest bit. */
static RwValue *
read_cuts (const Script *self, const RwCtp2Token *token)
{
  guint cuts = 0;

  for (guint i = 0; i < token->end - token->start; i++)
    {
      char digit = self->text[token->start + i];

      if (digit != '0' && (digit != '1' || i >= RW_CTP2_N_SIDES))
        return NULL;
      if (digit == '1')
        cuts |= 1u << i;
    }
  return rw_value_new_integer (cuts);
}

static RwValue *
read_name (const Script *self, const RwField *field, const RwCtp2Token *token)
{
  gsize start = token->start + (self->text[token->start] == '"');
  gsize end = token->end - (token->type == RW_CTP2_TOKEN_QUOTED);

  if (token->type == RW_CTP2_TOKEN_UNCLOSED_QUOTE)
    rw_reader_report (self->reader, RW_SEVERITY_ERROR, "syntax", token->start, self->record,
                      field->id, _ ("The name lacks its closing double quote."));
  return rw_value_new_text (self->text + start, (gssize) (end - start));
}

static RwValue *
read_token (Script *self, const RwField *field)
{
  const RwCtp2Token *token = &self->entry->values[self->next++];
  RwValue *value = NULL;

  if (field->type == RW_FIELD_FLAGS)
    value = read_cuts (self, token);
  else if (field->type == RW_FIELD_PICTURE || field->type == RW_FIELD_TEXT)
    value = read_name (self, field, token);
  else if (token->is_number)
    value = read_number (field, token);
  if (value == NULL)
    value = rw_value_new_invalid (self->text + token->start, token->end - token->start);

  /* The parts of a colour or of a packed step all stand in the one token. */
  for (guint i = 0; i < value->n_children; i++)
    rw_value_at (value->children[i], token->start, token->end);
  return rw_value_at (value, token->start, token->end);
}

static RwValue *
span_tokens (const Script *self, RwValue *value, guint first)
{
  const RwCtp2Token *tokens = self->entry->values;

  if (self->next == first)
    return rw_value_at (value, self->entry->span.start, self->entry->span.start);
  return rw_value_at (value, tokens[first].start, tokens[self->next - 1].end);
}

/* Reads the cells of a neighbourhood, or the three numbers of a step. */
static RwValue *
read_group (Script *self, const RwField *field)
{
  RwValue *group = rw_value_new_container (field);
  guint first = self->next;

  for (guint i = 0; i < field->n_fields; i++)
    rw_value_set_member (group, field->fields[i], read_token (self, field->fields[i]));
  for (guint i = 0; field->type == RW_FIELD_CUSTOM && i < RW_CTP2_N_CELLS; i++)
    rw_value_append (group, read_token (self, field->item));
  return span_tokens (self, group, first);
}

static void
report_surplus (Script *self)
{
  if (self->next >= self->entry->n_values)
    return;

  const RwCtp2Token *token = &self->entry->values[self->next];
  g_autofree char *excerpt = dup_excerpt (self, token->start, token->end);
  rw_reader_report (self->reader, RW_SEVERITY_ERROR, "extra-value", token->start, self->record,
                    NULL,
                    _ ("“%s” is one value more than this entry takes. A name with spaces needs "
                       "double quotes, and a comment starts with //."),
                    excerpt);
}

/* Reads the record's fields from number @first on. */
static void
read_fields (Script *self, guint first)
{
  const RwField *record = self->record->field;

  for (guint i = first; i < record->n_fields && !rw_ctp2_is_note (record->fields[i]); i++)
    {
      const RwField *field = record->fields[i];
      gboolean cells = field->type == RW_FIELD_CUSTOM;

      if (self->next + (cells ? RW_CTP2_N_CELLS : 1) > self->entry->n_values)
        {
          if (!field->optional)
            rw_reader_report (self->reader, RW_SEVERITY_ERROR, "missing-value",
                              self->entry->span.start, self->record, field->id,
                              _ ("The entry has too few values: it ends before “%s”."),
                              field->label);
          return;
        }
      rw_value_set_member (self->record, field,
                           cells ? read_group (self, field) : read_token (self, field));
    }
  report_surplus (self);
}

static void
read_notes (Script *self, gsize offset)
{
  const RwField *record = self->record->field;

  for (guint i = record->n_fields; i-- > 0 && rw_ctp2_is_note (record->fields[i]);)
    {
      RwSpan line, span;

      if (!rw_ctp2_find_note (self->text, offset, record->fields[i]->id, &line, &span))
        continue;

      g_autofree char *text = g_strndup (self->text + span.start, span.end - span.start);
      RwValue *value = rw_value_parse (record->fields[i], text, NULL);
      rw_value_set_member (
          self->record, record->fields[i],
          rw_value_at (value != NULL ? value : rw_value_new_invalid (text, -1), offset, offset));
    }
}

/* Reports a count that differs from @length. If nothing follows what is counted (@is_last), a lower
 * count may be meant to switch the last entries off, so its repair is not safe. */
static void
check_count (Script *self, const RwCtp2Token *token, guint length, const char *what,
             gboolean is_last)
{
  if (!token->is_number || token->number == length)
    return;

  g_autofree char *right = g_strdup_printf ("%u", length);
  g_autofree char *label = g_strdup_printf (_ ("Change to %u"), length);
  /* Translators: the first is a heading such as “Tiles”. */
  RwFinding *finding = rw_reader_report (
      self->reader, RW_SEVERITY_ERROR, "wrong-count", token->start, self->record, NULL,
      ngettext ("The count of “%s” is %lld, but %u follows.",
                "The count of “%s” is %lld, but %u follow.", length),
      what, (long long) token->number, length);
  rw_finding_set_splice_fix (finding,
                             is_last && token->number < length ? RW_FIX_SUGGESTED : RW_FIX_SAFE,
                             label, token->end - token->start, right);
}

static void
read_steps (Script *self)
{
  const RwField *field = self->record->field->fields[0];
  RwValue *steps = rw_value_new_container (field);
  guint n_values = self->entry->n_values;

  if (self->entry->opened)
    while (self->next + 3 <= n_values)
      rw_value_append (steps, read_group (self, field->item));
  else
    {
      check_count (self, &self->entry->values[self->next++], n_values - 1, field->label, TRUE);
      while (self->next < n_values)
        rw_value_append (steps, read_token (self, field->item));
    }

  if (self->next < n_values)
    rw_reader_report (self->reader, RW_SEVERITY_ERROR, "missing-value",
                      self->entry->values[self->next].start, self->record, field->id,
                      _ ("A step takes three numbers: terrain, direction and tile."));
  rw_value_set_member (self->record, field, span_tokens (self, steps, 0));
}

static void
report_missing_brace (Script *self, gboolean opening)
{
  const RwSpan *span = &self->entry->span;
  g_autofree char *text =
      opening ? g_strconcat ("{", self->newline, NULL) : g_strconcat (self->newline, "}", NULL);
  RwFinding *finding = rw_reader_report (self->reader, RW_SEVERITY_ERROR, "missing-brace",
                                         opening ? span->start : span->end, self->record, NULL,
                                         opening ? _ ("The entry lacks its opening “{”.")
                                                 : _ ("The entry lacks its closing “}”."));

  rw_finding_set_splice_fix (finding, RW_FIX_SUGGESTED, _ ("Add the Brace"), 0, text);
}

static void
begin_entry (Script *self, const RwCtp2Entry *entry)
{
  self->entry = entry;
  self->next = 0;
}

static void
read_entry (Script *self, const RwKind *kind, const RwCtp2Entry *entry)
{
  if (entry->stray)
    {
      g_autofree char *excerpt = dup_excerpt (self, entry->span.start, entry->span.end);

      rw_reader_report (self->reader, RW_SEVERITY_ERROR, "syntax", entry->span.start, NULL, NULL,
                        _ ("“%s” belongs to no entry of “%s”. Rules and rivers stand in braces, "
                           "and a comment starts with //."),
                        excerpt, kind->label);
      return;
    }

  begin_entry (self, entry);
  self->record =
      rw_value_at (rw_value_new_container (kind->record), entry->span.start, entry->span.end);
  if (entry->opened != entry->closed)
    report_missing_brace (self, entry->closed);

  if (kind->index == RW_CTP2_VARIATIONS)
    read_steps (self);
  else
    read_fields (self, 0);
  read_notes (self, entry->span.start);
  rw_reader_add (self->reader, kind, g_steal_pointer (&self->record), NULL);
}

static void
report_missing_count (Script *self, const RwKind *kind, const RwCtp2OutlineSection *part)
{
  gsize line = rw_line_find_start (self->text, part->start);
  gboolean at_end = self->text[part->start] == '\0';
  g_autofree char *text = g_strdup_printf (
      "%s%u%s", at_end && line < part->start ? self->newline : "", part->length, self->newline);
  RwFinding *finding = rw_reader_report (
      self->reader, RW_SEVERITY_ERROR, "missing-count", part->start, NULL, NULL,
      at_end ? _ ("The script ends before “%s”. Every section needs its count, even if that is 0.")
             : _ ("“%s” must start with its count, alone on a line."),
      kind->label);

  rw_finding_set_splice_fix (finding, RW_FIX_SUGGESTED, _ ("Add the Count"), 0, text);
}

static void
read_signature (Script *self, RwSpan line)
{
  g_autofree char *found = g_strndup (self->text + line.start, line.end - line.start);

  if (line.start == 0
      && (g_str_equal (found, RW_CTP2_SIGNATURE) || g_str_equal (found, "TileEdit Script v.1.0")))
    return;

  gboolean readable =
      line.start == 0 && g_ascii_strcasecmp (g_strstrip (found), RW_CTP2_SIGNATURE) == 0;
  g_autofree char *text =
      g_strconcat (RW_CTP2_SIGNATURE, line.end == 0 ? self->newline : NULL, NULL);
  RwFinding *finding = rw_reader_report (
      self->reader, readable ? RW_SEVERITY_WARNING : RW_SEVERITY_ERROR, "signature", 0, NULL, NULL,
      _ ("The first line must be exactly “%s”, or TileEdit refuses the script."),
      RW_CTP2_SIGNATURE);

  rw_finding_set_splice_fix (finding, readable ? RW_FIX_SAFE : RW_FIX_SUGGESTED,
                             _ ("Correct the First Line"), line.end, text);
}

static void
read_head (Script *self, const RwCtp2Outline *outline)
{
  const RwKind *kind = rw_ctp2_get_script_kind ();
  const RwCtp2Entry *first = outline->folder.n_values > 0 ? &outline->folder : &outline->keys;
  const RwCtp2Entry *last = outline->keys.n_values > 0 ? &outline->keys : &outline->folder;

  if (outline->keys.n_values == 0)
    {
      g_autofree char *text = g_strconcat ("$00C0C0C0 $00808080", self->newline, NULL);
      RwFinding *finding = rw_reader_report (
          self->reader, RW_SEVERITY_ERROR, "missing-value", outline->sections[0].start, NULL, NULL,
          _ ("A line with the transparent and the shadow colour must stand before the rules."));

      rw_finding_set_splice_fix (finding, RW_FIX_SUGGESTED, _ ("Use TileEdit’s Colours"), 0, text);
    }
  if (first->n_values == 0)
    return;

  self->record =
      rw_value_at (rw_value_new_container (kind->record), first->span.start, last->span.end);
  if (outline->folder.n_values > 0)
    {
      begin_entry (self, &outline->folder);
      rw_value_set_member (self->record, kind->record->fields[0],
                           read_token (self, kind->record->fields[0]));
      report_surplus (self);
    }
  if (outline->keys.n_values > 0)
    {
      begin_entry (self, &outline->keys);
      read_fields (self, 1);
    }

  read_notes (self, last->span.start);
  read_notes (self, first->span.start);
  rw_reader_add (self->reader, kind, g_steal_pointer (&self->record), NULL);
}

void
rw_ctp2_read (RwReader *reader)
{
  RwDocument *document = rw_reader_get_document (reader);
  Script self = { .reader = reader,
                  .text = rw_document_get_text (document),
                  .newline = rw_document_get_newline (document) };
  g_autoptr (RwCtp2Outline) outline =
      rw_ctp2_outline_new (self.text, rw_document_get_length (document));

  read_signature (&self, outline->signature);
  read_head (&self, outline);

  for (RwCtp2Section section = 0; section < RW_CTP2_N_SECTIONS; section++)
    {
      const RwKind *kind = rw_ctp2_get_kind (section);
      const RwCtp2OutlineSection *part = &outline->sections[section];

      if (part->count != NULL)
        check_count (&self, part->count, part->length, kind->label,
                     section == RW_CTP2_N_SECTIONS - 1);
      else
        report_missing_count (&self, kind, part);
      if (self.text[part->start] == '\0')
        break;

      for (guint i = 0; i < part->entries->len; i++)
        read_entry (&self, kind, &g_array_index (part->entries, RwCtp2Entry, i));
    }
}
