/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-document-private.h"
#include "util/rw-error.h"
#include <string.h>

struct _RwDocument
{
  GObject parent_instance;

  char *path;
  /* The text is in @shared, which its copies and often @saved are too, or in @text if it has
   * changed since the last copy. The other one is NULL. */
  GBytes *shared;
  GString *text;
  const RwEncoding *encoding;
  gboolean exists;
  GBytes *saved;
  guint64 serial;

  /* These follow from the text, and are worked out on demand. */
  GArray *line_starts;
  const char *newline;
  gboolean modified;
  gboolean modified_known;
  /* Where a binary document last differed from @saved, and so most likely still does. */
  gsize difference;
  /* (nullable): the bytes of the text as it is now. */
  GBytes *encoded;
  /* (nullable) */
  const char *raw_byte;
  gboolean raw_byte_known;
  /* The last place located, so that many findings on one long line are not quadratic. */
  gsize last_offset;
  guint last_column;
};

G_DEFINE_FINAL_TYPE (RwDocument, rw_document, G_TYPE_OBJECT)

static guint changed_signal;

static void
rw_document_finalize (GObject *object)
{
  RwDocument *self = RW_DOCUMENT (object);

  g_free (self->path);
  if (self->text != NULL)
    g_string_free (self->text, TRUE);
  g_clear_pointer (&self->shared, g_bytes_unref);
  g_clear_pointer (&self->saved, g_bytes_unref);
  g_clear_pointer (&self->encoded, g_bytes_unref);
  g_clear_pointer (&self->line_starts, g_array_unref);

  G_OBJECT_CLASS (rw_document_parent_class)->finalize (object);
}

