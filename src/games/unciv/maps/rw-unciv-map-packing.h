/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The wrapping of a map file: JSON, compressed with gzip, in base64 on one line. */

typedef enum
{
  RW_UNCIV_PACKING_NONE,
  RW_UNCIV_PACKING_USUAL,
  /* With white space inside the base64, which the game cannot read. */
  RW_UNCIV_PACKING_BROKEN_LINE,
} RwUncivPacking;

/* Whether a file that starts with @text is packed. */
gboolean rw_unciv_map_is_packed (const GString *text);

/* (transfer full): the JSON in a file, packed or not, as valid UTF-8. */
GString *rw_unciv_map_unpack (GBytes *bytes, RwUncivPacking *packing, GError **error);
/* (transfer full) */
GBytes *rw_unciv_map_pack (const GString *json, GError **error);
/* (transfer full): the same, packed as the file @original was, so that the same text gives the
 * same bytes. */
GBytes *rw_unciv_map_pack_like (const GString *json, GBytes *original, GError **error);
/* Fails for a text that is too large to parse. */
gboolean rw_unciv_map_check_size (const GString *json, GError **error);
