/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-image.h"
#include "formats/rw-image-private.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

static gboolean
check_sides (int width, int height, GError **error)
{
  if (width < 1 || height < 1 || width > RW_MAX_SIDE || height > RW_MAX_SIDE)
    return rw_fail (error, RW_ERROR_LIMIT,
                    _ ("The picture is %d × %d; a side must be from 1 to %d"), width, height,
                    RW_MAX_SIDE);
  return TRUE;
}

gboolean
rw_image_check_size (int width, int height, GError **error)
{
  return check_sides (width, height, error)
         && (width * height <= RW_MAX_PIXELS
             || rw_fail (error, RW_ERROR_LIMIT,
                         _ ("The picture is %d × %d, which is more than the limit of %d pixels"),
                         width, height, RW_MAX_PIXELS));
}

gboolean
rw_image_fail_short (int width, int height, GError **error)
{
  return rw_fail (error, RW_ERROR_INVALID,
                  _ ("The picture has too few pixels for %d × %d: it is cut off, or its header "
                     "gives a wrong size"),
                  width, height);
}

gboolean
rw_image_fail_long (int width, int height, GError **error)
{
  return rw_fail (error, RW_ERROR_INVALID,
                  _ ("The picture has too many pixels for %d × %d: its header gives a wrong size"),
                  width, height);
}

RwImage *
rw_image_allocate (int width, int height, gboolean indexed, GError **error)
{
  if (!check_sides (width, height, error))
    return NULL;

  gpointer data = g_try_malloc0_n ((gsize) width * (gsize) height, indexed ? 1 : sizeof (guint32));
  if (data == NULL)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_LIMIT,
                   _ ("There is not enough memory for a picture of %d × %d"), width, height);
      return NULL;
    }

  RwImage *self = g_atomic_rc_box_new0 (RwImage);
  self->width = width;
  self->height = height;
  if (indexed)
    self->indexes = data;
  else
    self->pixels = data;
  return self;
}

RwImage *
rw_image_new (int width, int height, GError **error)
{
  return rw_image_allocate (width, height, FALSE, error);
}

RwImage *
rw_image_new_indexed (int width, int height, GError **error)
{
  return rw_image_allocate (width, height, TRUE, error);
}

RwImage *
rw_image_ref (RwImage *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
image_clear (gpointer data)
{
  RwImage *self = data;

  g_free (self->indexes);
  g_free (self->pixels);
}

void
rw_image_unref (RwImage *self)
{
  g_atomic_rc_box_release_full (self, image_clear);
}

guint
rw_image_count_entries (const RwImage *self)
{
  guint count = self->n_colours;

  for (gsize i = 0; count < 256 && i < (gsize) self->width * self->height; i++)
    count = MAX (count, self->indexes[i] + 1u);
  return count;
}

void
rw_image_set_palette (RwImage *self, const guint8 *triples, guint count)
{
  self->n_colours = count;
  for (gsize i = 0; i < 256; i++)
    self->palette[i] =
        i < count ? rw_rgb (triples[3 * i], triples[3 * i + 1], triples[3 * i + 2]) : RW_OPAQUE;
}

void
rw_image_set_greys (RwImage *self, guint count)
{
  self->n_colours = count;
  for (guint i = 0; i < count; i++)
    self->palette[i] = RW_OPAQUE | i * 255 / MAX (count - 1, 1) * 0x010101;
}

void
rw_image_append_palette (const RwImage *self, guint count, GByteArray *out)
{
  for (guint i = 0; i < count; i++)
    {
      guint32 colour = self->palette[i];

      g_byte_array_append (out,
                           (guint8[]){ colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff }, 3);
    }
}
