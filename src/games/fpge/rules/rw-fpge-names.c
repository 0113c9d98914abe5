/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/rules/rw-fpge-names.h"

#include "games/fpge/rules/rw-fpge-rules.h"
#include "model/rw-mod-encoding.h"
#include "model/rw-reader.h"
#include "util/rw-endian.h"
#include "util/rw-error.h"

#include <glib/gi18n.h>

#define COUNT_SIZE 2
#define NAME_SIZE 20
#define MAX_NAMES 20000
/* One more than the ID of the last generic name. */
#define GENERIC_END 284

static gsize
offset_of (int id)
{
  return COUNT_SIZE + (gsize) id * NAME_SIZE;
}

static int
read_count (const char *data, gsize size)
{
  return size >= COUNT_SIZE ? rw_get_le16 ((const guint8 *) data) : 0;
}

/* The names that the count promises and the file really holds. */
static int
count_whole (const char *data, gsize size)
{
  return size >= COUNT_SIZE
             ? (int) MIN ((gsize) read_count (data, size), (size - COUNT_SIZE) / NAME_SIZE)
             : 0;
}

/* FPGE shows names in this set, but the game has been translated into others. */
static const RwEncoding *
or_usual (const RwEncoding *stated)
{
  return stated != NULL ? stated : RW_ENCODING_CP1250;
}

const RwEncoding *
rw_fpge_get_names_encoding (RwMod *mod)
{
  return or_usual (
      rw_mod_get_stated_encoding (mod, rw_document_get_path (rw_fpge_get_names_document (mod))));
}

/* A name may fill its record, with no NUL after it. */
static char *
decode (const char *record, const RwEncoding *encoding)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (record, strnlen (record, NAME_SIZE));

  return g_string_free (rw_encoding_decode (encoding, bytes), FALSE);
}

static gboolean
append_record (GString *file, const char *text, const RwEncoding *encoding, GError **error)
{
  g_autoptr (GBytes) bytes = rw_encoding_encode (encoding, text, strlen (text), NULL);

  if (bytes == NULL)
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("“%s” has a letter that %s, the character set of the names, lacks"), text,
                    encoding->name);

  gsize size = g_bytes_get_size (bytes);
  if (size > NAME_SIZE)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” is longer than %d bytes in %s"), text,
                    NAME_SIZE, encoding->name);

  if (size > 0)
    g_string_append_len (file, g_bytes_get_data (bytes, NULL), (gssize) size);
  for (; size < NAME_SIZE; size++)
    g_string_append_c (file, '\0');
  return TRUE;
}

