/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/rules/rw-ctp2-files.h"
#include "games/ctp2/rules/rw-ctp2-terrain.h"

/**
 * RwCtp2Source:
 * @path: (nullable): the picture's file, from the top of the mod
 * @error: (nullable): why the record has no pixels
 * @code: with @field, the finding that @error makes
 * @reversed: whether a tile's cut-outs were read backwards
 * @stored: whether the record is the stored original, rather than what the picture gives
 *
 * Where one record's pixels came from.
 */
typedef struct
{
  gboolean loaded;
  char *path;
  GError *error;
  const char *code;
  const char *field;
  gboolean reversed;
  gboolean stored;
} RwCtp2Source;

/**
 * RwCtp2Library:
 * @set: a record for each entity, at the same index
 * @terrains: those that the script has tiles, borders or rules for
 *
 * A script, compiled as far as it has been asked for: a picture is read when it is first needed.
 * Checks, export, thumbnails and scenes share one, so that each picture is read once. A record that
 * cannot be compiled has no pixels.
 */
typedef struct
{
  RwCtp2Set *set;
  RwCtp2Terrains terrains;
  /*< private >*/
  RwMod *mod;
  RwCtp2Files *files;
  RwCtp2Source *sources[RW_CTP2_N_SECTIONS];
  /* Indexes plus one, in which the last of an ID wins. */
  guint tiles[RW_CTP2_TILE_IDS];
  guint borders[RW_CTP2_BORDER_TERRAINS][RW_CTP2_BORDER_TERRAINS];
  guint improvements[RW_CTP2_IMPROVEMENT_IDS];
} RwCtp2Library;

/* (transfer none): it lasts until @mod changes. A reference keeps what is loaded by then. */
RwCtp2Library *rw_ctp2_library_get (RwMod *mod);
RwCtp2Library *rw_ctp2_library_ref (RwCtp2Library *self);
void rw_ctp2_library_unref (RwCtp2Library *self);

/* Reads the picture of a border, tile, river or improvement, unless that is done. */
const RwCtp2Source *rw_ctp2_library_load (RwCtp2Library *self, RwCtp2Section section, guint index);
gboolean rw_ctp2_library_load_all (RwCtp2Library *self, RwProgress *progress, GError **error);
/* Reads the bytes that the script's “trailer” note names, if it has one, into the set. */
gboolean rw_ctp2_library_load_trailer (RwCtp2Library *self, GError **error);

/* The index of the record that the game would use, or -1. These read no picture. */
int rw_ctp2_library_find_tile (const RwCtp2Library *self, int id);
int rw_ctp2_library_find_border (const RwCtp2Library *self, int centre, int neighbour);
int rw_ctp2_library_find_improvement (const RwCtp2Library *self, int id);

/* The record at such an index with its picture loaded, or an empty one for -1. */
const RwCtp2Record *rw_ctp2_library_get_record (RwCtp2Library *self, RwCtp2Section section,
                                                int index);
/* (nullable): the same by ID, or NULL if there is none or it has no pixels. */
const RwCtp2Record *rw_ctp2_library_get_tile (RwCtp2Library *self, int id);
GBytes *rw_ctp2_library_get_improvement (RwCtp2Library *self, int id);

/* The terrains that a rule, a border or a tile is for. A tile's ID may name one too. */
RwCtp2Terrains rw_ctp2_record_get_terrains (const RwCtp2Record *self, RwCtp2Section section);
/* Whether the picture of @tile would make these cut-outs be read backwards. */
gboolean rw_ctp2_tile_looks_reversed (RwEntity *tile, guint cuts);
