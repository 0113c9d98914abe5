/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/checks/rw-unciv-graph.h"
#include "util/rw-components.h"

#define SEARCH_STEPS 20000000
/* A longer cycle is shown by this many of its first and of its last links. */
#define SHOWN_AT_EACH_END 25

RwUncivGraph *
rw_unciv_graph_new (GPtrArray *nodes)
{
  RwUncivGraph *self = g_new0 (RwUncivGraph, 1);

  self->nodes = g_ptr_array_ref (nodes);
  self->edges = g_array_new (FALSE, FALSE, sizeof (RwUncivEdge));
  self->indexes = g_hash_table_new (NULL, NULL);
  self->budget = SEARCH_STEPS;
  for (guint i = 0; i < nodes->len; i++)
    g_hash_table_insert (self->indexes, nodes->pdata[i], GUINT_TO_POINTER (i + 1));

  return self;
}

void
rw_unciv_graph_free (RwUncivGraph *self)
{
  g_ptr_array_unref (self->nodes);
  g_array_unref (self->edges);
  g_hash_table_unref (self->indexes);
  g_free (self->first_edge);
  g_free (self->component);
  g_free (self->order);
  g_free (self->leads_to_cycle);
  g_free (self->seen);
  g_free (self->queue);
  g_free (self->came_from);
  g_free (self);
}

guint
rw_unciv_graph_find (RwUncivGraph *self, RwEntity *entity)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->indexes, entity)) - 1;
}

void
rw_unciv_graph_link (RwUncivGraph *self, guint from, RwEntity *to, const RwValue *value)
{
  RwUncivEdge edge = { from, rw_unciv_graph_find (self, to), value };

  if (edge.to != RW_UNCIV_NO_NODE)
    g_array_append_val (self->edges, edge);
}

void
rw_unciv_graph_finish (RwUncivGraph *self)
{
  g_autofree guint *targets = g_new0 (guint, self->edges->len);
  gsize size = (gsize) self->nodes->len + 1;

  self->first_edge = g_new0 (guint, size);
  self->component = g_new0 (guint, size);
  self->order = g_new0 (guint, size);
  self->leads_to_cycle = g_new0 (gboolean, size);
  self->seen = g_new0 (guint, size);
  self->queue = g_new0 (guint, size);
  self->came_from = g_new0 (guint, size);

  for (guint node = 0, edge = 0; node < size; node++)
    {
      for (; edge < self->edges->len && rw_unciv_graph_get_edge (self, edge)->from < node; edge++)
        targets[edge] = rw_unciv_graph_get_edge (self, edge)->to;
      self->first_edge[node] = edge;
    }
  rw_edges_find_components (&(RwEdges){ self->first_edge, targets }, self->nodes->len,
                            self->component, self->order);

  for (guint i = 0; i < self->nodes->len; i++)
    {
      guint node = self->order[i];

      for (guint j = self->first_edge[node]; j < self->first_edge[node + 1]; j++)
        self->leads_to_cycle[node] |= self->leads_to_cycle[targets[j]]
                                      || self->component[targets[j]] == self->component[node];
    }
}

gboolean
rw_unciv_graph_is_on_cycle (const RwUncivGraph *self, const RwUncivEdge *edge)
{
  return self->component[edge->from] == self->component[edge->to];
}

/* Searches breadth first, and leaves the way back in @came_from. */
static gboolean
search (RwUncivGraph *self, guint from, guint to)
{
  guint head = 0, tail = 0;

  self->seen[from] = ++self->stamp;
  self->queue[tail++] = from;
  while (head < tail && self->seen[to] != self->stamp)
    {
      guint node = self->queue[head++];
      gsize steps = self->first_edge[node + 1] - self->first_edge[node] + 1;

      if (self->budget < steps)
        {
          self->exhausted = TRUE;
          return FALSE;
        }
      self->budget -= steps;

      for (guint i = self->first_edge[node]; i < self->first_edge[node + 1]; i++)
        {
          guint next = rw_unciv_graph_get_edge (self, i)->to;

          if (self->seen[next] != self->stamp && self->component[next] >= self->component[to])
            {
              self->seen[next] = self->stamp;
              self->came_from[next] = node;
              self->queue[tail++] = next;
            }
        }
    }

  return self->seen[to] == self->stamp;
}

gboolean
rw_unciv_graph_reaches (RwUncivGraph *self, guint from, guint to)
{
  if (self->component[from] <= self->component[to])
    return self->component[from] == self->component[to];

  return search (self, from, to);
}

char *
rw_unciv_graph_describe_path (const RwUncivGraph *self, const guint *path, guint length)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < length; i++)
    {
      if (i == SHOWN_AT_EACH_END && length > 2 * SHOWN_AT_EACH_END)
        {
          g_string_append (text, "… → ");
          i = length - SHOWN_AT_EACH_END;
        }
      g_string_append_printf (
          text, "%s → ",
          path[i] != RW_UNCIV_NO_NODE ? rw_entity_get_name (self->nodes->pdata[path[i]]) : "…");
    }
  g_string_append (text, rw_entity_get_name (self->nodes->pdata[path[0]]));

  return g_string_free (text, FALSE);
}

char *
rw_unciv_graph_describe_cycle (RwUncivGraph *self, const RwUncivEdge *edge)
{
  guint *end = self->queue + self->nodes->len + 1;
  guint *path = end;

  if (!search (self, edge->to, edge->from))
    return rw_unciv_graph_describe_path (self, (guint[]){ edge->from, edge->to, RW_UNCIV_NO_NODE },
                                         3);

  for (guint node = edge->from; node != edge->to;)
    *--path = node = self->came_from[node];
  *--path = edge->from;

  return rw_unciv_graph_describe_path (self, path, end - path);
}
