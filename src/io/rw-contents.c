/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-contents.h"
#include "io/rw-disk.h"
#include <errno.h>
#include <glib/gstdio.h>
#include <zlib.h>

#define PIECE_SIZE ((gsize) 128 * 1024)

struct _RwSink
{
  /* With -1, it only works out the digest. */
  int descriptor;
  RwDigest digest;
};

gboolean
rw_sink_write (RwSink *self, const char *data, gsize size)
{
  if (size == 0)
    return TRUE;

  self->digest.size += size;
  self->digest.crc = (guint32) crc32_z (self->digest.crc, (const Bytef *) data, size);
  if (self->descriptor < 0)
    return TRUE;
  if (!rw_interrupt_is_pending ())
    return rw_disk_write (self->descriptor, data, size);

  errno = EINTR;
  return FALSE;
}

static gboolean
digest_equal (RwDigest a, RwDigest b)
{
  return a.size == b.size && a.crc == b.crc;
}

gboolean
rw_digest_matches_file (RwDigest digest, const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode)
      || (guint64) status.st_size != digest.size)
    return FALSE;

  FILE *file = g_fopen (path, "rb");
  if (file == NULL)
    return FALSE;

  g_autofree char *piece = g_malloc (PIECE_SIZE);
  RwSink sink = { .descriptor = -1 };

  while (!feof (file) && !ferror (file))
    rw_sink_write (&sink, piece, fread (piece, 1, PIECE_SIZE, file));
  fclose (file);
  return digest_equal (sink.digest, digest);
}

gboolean
rw_contents_exist (const RwContents *self)
{
  return self->bytes != NULL || self->produce != NULL;
}

gboolean
rw_contents_write (const RwContents *self, int descriptor, RwDigest *digest)
{
  RwSink sink = { .descriptor = descriptor };
  gboolean written = TRUE;

  if (self->produce != NULL)
    written = self->produce (self->data, &sink);
  else if (self->bytes != NULL)
    written =
        rw_sink_write (&sink, g_bytes_get_data (self->bytes, NULL), g_bytes_get_size (self->bytes));

  *digest = sink.digest;
  return written;
}

gboolean
rw_contents_match_file (const RwContents *self, const char *path)
{
  RwDigest digest;

  if (self->bytes == NULL)
    return self->produce != NULL && rw_contents_write (self, -1, &digest)
           && rw_digest_matches_file (digest, path);

  g_autoptr (GBytes) old = rw_read_file (path, g_bytes_get_size (self->bytes), NULL);
  return old != NULL && g_bytes_equal (old, self->bytes);
}
