/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/**
 * RwImage:
 * @indexes: one palette index to a pixel, or NULL in a true-colour picture
 * @pixels: 0xAARRGGBB, not premultiplied, or NULL in an indexed picture
 * @palette: 0xAARRGGBB
 *
 * A picture, top row first and with no padding. Its reference count is atomic.
 */
typedef struct
{
  int width;
  int height;
  guint8 *indexes;
  guint32 *pixels;
  guint32 palette[256];
  guint n_colours;
} RwImage;

/* Both start as zeros, and fail for a side below 1 or above RW_MAX_SIDE. */
RwImage *rw_image_new (int width, int height, GError **error);
RwImage *rw_image_new_indexed (int width, int height, GError **error);
RwImage *rw_image_ref (RwImage *self);
void rw_image_unref (RwImage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwImage, rw_image_unref)

static inline guint32
rw_image_get_pixel (const RwImage *self, int x, int y)
{
  gsize at = (gsize) y * (gsize) self->width + (gsize) x;

  return self->indexes != NULL ? self->palette[self->indexes[at]] : self->pixels[at];
}
