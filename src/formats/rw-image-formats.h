/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"

/**
 * RwImageFormat:
 * @id: also its usual extension
 * @name: as people know it, such as "IFF ILBM"
 * @write: (nullable)
 */
typedef struct
{
  const char *id;
  const char *name;
  gboolean (*probe) (GBytes *bytes);
  RwImage *(*read) (GBytes *bytes, GError **error);
  GBytes *(*write) (const RwImage *image, GError **error);
} RwImageFormat;

/* (nullable): by id ("png", "pcx", "iff", "pbm", …), in any letter case. */
const RwImageFormat *rw_image_format_find (const char *id);
/* (nullable): the format of the file that starts with @bytes. */
const RwImageFormat *rw_image_format_detect (GBytes *bytes);

/* (transfer full): reads a picture of any known format, going by its content. */
RwImage *rw_image_read (GBytes *bytes, GError **error);
