/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "util/rw-components.h"

#define CLOSED G_MAXUINT

/* When a node was entered, from 1; the earliest open node that it reaches; and its next edge. */
typedef struct
{
  guint entered;
  guint lowest;
  guint next_edge;
} Visit;

/* Tarjan's algorithm, with the call stack in @path. */
typedef struct
{
  const RwEdges *edges;
  guint *component;
  guint *order;
  Visit *visits;
  guint *path;
  guint *open;
  guint depth, n_open, n_entered, n_left, n_components;
} Walk;

static void
enter (Walk *walk, guint node)
{
  walk->n_entered++;
  walk->visits[node] = (Visit){ walk->n_entered, walk->n_entered, walk->edges->first[node] };
  walk->path[walk->depth++] = walk->open[walk->n_open++] = node;
}

static void
leave (Walk *walk, guint node)
{
  guint member;

  walk->order[walk->n_left++] = node;
  if (--walk->depth > 0)
    {
      Visit *caller = &walk->visits[walk->path[walk->depth - 1]];

      caller->lowest = MIN (caller->lowest, walk->visits[node].lowest);
    }
  if (walk->visits[node].lowest != walk->visits[node].entered)
    return;

  do
    {
      member = walk->open[--walk->n_open];
      walk->component[member] = walk->n_components;
      walk->visits[member].entered = CLOSED;
    }
  while (member != node);
  walk->n_components++;
}

static void
step (Walk *walk)
{
  guint node = walk->path[walk->depth - 1];
  Visit *visit = &walk->visits[node];

  if (visit->next_edge == walk->edges->first[node + 1])
    {
      leave (walk, node);
      return;
    }

  guint target = walk->edges->targets[visit->next_edge++];
  if (walk->visits[target].entered == 0)
    enter (walk, target);
  else
    visit->lowest = MIN (visit->lowest, walk->visits[target].entered);
}

void
rw_edges_find_components (const RwEdges *self, guint n_nodes, guint *component, guint *order)
{
  g_autofree Visit *visits = g_new0 (Visit, n_nodes);
  g_autofree guint *path = g_new0 (guint, n_nodes);
  g_autofree guint *open = g_new0 (guint, n_nodes);
  Walk walk = { .edges = self,
                .component = component,
                .order = order,
                .visits = visits,
                .path = path,
                .open = open };

  for (guint root = 0; root < n_nodes; root++)
    {
      if (visits[root].entered == 0)
        enter (&walk, root);
      while (walk.depth > 0)
        step (&walk);
    }
}
