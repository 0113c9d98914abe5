/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/**
 * RwEdges:
 *
 * The edges of a directed graph whose nodes are numbers. Those of a node lead to the nodes from
 * @targets[@first[node]] up to @targets[@first[node + 1]].
 */
typedef struct
{
  guint *first;
  guint *targets;
} RwEdges;

/* Finds the cycles of a graph, without recursion, so that a chain may have any length.
 *
 * @component gets, for each node, the number of the largest group around it whose members all
 * reach one another. No edge leads to a higher number, and an edge is on a cycle if it stays within
 * one. @order gets the nodes as a depth-first search leaves them: each after all that it leads to,
 * as far as cycles allow. */
void rw_edges_find_components (const RwEdges *self, guint n_nodes, guint *component, guint *order);
