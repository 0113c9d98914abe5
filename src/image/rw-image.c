/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "image/rw-image.h"
#include "base/rw-error.h"
#include "base/rw-limits.h"
#include <glib/gi18n.h>

static RwImage *
image_new (int width, int height, gboolean indexed, GError **error)
{
  if (width < 1 || height < 1 || width > RW_MAX_SIDE || height > RW_MAX_SIDE)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_LIMIT,
                   _ ("The picture is %d × %d; a side must be from 1 to %d"), width, height,
                   RW_MAX_SIDE);
      return NULL;
    }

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
  return image_new (width, height, FALSE, error);
}

RwImage *
rw_image_new_indexed (int width, int height, GError **error)
{
  return image_new (width, height, TRUE, error);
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
