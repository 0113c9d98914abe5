/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/* In a graph of branches, column numbers run on from one branch to the next, this many to each. The
 * first of them holds what the game gives no place: the branch itself, and what finishes it. */
#define RW_GRAPH_BRANCH_COLUMNS 16

typedef enum
{
  RW_GRAPH_CYCLE = 1 << 0,
  RW_GRAPH_COLLISION = 1 << 1,
  RW_GRAPH_UNREACHABLE = 1 << 2,
} RwGraphMarks;

/**
 * RwGraphNode:
 * @index: its position in #RwGraph.nodes
 * @depth: the number of links on the longest way to it; 0 if it needs nothing
 * @least_cost: its own cost with that of the cheapest way to it
 * @band: (nullable): the heading over its column, such as its era
 * @needs_missing: whether it needs something that does not exist
 * @before: (element-type RwGraphEdge): the links that lead to it
 * @after: (element-type RwGraphEdge): the links that leave it
 * @unlocks: (element-type RwEntity): those of other kinds
 * @obsoletes: (element-type RwEntity)
 */
typedef struct
{
  RwEntity *entity;
  char *title;
  guint index;
  guint depth;
  double cost;
  double least_cost;
  int column;
  int row;
  char *band;
  gboolean needs_missing;
  RwGraphMarks marks;
  GPtrArray *before;
  GPtrArray *after;
  GPtrArray *unlocks;
  GPtrArray *obsoletes;
} RwGraphNode;

/* @from is a prerequisite of @to. */
typedef struct
{
  RwGraphNode *from;
  RwGraphNode *to;
  guint index;
  gboolean in_cycle;
} RwGraphEdge;

/**
 * RwGraph:
 * @link: the field of @kind that holds the links
 * @links_forward: whether the earlier end of a link names the later, rather than the reverse
 * @needs_any: whether one of a node's prerequisites is enough
 * @has_cells: whether the game gives each node a column and a row
 * @branches: (nullable) (element-type RwGraphNode): where those are cells of branches, the branches
 * @nodes: (element-type RwGraphNode): the entities that the game sees, a base's too
 * @edges: (element-type RwGraphEdge)
 *
 * One kind's chain, such as the tech tree, as it was when the graph was made. The schema's "tree"
 * attributes decide what belongs to it.
 */
typedef struct
{
  RwMod *mod;
  const RwKind *kind;
  const RwField *link;
  gboolean links_forward;
  gboolean needs_any;
  gboolean has_costs;
  gboolean has_cells;
  GPtrArray *branches;
  GPtrArray *nodes;
  GPtrArray *edges;
  /*< private >*/
  GHashTable *by_entity;
  GHashTable *unlockers;
} RwGraph;

/* (transfer container) (element-type RwKind): the kinds that form chains, the tech tree's first. */
GPtrArray *rw_graph_list_kinds (const RwSchema *schema);

gboolean rw_graph_suits (const RwKind *kind);
/* @kind is one of rw_graph_list_kinds(). Check @mod first, to have what its game finds unreachable
 * marked too. The graph does not keep @mod alive. */
RwGraph *rw_graph_new (RwMod *mod, const RwKind *kind);
void rw_graph_free (RwGraph *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwGraph, rw_graph_free)

/* (nullable) */
RwGraphNode *rw_graph_find (const RwGraph *self, RwEntity *entity);
/* (nullable): the node of @entity in the tech tree of @mod or, if it is of another kind, the
 * deepest that unlocks it. This gives any entity its depth and its band. The tree is made on first
 * use, and lasts until the next change. */
const RwGraphNode *rw_graph_locate_in_tree (RwMod *mod, RwEntity *entity);
/* (nullable) */
RwGraphEdge *rw_graph_find_edge (const RwGraphNode *from, const RwGraphNode *to);
