/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/art/rw-unciv-atlas.h"
#include "model/rw-mod.h"

/* The pictures that the game finds by name when it runs a mod: the mod's own, those of its bases,
 * and the game's. A loose picture counts as packed, and wins over an atlas, which may be stale.
 * Whatever these functions lend lasts until the mod changes. */

/**
 * RwUncivPicture:
 * @name: as in "BuildingIcons/Granary"
 * @mod: (nullable): the mod that has it, or NULL for the game
 * @file: (nullable): the loose picture in that mod
 * @sprite: (nullable): its place in an atlas
 */
typedef struct
{
  char *name;
  RwMod *mod;
  char *file;
  const RwUncivSprite *sprite;
} RwUncivPicture;

/* (nullable): the picture with the name that @format gives. */
const RwUncivPicture *rw_unciv_art_find (RwMod *mod, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* (nullable): the same without the pictures of @mod itself. */
const RwUncivPicture *rw_unciv_art_find_inherited (RwMod *mod, const char *name);
/* (element-type utf8 RwUncivPicture): the pictures of @mod itself, by name. */
GHashTable *rw_unciv_art_get_own (RwMod *mod);
/* (transfer container) (element-type RwUncivPicture): all whose names start with @prefix, sorted.
 */
GPtrArray *rw_unciv_art_list (RwMod *mod, const char *prefix);

/* (transfer full) (nullable): the pixels of @picture (nullable), which nobody may change, or NULL
 * if its file is missing or damaged. */
RwImage *rw_unciv_art_load (RwMod *mod, const RwUncivPicture *picture);
/* (transfer full) (nullable): @picture as a file, with the ending that @extension is set to. */
GBytes *rw_unciv_art_dup_file (RwMod *mod, const RwUncivPicture *picture, const char **extension);

/* (transfer full): reads a file that another file names. One outside the mod counts as absent. */
GBytes *rw_unciv_read_named_file (RwMod *mod, const char *path, GError **error);
/* (transfer full): the atlas @name of @mod. It fails if that is absent or above the limits. */
RwUncivAtlas *rw_unciv_read_atlas (RwMod *mod, const char *name, GError **error);
/* (transfer full): the atlases that the game tries to load for @mod, in its order. */
GStrv rw_unciv_list_atlases (RwMod *mod);
