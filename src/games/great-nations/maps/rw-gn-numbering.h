/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/great-nations/maps/rw-gn-atlas.h"
#include "map/rw-map-support.h"

/**
 * RwGnMeaning:
 * @terrain: (nullable): NULL where the number has no terrain
 * @name: (nullable): the terrain's or, without one, that of a lost terrain whose cells wait here
 * @first_name: (nullable): the name before any typing in the file. Half-typed text can make one
 *   terrain look like another that was renamed, so cells go back to this name when it returns.
 *
 * What one slot stands for.
 */
typedef struct
{
  RwEntity *terrain;
  char *name;
  char *first_name;
  guint32 colour;
  RwGnLook look;
  gboolean is_land;
} RwGnMeaning;

/**
 * RwGnNumbering:
 * @n_untyped: how many terrains have no valid type, and so no number
 * @certain: whether the maps are known to use these numbers. While a terrain has no type, the maps
 * may still count it, unless they were renumbered when it lost its type.
 *
 * What the numbers in a mod's maps stand for, before or after an edit.
 */
typedef struct
{
  RwGnMeaning slots[RW_GN_N_SLOTS];
  guint n_untyped;
  gboolean certain;
} RwGnNumbering;

/* (transfer full): that of @mod now. The first names and the lost terrains come from @earlier
 * (nullable). */
RwGnNumbering *rw_gn_numbering_new (RwMod *mod, const RwGnNumbering *earlier);
void rw_gn_numbering_free (RwGnNumbering *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwGnNumbering, rw_gn_numbering_free)

int rw_gn_numbering_find (const RwGnNumbering *self, RwEntity *terrain);
/* The first land among the first @n_grounds slots, or else slot 0. */
int rw_gn_numbering_find_land (const RwGnNumbering *self, int n_grounds);
/* Fills an empty @palette. Lost terrains have their names in it, and no colour. */
void rw_gn_numbering_get_palette (const RwGnNumbering *self, RwMapPalette *palette);

/* What becomes of the numbers in a mod's maps during @edit. @moves has the slot of @after for each
 * one of @before, or %RW_GN_NO_SLOT. */
typedef struct
{
  RwEdit *edit;
  const RwGnNumbering *before;
  RwGnNumbering *after;
  int moves[RW_GN_N_SLOTS];
} RwGnChange;

/* Sets the moves of the terrains that remain. In a change of text, names count for more than the
 * entities do. */
void rw_gn_change_match (RwGnChange *self);
/* Adds moves for the slots that are @held by maps and have no terrain afterwards. They get numbers
 * that no terrain has, so that their cells do not turn into another terrain. */
gboolean rw_gn_change_set_aside (RwGnChange *self, const gboolean held[RW_GN_N_SLOTS],
                                 GError **error);