int
rw_fpge_names_count (GBytes *file)
{
  if (file == NULL)
    return G_MAXINT;

  int count = count_whole (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  return MIN (count, MAX_NAMES);
}

char *
rw_fpge_names_dup (GBytes *file, const RwEncoding *encoding, int id)
{
  if (file == NULL || id < 0 || id >= rw_fpge_names_count (file))
    return g_strdup (rw_fpge_generic_name (id));

  return decode ((const char *) g_bytes_get_data (file, NULL) + offset_of (id), encoding);
}

GString *
rw_fpge_list_generic_names (void)
{
  GString *text = g_string_new (NULL);

  for (int id = 0; id < GENERIC_END; id++)
    if (rw_fpge_generic_name (id) != NULL)
      g_string_append_printf (text, "%d\t%s\n", id, rw_fpge_generic_name (id));

  return text;
}

static void
add_name (RwReader *reader, int id, const char *text, gsize start, gsize end)
{
  const RwKind *kind = rw_schema_find_kind (rw_reader_get_schema (reader), "name");
  RwValue *record = rw_value_at (rw_value_new_container (kind->record), start, end);

  rw_value_set_member (record, kind->key, rw_value_at (rw_value_new_integer (id), start, start));
  rw_value_set_member (record, rw_field_find (kind->record, "text"),
                       rw_value_at (rw_value_new_text (text, -1), start, end));
  rw_reader_add (reader, kind, record, NULL);
}

void
rw_fpge_read_generic_names (RwReader *reader)
{
  const char *text = rw_document_get_text (rw_reader_get_document (reader));

  for (gsize start = 0, end; text[start] != '\0'; start = end + strspn (text + end, "\n"))
    {
      int id = (int) g_ascii_strtoll (text + start, NULL, 10);

      end = start + strcspn (text + start, "\n");
      if (rw_fpge_generic_name (id) != NULL)
        add_name (reader, id, rw_fpge_generic_name (id), start, end);
    }
}

/* Reports a name that may be in another character set, and says whether @text is one. */
static gboolean
report_encoding (RwReader *reader, const RwEncoding *stated, int id, const char *text)
{
  const char *raw = rw_find_raw_byte (text);
  g_autofree char *cause = raw != NULL ? rw_describe_raw_byte (text, or_usual (stated)) : NULL;
  RwFinding *finding;

  if (raw != NULL)
    finding = rw_reader_report (
        reader, RW_SEVERITY_WARNING, "wrong-encoding", offset_of (id), NULL, NULL,
        _ ("Name %d: %s Choose another character set, or name it with --encoding."), id, cause);
  else if (stated == NULL && !g_str_is_ascii (text))
    finding = rw_reader_report (
        reader, RW_SEVERITY_NOTE, "encoding", offset_of (id), NULL, NULL,
        _ ("Name %d, “%s”, was read as Windows-1250, as FPGE shows it. If its letters look wrong, "
           "choose another character set, or name it with --encoding."),
        id, text);
  else
    return FALSE;

  rw_finding_set_encoding_fix (finding);
  return TRUE;
}

void
rw_fpge_read_names (RwReader *reader)
{
  RwDocument *document = rw_reader_get_document (reader);
  const char *data = rw_document_get_text (document);
  gsize size = rw_document_get_length (document);
  int count = read_count (data, size);
  const RwEncoding *stated = rw_reader_get_stated_encoding (reader);
  gboolean reported = FALSE;

  for (int id = 0; id < count_whole (data, size); id++)
    {
      g_autofree char *text = decode (data + offset_of (id), or_usual (stated));

      reported = reported || report_encoding (reader, stated, id, text);
      add_name (reader, id, text, offset_of (id), offset_of (id + 1));
    }

  if (size < offset_of (count))
    rw_reader_report (
        reader, RW_SEVERITY_ERROR, "bad-names", 0, NULL, NULL,
        _ ("“%s” is cut short: its count of names calls for %zu bytes, but it has %zu."),
        rw_document_get_path (document), offset_of (count), size);
  else if (size > offset_of (count))
    rw_reader_report (reader, RW_SEVERITY_WARNING, "bad-names", 0, NULL, NULL,
                      _ ("“%s” goes on after its last name. FPGE would ignore the rest."),
                      rw_document_get_path (document));
  if (count > MAX_NAMES)
    rw_reader_report (reader, RW_SEVERITY_WARNING, "bad-names", 0, NULL, NULL,
                      _ ("“%s” has %d names, but FPGE would load only the first %d."),
                      rw_document_get_path (document), count, MAX_NAMES);
}

gboolean
rw_fpge_write_name_value (RwEdit *edit, RwEntity *entity, const RwField *field,
                          const RwValue *value, GError **error)
{
  g_autoptr (GString) record = g_string_new (NULL);

  if (field == rw_entity_get_kind (entity)->key)
    return rw_fail (
        error, RW_ERROR_REFUSED,
        _ ("A name’s ID is its place in the file, and maps refer to it; change its text instead"));
  if (!append_record (record, value != NULL ? value->text : "",
                      rw_fpge_get_names_encoding (rw_edit_get_mod (edit)), error))
    return FALSE;

  rw_edit_splice (edit, rw_entity_get_document (entity),
                  offset_of ((int) rw_entity_get_index (entity)), NAME_SIZE, record->str,
                  NAME_SIZE);
  return TRUE;
}

static void
write_count (RwEdit *edit, RwDocument *document, int count)
{
  rw_edit_splice (edit, document, 0, MIN (rw_document_get_length (document), COUNT_SIZE),
                  (const char *) &(guint16){ GUINT16_TO_LE (count) }, COUNT_SIZE);
}

gboolean
rw_fpge_write_name (RwEdit *edit, const RwValue *record, GError **error)
{
  RwDocument *document = rw_fpge_get_names_document (rw_edit_get_mod (edit));
  gsize size = rw_document_get_length (document);
  int count = read_count (rw_document_get_text (document), size);
  int id = (int) rw_value_get_integer (record, "id");
  const char *text = rw_value_get_text (record, "text");
  g_autoptr (GString) records = g_string_new (NULL);

  if (size > 0 && size < offset_of (count))
    return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” is cut short, so no name can be added to it"),
                    rw_document_get_path (document));
  if (id < count)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("New names go at the end, from ID %d up"), count);

  /* The IDs up to the new one get their generic names, or else empty ones. */
  for (int gap = count; gap < id; gap++)
    append_record (records, rw_fpge_generic_name (gap) != NULL ? rw_fpge_generic_name (gap) : "",
                   RW_ENCODING_CP1250, NULL);
  if (!append_record (records, text != NULL ? text : "",
                      rw_fpge_get_names_encoding (rw_edit_get_mod (edit)), error))
    return FALSE;

  write_count (edit, document, id + 1);
  rw_edit_splice (edit, document, MIN (size, offset_of (count)), 0, records->str,
                  (gssize) records->len);
  return TRUE;
}

gboolean
rw_fpge_remove_name (RwEdit *edit, RwEntity *entity, GError **error)
{
  RwDocument *document = rw_entity_get_document (entity);
  int id = (int) rw_entity_get_index (entity);

  if (id + 1 != read_count (rw_document_get_text (document), rw_document_get_length (document)))
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("Only the last name can be removed: maps refer to names by their place, so "
                       "all later ones would shift"));

  write_count (edit, document, id);
  rw_edit_splice (edit, document, offset_of (id), NAME_SIZE, "", 0);
  return TRUE;
}
