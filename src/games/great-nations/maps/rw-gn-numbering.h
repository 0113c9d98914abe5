/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/great-nations/maps/rw-gn-layers.h"
#include "map/rw-map-support.h"

/* A slot is a stratum and a number in it, as one number. It is what a map stores for a terrain. */
#define RW_GN_N_SLOTS (RW_GN_N_STRATA * RW_GN_MAX_NUMBER)
#define RW_GN_NO_SLOT (-1)

static inline int
rw_gn_slot (RwGnStratum stratum, int number)
{
  return (int) stratum * RW_GN_MAX_NUMBER + number;
}

static inline RwGnStratum
rw_gn_slot_get_stratum (int slot)
{
  return (RwGnStratum) (slot / RW_GN_MAX_NUMBER);
}

static inline int
rw_gn_slot_get_number (int slot)
{
  return slot % RW_GN_MAX_NUMBER;
}

/* Its index in a picture's palette, or -1 if it can have none. */
int rw_gn_slot_to_index (int slot);
int rw_gn_slot_from_index (int index);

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
  gboolean is_land;
} RwGnMeaning;

/**
 * RwGnNumbering:
 * @n_untyped: how many terrains have no valid type, and so no number
 * @certain: whether maps are known to go by it. They may well count an untyped terrain, unless they
 *   have followed it since it had a type.
 *
 * What the numbers in a mod's maps stand for at one time.
 */
typedef struct
{
  RwGnMeaning slots[RW_GN_N_SLOTS];
  guint n_untyped;
  gboolean certain;
} RwGnNumbering;

/* (transfer full): that of @mod now. @earlier (nullable) adds what the text does not say. */
RwGnNumbering *rw_gn_numbering_new (RwMod *mod, const RwGnNumbering *earlier);
void rw_gn_numbering_free (RwGnNumbering *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwGnNumbering, rw_gn_numbering_free)

int rw_gn_numbering_find (const RwGnNumbering *self, RwEntity *terrain);
/* Fills an empty @palette. Lost terrains have their names in it, and no colour. */
void rw_gn_numbering_get_palette (const RwGnNumbering *self, RwMapPalette *palette);

/* Sets @moves to the slot of @after that each terrain of @before has, or to %RW_GN_NO_SLOT. With
 * @typed, the change was one of text, so names count for more than the entities do. */
void rw_gn_numbering_match (const RwGnNumbering *before, RwGnNumbering *after, gboolean typed,
                            int moves[RW_GN_N_SLOTS]);
/* Completes @moves for the slots that are @held by maps and have no terrain in @after. They get
 * numbers that no terrain has, so that their cells turn into nothing else. */
gboolean rw_gn_numbering_set_aside (const RwGnNumbering *before, RwGnNumbering *after,
                                    const gboolean held[RW_GN_N_SLOTS], int moves[RW_GN_N_SLOTS],
                                    GError **error);
