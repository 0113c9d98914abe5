/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A checksum of a file. It notices edits, but is easy to forge. */
typedef struct
{
  guint64 size;
  guint32 crc;
} RwDigest;

/* Whether @path is a regular file with this @digest. */
gboolean rw_digest_matches_file (RwDigest digest, const char *path);

/* Takes a file's contents piece by piece. */
typedef struct _RwSink RwSink;

/* A failure leaves its cause in errno. */
gboolean rw_sink_write (RwSink *self, const char *data, gsize size);

/* Writes a file's contents into @sink, and returns FALSE as soon as that fails. It may be called
 * more than once, and in any thread. */
typedef gboolean (*RwProduceFunc) (gconstpointer data, RwSink *sink);

/**
 * RwContents:
 * @bytes: (nullable): the contents, if they are in memory
 * @produce: (nullable): makes them from @data otherwise
 * @executable: whether a new file may be run
 *
 * What is to be written into a file. With neither @bytes nor @produce, the file is to be deleted.
 */
typedef struct
{
  GBytes *bytes;
  RwProduceFunc produce;
  gconstpointer data;
  gboolean executable;
} RwContents;

gboolean rw_contents_exist (const RwContents *self);
/* Writes into the open file @descriptor, and sets @digest. A failure leaves its cause in errno. */
gboolean rw_contents_write (const RwContents *self, int descriptor, RwDigest *digest);
/* Whether the file @path has these contents already. */
gboolean rw_contents_match_file (const RwContents *self, const char *path);
