/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/art/rw-fpge-shp.h"
#include "games/fpge/rules/rw-fpge-tiles.h"
#include "io/rw-folder.h"

/**
 * RwFpgeArt:
 * @pictures: (nullable) (element-type RwImage): one for each tile, or NULL without usable art
 * @file: (nullable): where it was found, from the folder in which the search began
 * @problem: (nullable): why @file is of no use or, if there are @pictures, why FPGE would not use
 * it
 * @crashes: whether the @problem is a sheet whose header FPGE cannot take
 * @incomplete: whether the muddy or the frozen sheet is there, but of no use
 *
 * The user's tile pictures. It is immutable, and its reference count is atomic.
 */
typedef struct
{
  GPtrArray *pictures;
  char *file;
  char *problem;
  gboolean crashes;
  gboolean incomplete;
} RwFpgeArt;

/* The colour that stands for no pixel in a sheet. */
#define RW_FPGE_TRANSPARENT 0xffffe1e1u

extern const char *const rw_fpge_sheet_names[RW_FPGE_N_WEATHERS];

/* (transfer full): the art at @choice (nullable), a file or a directory whose path may be relative
 * to @folder. Without a choice, it looks where FPGE would, and then in @folder itself.
 * @edited (nullable) has the files of @folder that differ from the disk. */
RwFpgeArt *rw_fpge_art_find (RwFolder *folder, RwFileSet *edited, const char *choice,
                             RwFpgeWeather weather);
RwFpgeArt *rw_fpge_art_ref (RwFpgeArt *self);
void rw_fpge_art_unref (RwFpgeArt *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwFpgeArt, rw_fpge_art_unref)

/* The tile count: the number of pictures or, without art, the most that FPGE takes. */
int rw_fpge_art_get_count (const RwFpgeArt *self);
/* (transfer full): the picture of tile @id, drawn from its attributes if the art lacks it. */
RwImage *rw_fpge_art_dup_picture (const RwFpgeArt *self, const RwFpgeTiles *tiles, int id);
