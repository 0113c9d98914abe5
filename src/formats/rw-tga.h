/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"

/* TGA has no signature, so this only says that the header is a possible one. */
gboolean rw_tga_probe (GBytes *bytes);
/* The bits in each colour of the file: 16, 24 or 32. It is 0 for what is no TGA. */
int rw_tga_get_depth (GBytes *bytes);

/* Reads true-colour, grey and colour-mapped files, plain or run-length, from any corner. Grey may
 * have alpha, and so may a 32-bit file that declares it. The result is never indexed. */
RwImage *rw_tga_read (GBytes *bytes, GError **error);

/* A plain file of @depth 16, 24 or 32, bottom row first, which is what old programs read. */
GBytes *rw_tga_write (const RwImage *image, int depth);
