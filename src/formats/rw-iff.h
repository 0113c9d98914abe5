/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"

/**
 * RwIffOptions:
 * @chunky: PBM, with a byte to a pixel, instead of ILBM's planes
 * @plain: no ByteRun1 compression
 * @mask: adds a mask plane to an ILBM, set where the pixel is not wholly transparent
 * @planes: from 1 to 8 for an indexed ILBM, or 0 for as many as the palette needs
 */
typedef struct
{
  gboolean chunky;
  gboolean plain;
  gboolean mask;
  int planes;
} RwIffOptions;

/* Whether this is an ILBM, or Deluxe Paint's PBM. */
gboolean rw_iff_probe (GBytes *bytes);
gboolean rw_iff_is_chunky (GBytes *bytes);
/* Up to 8 planes give an indexed picture with the file's indexes, under a mask too. */
RwImage *rw_iff_read (GBytes *bytes, GError **error);
/* NULL @options give a compressed ILBM. A true-colour picture takes 24 planes. */
GBytes *rw_iff_write (const RwImage *image, const RwIffOptions *options, GError **error);