static void
rw_document_class_init (RwDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_document_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
rw_document_init (RwDocument *self)
{
}

RwDocument *
rw_document_new (const char *path, GBytes *bytes, const RwEncoding *encoding)
{
  RwDocument *self = g_object_new (RW_TYPE_DOCUMENT, NULL);

  self->path = g_strdup (path);
  self->encoding = encoding;
  self->exists = bytes != NULL;
  self->shared = g_string_free_to_bytes (bytes != NULL ? rw_encoding_decode (encoding, bytes)
                                                       : g_string_new (NULL));
  if (bytes != NULL && g_bytes_equal (bytes, self->shared))
    bytes = self->shared;
  self->saved = bytes != NULL ? g_bytes_ref (bytes) : NULL;
  self->encoded = bytes != NULL ? g_bytes_ref (bytes) : NULL;
  self->modified_known = TRUE;
  return self;
}

RwDocument *
rw_document_copy (RwDocument *self)
{
  RwDocument *copy = rw_document_new (self->path, NULL, self->encoding);

  if (self->text != NULL)
    self->shared = g_string_free_to_bytes (g_steal_pointer (&self->text));
  g_bytes_unref (copy->shared);
  copy->shared = g_bytes_ref (self->shared);
  copy->exists = self->exists;
  copy->encoded = self->encoded != NULL ? g_bytes_ref (self->encoded) : NULL;
  rw_document_set_saved (copy, self->saved);
  return copy;
}

const char *
rw_document_get_path (RwDocument *self)
{
  return self->path;
}

const char *
rw_document_get_text (RwDocument *self)
{
  return self->text != NULL ? self->text->str : g_bytes_get_data (self->shared, NULL);
}

gsize
rw_document_get_length (RwDocument *self)
{
  return self->text != NULL ? self->text->len : g_bytes_get_size (self->shared);
}

const RwEncoding *
rw_document_get_encoding (RwDocument *self)
{
  return self->encoding;
}

gboolean
rw_document_exists (RwDocument *self)
{
  return self->exists;
}

guint64
rw_document_get_serial (RwDocument *self)
{
  return self->serial;
}

GBytes *
rw_document_get_saved (RwDocument *self)
{
  return self->saved;
}

void
rw_document_set_saved (RwDocument *self, GBytes *bytes)
{
  if (bytes != NULL)
    g_bytes_ref (bytes);
  g_clear_pointer (&self->saved, g_bytes_unref);
  self->saved = bytes;
  self->modified_known = FALSE;
}

GBytes *
rw_document_encode (RwDocument *self, GError **error)
{
  if (self->encoded != NULL)
    return g_bytes_ref (self->encoded);

  GBytes *bytes = rw_encoding_encode_like (self->encoding, rw_document_get_text (self),
                                           rw_document_get_length (self), self->saved, error);

  if (bytes == NULL)
    {
      g_autofree char *shown = g_filename_display_name (self->path);

      g_prefix_error (error, "%s: ", shown);
      rw_error_set_file (error, self->path);
    }
  return bytes;
}

const char *
rw_document_find_raw_byte (RwDocument *self)
{
  if (!self->raw_byte_known)
    self->raw_byte = self->encoding != RW_ENCODING_BINARY
                         ? rw_find_raw_byte (rw_document_get_text (self))
                         : NULL;
  self->raw_byte_known = TRUE;
  return self->raw_byte;
}

static gboolean
differs_from_saved_bytes (RwDocument *self)
{
  gsize size;
  const char *saved = g_bytes_get_data (self->saved, &size);
  const char *text = rw_document_get_text (self);

  if (size != rw_document_get_length (self)
      || (self->difference < size && text[self->difference] != saved[self->difference]))
    return TRUE;
  if (size == 0 || memcmp (text, saved, size) == 0)
    return FALSE;

  for (self->difference = 0; text[self->difference] == saved[self->difference];)
    self->difference++;
  return TRUE;
}

gboolean
rw_document_is_modified (RwDocument *self)
{
  if (self->modified_known)
    return self->modified;

  if (!self->exists || self->saved == NULL)
    self->modified = self->exists != (self->saved != NULL);
  else if (self->encoding == RW_ENCODING_BINARY)
    self->modified = differs_from_saved_bytes (self);
  else
    {
      if (self->encoded == NULL)
        self->encoded = rw_document_encode (self, NULL);
      self->modified = self->encoded == NULL || !g_bytes_equal (self->encoded, self->saved);
    }
  self->modified_known = TRUE;
  return self->modified;
}

const char *
rw_document_get_newline (RwDocument *self)
{
  if (self->newline == NULL)
    {
      const char *end = strpbrk (rw_document_get_text (self), "\r\n");

      self->newline = end == NULL || *end == '\n' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
    }
  return self->newline;
}

/* A carriage return ends a line only where no line feed follows it. */
static void
index_lines (RwDocument *self)
{
  const char *text = rw_document_get_text (self), *end = text + rw_document_get_length (self);
  const char *feed = strchrnul (text, '\n'), *carriage = strchrnul (text, '\r');
  guint32 start = 0;

  self->line_starts = g_array_new (FALSE, FALSE, sizeof start);
  g_array_append_val (self->line_starts, start);
  for (const char *at; (at = MIN (feed, carriage)) < end;)
    {
      start = at + 1 - text;
      if (*at == '\n' || (*at == '\r' && at[1] != '\n'))
        g_array_append_val (self->line_starts, start);
      if (at == feed)
        feed = strchrnul (at + 1, '\n');
      if (at == carriage)
        carriage = strchrnul (at + 1, '\r');
    }
  self->last_offset = 0;
  self->last_column = 1;
}

void
rw_document_locate (RwDocument *self, gsize offset, guint *line, guint *column)
{
  *line = *column = 1;
  if (self->encoding == RW_ENCODING_BINARY)
    return;
  if (self->line_starts == NULL)
    index_lines (self);

  const guint32 *starts = &g_array_index (self->line_starts, guint32, 0);
  guint low = 0, high = self->line_starts->len;

  offset = MIN (offset, rw_document_get_length (self));
  while (high - low > 1)
    {
      guint middle = low + (high - low) / 2;

      if (starts[middle] <= offset)
        low = middle;
      else
        high = middle;
    }

  if (self->last_offset < starts[low] || self->last_offset > offset)
    {
      self->last_offset = starts[low];
      self->last_column = 1;
    }
  for (; self->last_offset < offset; self->last_offset++)
    self->last_column += (rw_document_get_text (self)[self->last_offset] & 0xc0) != 0x80;

  *line = low + 1;
  *column = self->last_column;
}

void
rw_document_splice (RwDocument *self, gsize offset, gsize length, const char *text,
                    gsize text_length)
{
  gsize common = MIN (length, text_length);

  g_return_if_fail (offset + length <= rw_document_get_length (self));

  if (self->text == NULL)
    self->text =
        g_string_new_len (rw_document_get_text (self), (gssize) rw_document_get_length (self));
  g_clear_pointer (&self->shared, g_bytes_unref);

  if (common > 0)
    memcpy (self->text->str + offset, text, common);
  if (length > common)
    g_string_erase (self->text, offset + common, length - common);
  else if (text_length > common)
    g_string_insert_len (self->text, offset + common, text + common, text_length - common);

  self->newline = NULL;
  g_clear_pointer (&self->line_starts, g_array_unref);
  g_clear_pointer (&self->encoded, g_bytes_unref);
  self->modified_known = self->raw_byte_known = FALSE;
  self->serial++;
}

void
rw_document_set_state (RwDocument *self, gboolean exists, const RwEncoding *encoding)
{
  self->exists = exists;
  self->encoding = encoding;
  g_clear_pointer (&self->encoded, g_bytes_unref);
  self->modified_known = self->raw_byte_known = FALSE;
  self->serial++;
}

void
rw_document_emit_changed (RwDocument *self)
{
  g_signal_emit (self, changed_signal, 0);
}
