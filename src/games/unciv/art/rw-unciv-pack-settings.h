/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define RW_UNCIV_PACKER_SETTINGS "TexturePacker.settings"
#define RW_UNCIV_FOLDER_SETTINGS "pack.json"

/* The settings of libGDX's packer that change what players see. Its others, such as rotation and
 * trimming, only save room. The texts are interned, and each pair is for x and y. */
typedef struct
{
  int max_size[2];
  int min_size[2];
  int padding[2];
  int bleed_passes;
  gboolean square, pads_edges, repeats_edges, bleeds, shares_duplicates;
  gboolean combines_folders, flattens_paths, uses_indexes, ignores;
  const char *format;
  const char *filter[2];
  const char *wrap[2];
} RwUncivPackSettings;

/* What the game uses for the atlas @name, or libGDX's defaults for NULL. */
RwUncivPackSettings rw_unciv_pack_settings_get_default (const char *name);
/* Changes those that the file @bytes states. */
gboolean rw_unciv_pack_settings_read (RwUncivPackSettings *self, GBytes *bytes, GError **error);
/* The most pixels that a picture may have along the @axis 0 or 1. */
int rw_unciv_pack_settings_get_room (const RwUncivPackSettings *self, int axis);
/* The empty pixels along each edge of a page. */
int rw_unciv_pack_settings_get_margin (const RwUncivPackSettings *self, int axis);
