/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"

/* NAME.gnm, which holds a map with all its layers, and NAME.gfx, its picture for a world selector.
 */

#define RW_GN_MAP_FORM "RWGM"
#define RW_GN_THUMBNAIL_FORM "RWGX"

/* Adds both files, named after @path. Writing them will refuse to replace files of another layout.
 * @palette has 256 colours. With @folder (nullable), they take the spelling of the files there. */
gboolean rw_gn_add_packed_map (RwMap *map, const char *name, const guint32 *palette,
                               RwFolder *folder, const char *path, RwFileSet *files,
                               GError **error);
/* (transfer full): the map in a .gnm. @palette (nullable) gets its 256 colours. */
RwMap *rw_gn_read_packed_map (GBytes *bytes, guint32 *palette, GError **error);
/* (transfer full): the picture in a .gfx. */
RwImage *rw_gn_read_thumbnail (GBytes *bytes, GError **error);

/* (transfer full): @path with another extension, spelt as the file in @folder (nullable) is. */
char *rw_gn_dup_sibling (RwFolder *folder, const char *path, const char *extension);

/* See #RwMapSupport. */
gboolean rw_gn_pack_map (RwMod *mod, RwMap *map, RwFolder *folder, const char *path,
                         const char *name, RwFileSet *files, GError **error);
char *rw_gn_dup_packed_name (RwFolder *folder, const char *path);
