/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"

/* What the readers and writers of pictures share. */

#define RW_OPAQUE 0xff000000u

/* rw_image_new_indexed() or rw_image_new(). */
RwImage *rw_image_allocate (int width, int height, gboolean indexed, GError **error);

/* These set @error and return FALSE; the first only for a size outside the limits. */
gboolean rw_image_check_size (int width, int height, GError **error);
gboolean rw_image_fail_short (int width, int height, GError **error);
gboolean rw_image_fail_long (int width, int height, GError **error);

/* The palette entries that a file needs: at least one for every index in use. */
guint rw_image_count_entries (const RwImage *self);
/* Sets the palette from @count triples of red, green and blue. */
void rw_image_set_palette (RwImage *self, const guint8 *triples, guint count);
/* Gives a picture whose file has no palette @count greys from black to white. */
void rw_image_set_greys (RwImage *self, guint count);
void rw_image_append_palette (const RwImage *self, guint count, GByteArray *out);

static inline guint32
rw_rgb (guint8 red, guint8 green, guint8 blue)
{
  return RW_OPAQUE | (guint32) red << 16 | (guint32) green << 8 | blue;
}

/* Value number @x in a @row of values with 1, 2, 4 or 8 @bits each, the highest bits first. */
static inline guint
rw_get_bits (const guint8 *row, gsize x, guint bits)
{
  return row[x * bits / 8] >> (8 - bits - x * bits % 8) & ((1u << bits) - 1);
}
