/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image-formats.h"
#include "games/great-nations/maps/rw-gn-numbering.h"
#include "map/rw-colour-table.h"

/**
 * RwGnStoredMap:
 * @picture: (nullable): for an indexed picture
 * @colours: (nullable): for a true-colour picture
 * @packed: (nullable): for a .gnm, whose colours are in @palette
 * @counts: how many cells hold each slot
 * @n_regrounded: how many overlays a move put on other land. A picture cannot prevent that, since
 *   it takes the land under an overlay from the neighbours.
 *
 * One map file of a mod, with the numbers that it stores. A file that cannot be read has none of
 * the three forms.
 */
typedef struct
{
  char *path;
  const RwImageFormat *format;
  RwImage *picture;
  RwColourTable *colours;
  RwMap *packed;
  guint32 palette[RW_PALETTE_SIZE];
  gsize counts[RW_GN_N_SLOTS];
  gsize n_regrounded;
} RwGnStoredMap;

/* (transfer full): the mod's .MAP and .gnm files, and the pictures that may be maps. A folder
 * with rules of its own, such as an export, is left out. */
GStrv rw_gn_list_stored_maps (RwMod *mod);
/* (transfer container) (element-type RwGnStoredMap): the mod's maps, read by @numbering. A picture
 * that is not called .MAP counts if its indexes have the colours of their terrains. */
GPtrArray *rw_gn_read_stored_maps (RwMod *mod, const RwGnNumbering *numbering);

/* (transfer full) */
RwGnStoredMap *rw_gn_stored_map_read (RwMod *mod, const RwGnNumbering *numbering, const char *path);
void rw_gn_stored_map_free (RwGnStoredMap *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwGnStoredMap, rw_gn_stored_map_free)

/* Whether @moves changes any of its cells. */
gboolean rw_gn_stored_map_is_moved (const RwGnStoredMap *self, const int moves[RW_GN_N_SLOTS]);
/* Turns a true-colour picture into an indexed one. */
gboolean rw_gn_stored_map_make_indexed (RwGnStoredMap *self, GError **error);
/* Gives each cell the slot that @change has for its own; %RW_GN_NO_SLOT takes an overlay or an
 * extra off. If the numbering changes, the colours go along with their terrains, so that the
 * picture looks as it did. It fails where a picture has no index for a terrain. */
gboolean rw_gn_stored_map_move (RwGnStoredMap *self, const RwGnChange *change, GError **error);
/* Adds its file in the format that it came in, and the .gfx of a .gnm that has one. */
gboolean rw_gn_stored_map_write (RwGnStoredMap *self, RwMod *mod, RwFileSet *files, GError **error);
