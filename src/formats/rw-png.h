/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"

gboolean rw_png_probe (GBytes *bytes);
/* A file with a palette gives an indexed picture with the same indexes, and the other way round. */
RwImage *rw_png_read (GBytes *bytes, GError **error);
GBytes *rw_png_write (const RwImage *image, GError **error);
/* The same in about a third of the time, for a drawing of a map or a tree. A photograph would be
 * larger. */
GBytes *rw_png_write_quickly (const RwImage *image, GError **error);
