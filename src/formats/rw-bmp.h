/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"

gboolean rw_bmp_probe (GBytes *bytes);
/* The length of the header that tells its version: 12, 40, 124 and so on, or 0 for no bitmap. */
gsize rw_bmp_get_header_size (GBytes *bytes);

/* Reads a Windows or OS/2 bitmap, plain or run-length. One of 1, 4 or 8 bits gives an indexed
 * picture, and one of 24 or 32 bits an opaque true-colour one. @depth (nullable) gets its bits to a
 * pixel. */
RwImage *rw_bmp_read (GBytes *bytes, guint *depth, GError **error);

/* A plain file of 24 bits with the header of 40 bytes, which is what old programs read. */
GBytes *rw_bmp_write (const RwImage *image);
