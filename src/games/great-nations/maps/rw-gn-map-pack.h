/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"

/* NAME.gnm, which holds a map with all its layers, and NAME.gfx, its picture for a world selector.
 */

#define RW_GN_MAP_FORM "RWGM"
#define RW_GN_THUMBNAIL_FORM "RWGX"

/* (transfer full): the two files. @palette has 256 colours. */
GBytes *rw_gn_write_packed_map (RwMap *map, const char *name, const guint32 *palette);
GBytes *rw_gn_write_thumbnail (RwMap *map, const char *name, const guint32 *palette);
/* (transfer full): the map in a .gnm. @palette (nullable) gets its 256 colours. */
RwMap *rw_gn_read_packed_map (GBytes *bytes, guint32 *palette, GError **error);
/* (transfer full): the picture in a .gfx, or the map in a .gnm as a picture. */
RwImage *rw_gn_read_packed_picture (GBytes *bytes, GError **error);

/* (transfer full): @path with another extension, in the letter case that the file has in @folder
 * (nullable). */
char *rw_gn_dup_sibling (RwFolder *folder, const char *path, const char *extension);

/* See #RwMapSupport. With @folder (nullable), the files take the letter case of those there. */
gboolean rw_gn_pack_map (RwMod *mod, RwMap *map, RwFolder *folder, const char *path,
                         const char *name, RwConsent consent, RwFileSet *files, GError **error);
char *rw_gn_dup_packed_name (RwFolder *folder, const char *path);
