/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"

/* What gdk-pixbuf does for us: the formats that users bring, and scaling. */

/* (transfer full): reads a PNG, JPEG or SVG, going by its content. An SVG is drawn with a longer
 * side of @svg_side; for 0 it is refused. */
RwImage *rw_pixbuf_read (GBytes *bytes, int svg_side, GError **error);
/* (transfer full): @image at another size. Enlarging by a whole factor keeps the pixels sharp. */
RwImage *rw_pixbuf_scale (const RwImage *image, int width, int height, GError **error);

/* (transfer full): reads those formats, and all that rw_image_read() does. */
RwImage *rw_pixbuf_read_any (GBytes *bytes, int svg_side, GError **error);
