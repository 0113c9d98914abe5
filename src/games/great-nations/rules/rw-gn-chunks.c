/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-chunks.h"

#include "util/rw-error.h"
#include <glib/gi18n.h>

#define ID_SIZE 4
#define HEADER_SIZE 8
#define DIGEST_SIZE 32

static void
digest (const guint8 *data, gsize length, guint8 result[DIGEST_SIZE])
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  gsize size = DIGEST_SIZE;

  g_checksum_update (checksum, data, length);
  g_checksum_get_digest (checksum, result, &size);
}

void
rw_gn_put_number (GByteArray *form, guint64 number, guint n_bytes)
{
  guint64 big_endian = GUINT64_TO_BE (number);

  g_byte_array_append (form, (const guint8 *) &big_endian + sizeof big_endian - n_bytes, n_bytes);
}

void
rw_gn_put_text (GByteArray *form, const char *text)
{
  rw_gn_put_number (form, strlen (text), 4);
  g_byte_array_append (form, (const guint8 *) text, strlen (text));
}

guint
rw_gn_chunk_begin (GByteArray *form, const char *id)
{
  g_byte_array_append (form, (const guint8 *) id, ID_SIZE);
  rw_gn_put_number (form, 0, 4);

  return form->len;
}

void
rw_gn_chunk_end (GByteArray *form, guint chunk)
{
  guint32 size = GUINT32_TO_BE (form->len - chunk);

  memcpy (form->data + chunk - sizeof size, &size, sizeof size);
  if (form->len % 2 != 0)
    rw_gn_put_number (form, 0, 1);
}

GByteArray *
rw_gn_form_begin (const char *type)
{
  GByteArray *form = g_byte_array_new ();
  guint chunk;

  rw_gn_chunk_begin (form, "FORM");
  g_byte_array_append (form, (const guint8 *) type, ID_SIZE);

  chunk = rw_gn_chunk_begin (form, "VERS");
  rw_gn_put_number (form, RW_GN_PACK_VERSION, 4);
  rw_gn_chunk_end (form, chunk);

  return form;
}

GBytes *
rw_gn_form_finish (GByteArray *form)
{
  guint chunk = rw_gn_chunk_begin (form, "CSUM");

  g_byte_array_set_size (form, chunk + DIGEST_SIZE);
  rw_gn_chunk_end (form, chunk);
  rw_gn_chunk_end (form, HEADER_SIZE);
  digest (form->data, chunk, form->data + chunk);

  return g_byte_array_free_to_bytes (form);
}

const guint8 *
rw_gn_take_bytes (RwGnCursor *self, gsize count)
{
  const guint8 *bytes = self->at;

  self->failed = self->failed || count > self->left;
  if (self->failed)
    return NULL;

  self->at += count;
  self->left -= count;
  return bytes;
}

guint64
rw_gn_take_number (RwGnCursor *self, guint n_bytes)
{
  const guint8 *bytes = rw_gn_take_bytes (self, n_bytes);
  guint64 number = 0;

  for (guint i = 0; bytes != NULL && i < n_bytes; i++)
    number = number << 8 | bytes[i];

  return number;
}

char *
rw_gn_take_text (RwGnCursor *self)
{
  gsize length = rw_gn_take_number (self, 4);
  const char *text = (const char *) rw_gn_take_bytes (self, length);

  self->failed = text == NULL || !g_utf8_validate_len (text, length, NULL);
  return self->failed ? g_strdup ("") : g_strndup (text, length);
}

gboolean
rw_gn_form_probe (GBytes *bytes, const char *type)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  return size >= HEADER_SIZE + ID_SIZE && memcmp (data, "FORM", ID_SIZE) == 0
         && memcmp (data + HEADER_SIZE, type, ID_SIZE) == 0;
}

RwGnCursor
rw_gn_form_find (RwGnCursor chunks, const char *id)
{
  for (;;)
    {
      const guint8 *found = rw_gn_take_bytes (&chunks, ID_SIZE);
      gsize size = rw_gn_take_number (&chunks, 4);
      const guint8 *body = rw_gn_take_bytes (&chunks, size + size % 2);

      if (found == NULL || body == NULL)
        return (RwGnCursor){ .failed = TRUE };
      if (memcmp (found, id, ID_SIZE) == 0)
        return (RwGnCursor){ body, size };
    }
}

gboolean
rw_gn_fail_chunk (const char *id, GError **error)
{
  return rw_fail (error, RW_ERROR_INVALID,
                  _ ("The file is damaged: its %s chunk is missing or makes no sense"), id);
}

gboolean
rw_gn_form_open (GBytes *bytes, const char *type, RwGnCursor *chunks, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  guint8 expected[DIGEST_SIZE];
  RwGnCursor header;
  guint64 number;

  if (!rw_gn_form_probe (bytes, type))
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The file is damaged, or is not in Rulewright’s layout. The game’s own "
                       "packed files cannot be read."));

  *chunks = (RwGnCursor){ data + ID_SIZE, size - ID_SIZE };
  number = rw_gn_take_number (chunks, 4);
  if (number != chunks->left || number < DIGEST_SIZE)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The file is damaged: it is cut short, or longer than its header says"));

  digest (data, size - DIGEST_SIZE, expected);
  if (memcmp (expected, data + size - DIGEST_SIZE, DIGEST_SIZE) != 0)
    return rw_fail (error, RW_ERROR_INVALID, _ ("The file is damaged: its checksum is wrong"));

  rw_gn_take_bytes (chunks, ID_SIZE);
  header = rw_gn_form_find (*chunks, "VERS");
  number = rw_gn_take_number (&header, 4);
  if (number > RW_GN_PACK_VERSION)
    return rw_fail (error, RW_ERROR_TOO_NEW,
                    _ ("The file is in version %u of its layout, which needs a newer Rulewright"),
                    (guint) number);

  return number > 0 || rw_gn_fail_chunk ("VERS", error);
}
