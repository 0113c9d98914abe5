/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"

/* Whether this is an ILBM, which has planes, or Deluxe Paint's PBM, which is chunky. */
gboolean rw_iff_probe (GBytes *bytes);
gboolean rw_iff_is_chunky (GBytes *bytes);
/* @bytes must pass the probe. Up to 8 planes give an indexed picture with the file's indexes, under
 * a mask too. */
RwImage *rw_iff_read (GBytes *bytes, GError **error);
/* Both compress. An ILBM has as many planes as the palette needs, or 24 without one. */
GBytes *rw_iff_write_ilbm (const RwImage *image, GError **error);
GBytes *rw_iff_write_pbm (const RwImage *image, GError **error);
