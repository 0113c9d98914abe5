/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"

gboolean rw_pcx_probe (GBytes *bytes);
/* @bytes must pass the probe. Up to 256 colours give an indexed picture with the file's indexes. */
RwImage *rw_pcx_read (GBytes *bytes, GError **error);
/* An indexed picture gives a 256-colour file, and any other a 24-bit one. */
GBytes *rw_pcx_write (const RwImage *image, GError **error);
