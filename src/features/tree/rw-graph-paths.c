/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/tree/rw-graph-paths.h"
#include "util/rw-components.h"

/* (transfer container): @start and what it leads to, or what leads to it, nearest first. @via gets,
 * for each of them, the node from which it was reached. */
static GPtrArray *
search (const RwGraphNode *start, gboolean forward, const RwGraphNode **via)
{
  GPtrArray *found = g_ptr_array_new ();

  via[start->index] = start;
  g_ptr_array_add (found, (gpointer) start);
  for (guint i = 0; i < found->len; i++)
    {
      const RwGraphNode *node = found->pdata[i];
      const GPtrArray *edges = forward ? node->after : node->before;

      for (guint j = 0; j < edges->len; j++)
        {
          const RwGraphEdge *edge = edges->pdata[j];
          RwGraphNode *next = forward ? edge->to : edge->from;

          if (via[next->index] == NULL)
            {
              via[next->index] = node;
              g_ptr_array_add (found, next);
            }
        }
    }
  return found;
}

/* Marks the cycles, and fills @order with each node after all that it leads to, as far as cycles
 * allow. */
static void
mark_cycles (RwGraph *graph, guint *order)
{
  guint n_nodes = graph->nodes->len;
  g_autofree guint *first = g_new0 (guint, n_nodes + 1);
  g_autofree guint *targets = g_new0 (guint, graph->edges->len);
  g_autofree guint *components = g_new0 (guint, n_nodes);

  for (guint i = 0; i < n_nodes; i++)
    {
      const GPtrArray *after = ((const RwGraphNode *) graph->nodes->pdata[i])->after;

      for (guint j = 0; j < after->len; j++)
        targets[first[i] + j] = ((const RwGraphEdge *) after->pdata[j])->to->index;
      first[i + 1] = first[i] + after->len;
    }

  rw_edges_find_components (&(RwEdges){ first, targets }, n_nodes, components, order);
  for (guint i = 0; i < graph->edges->len; i++)
    {
      RwGraphEdge *edge = graph->edges->pdata[i];

      edge->in_cycle = components[edge->from->index] == components[edge->to->index];
      if (edge->in_cycle)
        edge->to->marks |= RW_GRAPH_CYCLE;
    }
}

static void
measure_ways (RwGraph *graph, const guint *order)
{
  g_autofree gboolean *done = g_new0 (gboolean, graph->nodes->len);

  for (guint i = graph->nodes->len; i-- > 0;)
    {
      RwGraphNode *node = graph->nodes->pdata[order[i]];
      double least = G_MAXDOUBLE;

      for (guint j = 0; j < node->before->len; j++)
        {
          const RwGraphNode *earlier = ((RwGraphEdge *) node->before->pdata[j])->from;

          if (done[earlier->index])
            {
              node->depth = MAX (node->depth, earlier->depth + 1);
              least = MIN (least, earlier->least_cost);
            }
        }
      node->least_cost = node->cost + (node->depth > 0 ? least : 0);
      done[node->index] = TRUE;
    }
}

static void
mark_unreachable (RwGraph *graph)
{
  g_autofree guint *missing = g_new0 (guint, graph->nodes->len);
  g_autoptr (GPtrArray) reached = g_ptr_array_new ();

  for (guint i = 0; i < graph->nodes->len; i++)
    {
      RwGraphNode *node = graph->nodes->pdata[i];
      guint needs = node->before->len + (node->needs_missing ? 1 : 0);

      missing[i] = graph->needs_any ? MIN (needs, 1) : needs;
      if (missing[i] == 0)
        g_ptr_array_add (reached, node);
    }

  for (guint i = 0; i < reached->len; i++)
    {
      const RwGraphNode *node = reached->pdata[i];

      for (guint j = 0; j < node->after->len; j++)
        {
          RwGraphNode *next = ((RwGraphEdge *) node->after->pdata[j])->to;

          if (missing[next->index] > 0 && --missing[next->index] == 0)
            g_ptr_array_add (reached, next);
        }
    }

  for (guint i = 0; i < graph->nodes->len; i++)
    if (missing[i] > 0)
      ((RwGraphNode *) graph->nodes->pdata[i])->marks |= RW_GRAPH_UNREACHABLE;
}

void
rw_graph_analyse (RwGraph *graph)
{
  g_autofree guint *order = g_new0 (guint, graph->nodes->len);

  mark_cycles (graph, order);
  measure_ways (graph, order);
  mark_unreachable (graph);
}

GPtrArray *
rw_graph_find_path (const RwGraph *graph, const RwGraphNode *from, const RwGraphNode *to)
{
  g_autofree const RwGraphNode **via = g_new0 (const RwGraphNode *, graph->nodes->len);

  g_ptr_array_unref (search (to, FALSE, via));
  if (via[from->index] == NULL)
    return NULL;

  GPtrArray *path = g_ptr_array_new ();
  for (const RwGraphNode *node = from; node != to; node = via[node->index])
    g_ptr_array_add (path, (gpointer) node);
  g_ptr_array_add (path, (gpointer) to);
  return path;
}

/* Returns how many others it marked. */
static guint
mark_related (RwGraphLineage *self, const RwGraph *graph, RwGraphRelation relation)
{
  g_autofree const RwGraphNode **via = g_new0 (const RwGraphNode *, graph->nodes->len);
  g_autoptr (GPtrArray) found = search (self->node, relation == RW_GRAPH_DESCENDANT, via);

  for (guint i = 0; i < found->len; i++)
    {
      const RwGraphNode *node = found->pdata[i];

      self->relations[node->index] |= relation;
      if (relation == RW_GRAPH_ANCESTOR)
        self->total_cost += node->cost;
    }
  return found->len - 1;
}

RwGraphLineage *
rw_graph_lineage_new (const RwGraph *graph, const RwGraphNode *node)
{
  RwGraphLineage *self = g_new0 (RwGraphLineage, 1);

  self->node = node;
  self->relations = g_new0 (guint8, graph->nodes->len);
  self->n_ancestors = mark_related (self, graph, RW_GRAPH_ANCESTOR);
  self->n_descendants = mark_related (self, graph, RW_GRAPH_DESCENDANT);
  if (graph->needs_any)
    self->total_cost = node->least_cost;
  return self;
}

void
rw_graph_lineage_free (RwGraphLineage *self)
{
  g_free (self->relations);
  g_free (self);
}
