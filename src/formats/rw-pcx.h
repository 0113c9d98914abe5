/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"

gboolean rw_pcx_probe (GBytes *bytes);
/* @bytes must pass the probe. Up to 256 colours give an indexed picture with the file's indexes. */
RwImage *rw_pcx_read (GBytes *bytes, GError **error);
/* An indexed picture gives a 256-colour file, and any other a 24-bit one. */
GBytes *rw_pcx_write (const RwImage *image, GError **error);

/* For changing some rows of a file in place. */

/* @starts has the offset of each row, and last that of the palette's mark. */
typedef struct
{
  int height;
  guint32 stride;
  guint32 starts[];
} RwPcxRows;

/* (transfer full) (nullable): an #RwPcxRows, if the file has 256 colours and rows that are packed
 * each by itself. */
GBytes *rw_pcx_index_rows (const guint8 *data, gsize size);
/* Widens the pixels from *@first to before *@end in row @y to whole runs, and gives the offsets of
 * those. */
void rw_pcx_rows_find_runs (const RwPcxRows *self, const guint8 *data, int y, int *first, int *end,
                            gsize *from, gsize *to);
gboolean rw_pcx_rows_is_black (const RwPcxRows *self, const guint8 *data, int index);
void rw_pcx_pack (const guint8 *row, gsize count, GByteArray *out);
