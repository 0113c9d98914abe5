/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/art/rw-unciv-decode.h"

#include "formats/rw-pixbuf.h"

/* The game's own pages take 80 MiB. Past this much, the cache starts anew. */
#define MAX_KEPT_BYTES ((gsize) 256 << 20)
#define HASHED_TAIL 64

static GMutex mutex;
static GHashTable *images;
static gsize n_kept_bytes;

/* A PNG ends in the checksums of its pixels, so its tail tells it from others. */
static guint
hash_tail (gconstpointer key)
{
  gsize size;
  const guint8 *data = g_bytes_get_data ((GBytes *) key, &size);
  guint hash = (guint) size;

  for (gsize i = size - MIN (size, HASHED_TAIL); i < size; i++)
    hash = hash * 33 + data[i];
  return hash;
}

static gboolean
equal_bytes (gconstpointer a, gconstpointer b)
{
  return a == b || g_bytes_equal (a, b);
}

static RwImage *
look_up (GBytes *bytes)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);

  if (images == NULL)
    images = g_hash_table_new_full (hash_tail, equal_bytes, (GDestroyNotify) g_bytes_unref,
                                    (GDestroyNotify) rw_image_unref);

  RwImage *image = g_hash_table_lookup (images, bytes);

  return image != NULL ? rw_image_ref (image) : NULL;
}

static void
keep (GBytes *bytes, RwImage *image)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);
  gsize size = g_bytes_get_size (bytes) + sizeof *image + (gsize) 4 * image->width * image->height;

  if (n_kept_bytes + size > MAX_KEPT_BYTES)
    {
      g_hash_table_remove_all (images);
      n_kept_bytes = 0;
    }
  if (g_hash_table_insert (images, g_bytes_ref (bytes), rw_image_ref (image)))
    n_kept_bytes += size;
}

RwImage *
rw_unciv_decode (GBytes *bytes)
{
  RwImage *image = look_up (bytes);

  if (image != NULL)
    return image;

  image = rw_pixbuf_read (bytes, 0, NULL);
  if (image != NULL)
    keep (bytes, image);
  return image;
}
