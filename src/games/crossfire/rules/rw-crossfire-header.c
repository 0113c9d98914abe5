/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/rules/rw-crossfire-header.h"
#include "games/crossfire/rules/rw-crossfire-scanner.h"
#include "model/rw-reader.h"
#include "syntax/rw-splice.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static RwValue *
parse_value (const RwField *field, const char *text)
{
  gint64 number;

  if (field->type == RW_FIELD_TEXT || field->type == RW_FIELD_REFERENCE)
    return rw_value_new_text (text, -1);
  if (!g_ascii_string_to_signed (text, 10, G_MININT32, G_MAXINT32, &number, NULL))
    return rw_value_new_invalid (text, -1);
  return field->type == RW_FIELD_BOOLEAN ? rw_value_new_boolean (number != 0)
                                         : rw_value_new_integer (number);
}

void
rw_crossfire_read_header (RwReader *reader)
{
  RwDocument *document = rw_reader_get_document (reader);
  const RwKind *kind = rw_schema_find_kind (rw_reader_get_schema (reader), "tile");
  g_auto (RwCrossfireScanner)
      scanner = { rw_document_get_text (document), rw_document_get_length (document) };

  RwValue *record = rw_value_new_container (kind->record);
  RwCrossfireLine line;

  rw_value_set_member (record, kind->key, rw_value_new_text (rw_document_get_path (document), -1));
  while (rw_crossfire_scanner_next_setting (&scanner, &line))
    {
      g_autofree char *key = rw_crossfire_scanner_dup (&scanner, line.key);
      g_autofree char *text = rw_crossfire_scanner_dup (&scanner, line.value);
      const RwField *field = rw_field_find (kind->record, key);

      if (field != NULL && field != kind->key)
        rw_value_set_member (
            record, field,
            rw_value_at (parse_value (field, text), line.value.start, line.value.end));
    }

  if (scanner.fault != NULL)
    rw_reader_report (reader, RW_SEVERITY_ERROR, "bad-header", scanner.fault_offset, record, NULL,
                      "%s", scanner.fault);
  rw_reader_add (reader, kind, rw_value_at (record, 0, scanner.at), NULL);
}

gboolean
rw_crossfire_write_setting (RwEdit *edit, RwEntity *entity, const RwField *field,
                            const RwValue *value, GError **error)
{
  RwDocument *document = rw_entity_get_document (entity);
  g_auto (RwCrossfireScanner)
      scanner = { rw_document_get_text (document), rw_document_get_length (document) };
  RwCrossfireLine line = { 0 };
  RwCrossfireLine found = { 0 };

  if (field == rw_entity_get_kind (entity)->key)
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("A map file’s name is its place in the world. To renumber the world, export "
                       "it with other numbers."));
  if (value != NULL && strpbrk (value->text, "\r\n") != NULL)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("A value in a map’s header must fit on one line"));

  /* The game goes by the last of repeated lines, so leaving a value out must drop them all. */
  while (rw_crossfire_scanner_next_setting (&scanner, &line))
    if (rw_crossfire_scanner_equals (&scanner, line.key, field->id))
      {
        found = line;
        if (value == NULL)
          rw_splice_span (edit, document, line.whole, "");
      }

  if (value == NULL)
    return TRUE;
  const char *source = value->type != RW_VALUE_BOOLEAN ? value->text
                       : value->number != 0            ? "1"
                                                       : "0";

  if (found.whole.end != 0)
    {
      g_autofree char *text =
          g_strconcat (found.value.start == found.key.end ? " " : "", source, NULL);

      rw_splice_span (edit, document, found.value, text);
      return TRUE;
    }
  if (scanner.fault != NULL)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("Fix the header of “%s” first: %s"),
                    rw_document_get_path (document), scanner.fault);

  g_autofree char *text = g_strconcat (field->id, " ", source, NULL);

  rw_splice_lines (edit, document, line.whole.start, text, rw_document_get_newline (document));
  return TRUE;
}
