/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/great-nations/rules/rw-gn-layout.h"
#include "util/rw-components.h"

/* The two inventions that come first in the alphabet. Either may be NULL. */
typedef struct
{
  RwEntity *start;
  RwEntity *future;
} RwGnSpecials;

const RwGnSpecials *rw_gn_get_specials (RwMod *mod);

#define RW_GN_NO_NODE G_MAXUINT

/* A @reference with which @invention makes @item obsolete. It is @too_early if the invention is
 * sure to be known by the time the item can be built. */
typedef struct
{
  guint invention;
  guint item;
  gboolean too_early;
  const RwReference *reference;
} RwGnObsoletion;

/**
 * RwGnTree:
 * @start: with @future, the special inventions, or RW_GN_NO_NODE
 * @later: what each invention unlocks, and what each building enables
 * @earlier: the same edges, the other way round
 * @obsoletions: (element-type RwGnObsoletion)
 * @reachable: for each node, whether a game can get it
 *
 * What must come before what. The nodes are the inventions, then the buildings, then the units.
 * Nothing here recurses, since a tree may be one chain of a million inventions.
 */
typedef struct
{
  RwMod *mod;
  guint n_inventions;
  guint n_buildings;
  guint n_nodes;
  guint start;
  guint future;
  RwEdges later;
  RwEdges earlier;
  GArray *obsoletions;
  gboolean *reachable;
} RwGnTree;

#define RW_GN_FOR_EDGES(edge, edges, node)                                                         \
  for (guint edge = (edges).first[node]; (edge) < (edges).first[(node) + 1]; (edge)++)

/* A node needs all that leads to it, except that one invention is enough for a building or unit. */
static inline gboolean
rw_gn_tree_is_alternative (const RwGnTree *self, guint from, guint to)
{
  return from < self->n_inventions && to >= self->n_inventions;
}

RwGnTree *rw_gn_tree_new (RwMod *mod);
void rw_gn_tree_free (RwGnTree *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwGnTree, rw_gn_tree_free)

RwEntity *rw_gn_tree_get_entity (const RwGnTree *self, guint node);
/* Whether a game can get any building that is no citizen. */
gboolean rw_gn_tree_has_buildable (const RwGnTree *self);
/* (transfer full) (element-type GArray): the nodes of one shortest loop from each strongly
 * connected component. */
GPtrArray *rw_gn_tree_find_loops (const RwGnTree *self);

/* Fills in whether each of the obsoletions comes too early, and may reorder them. */
void rw_gn_tree_time_obsoletions (RwGnTree *self);
