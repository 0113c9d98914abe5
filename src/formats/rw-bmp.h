/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"

/* Reads an uncompressed Windows bitmap. One of 1, 4 or 8 bits gives an indexed picture, and one of
 * 24 or 32 bits an opaque true-colour one. @depth (nullable) gets its bits to a pixel. */
RwImage *rw_bmp_read (GBytes *bytes, guint *depth, GError **error);
