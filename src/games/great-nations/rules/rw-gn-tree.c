/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-tree.h"

/* The special inventions */

/* Unlike g_ascii_strcasecmp(), this puts “_” and “[” after the letters. */
static int
compare_upper (RwEntity *first, RwEntity *second)
{
  g_autofree char *a = g_ascii_strup (rw_entity_get_name (first), -1);
  g_autofree char *b = g_ascii_strup (rw_entity_get_name (second), -1);

  return strcmp (a, b);
}

static gpointer
find_specials (RwMod *mod)
{
  RwGnSpecials *self = g_new0 (RwGnSpecials, 1);

  for (guint i = 0; i < rw_gn_count (mod, RW_GN_INVENTION); i++)
    {
      RwEntity *invention = rw_gn_get_entity (mod, RW_GN_INVENTION, i);
      int order = self->start != NULL ? compare_upper (invention, self->start) : -1;

      if (order == 0 || rw_entity_get_name (invention)[0] == '\0')
        continue;

      if (order < 0)
        *self = (RwGnSpecials){ invention, self->start };
      else if (self->future == NULL || compare_upper (invention, self->future) < 0)
        self->future = invention;
    }

  return self;
}

const RwGnSpecials *
rw_gn_get_specials (RwMod *mod)
{
  return rw_mod_get_derived (mod, find_specials, g_free);
}

/* Building the graph */

RwEntity *
rw_gn_tree_get_entity (const RwGnTree *self, guint node)
{
  if (node < self->n_inventions)
    return rw_gn_get_entity (self->mod, RW_GN_INVENTION, node);
  if (node < self->n_inventions + self->n_buildings)
    return rw_gn_get_entity (self->mod, RW_GN_BUILDING, node - self->n_inventions);

  return rw_gn_get_entity (self->mod, RW_GN_UNIT, node - self->n_inventions - self->n_buildings);
}

/* RW_GN_NO_NODE for NULL. */
static guint
get_node (const RwGnTree *self, RwEntity *entity)
{
  guint kind;

  if (entity == NULL)
    return RW_GN_NO_NODE;

  kind = rw_entity_get_kind (entity)->index;
  return rw_entity_get_index (entity) + (kind > RW_GN_INVENTION ? self->n_inventions : 0)
         + (kind > RW_GN_BUILDING ? self->n_buildings : 0);
}

static void
link_later (RwGnTree *self)
{
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (guint));

  self->later.first = g_new0 (guint, self->n_nodes + 1);
  for (guint node = 0; node < self->n_nodes; node++)
    {
      guint n_references;
      const RwReference *references =
          rw_entity_get_references (rw_gn_tree_get_entity (self, node), &n_references);

      for (guint i = 0; i < n_references; i++)
        {
          const char *id = rw_reference_get_field (&references[i])->id;
          gboolean leads_on = g_str_equal (id, "unlocks") || g_str_equal (id, "enables");
          gboolean ends = g_str_equal (id, "obsoletes");
          guint target = leads_on || ends
                             ? get_node (self, rw_reference_get_target (&references[i]))
                             : RW_GN_NO_NODE;

          if (target != RW_GN_NO_NODE && leads_on)
            g_array_append_val (nodes, target);
          else if (target != RW_GN_NO_NODE)
            g_array_append_vals (self->obsoletions,
                                 &(RwGnObsoletion){ node, target, .reference = &references[i] }, 1);
        }
      self->later.first[node + 1] = nodes->len;
    }

  self->later.targets = (guint *) g_array_free (nodes, FALSE);
}

static void
link_earlier (RwGnTree *self)
{
  guint n_edges = self->later.first[self->n_nodes];
  guint *first = g_new0 (guint, self->n_nodes + 1);
  guint *nodes = g_new0 (guint, n_edges + 1);

  for (guint edge = 0; edge < n_edges; edge++)
    first[self->later.targets[edge]]++;
  for (guint node = 0; node < self->n_nodes; node++)
    first[node + 1] += first[node];

  /* A node's edges are filled in from the last, which leaves their start in @first. */
  for (guint node = self->n_nodes; node-- > 0;)
    RW_GN_FOR_EDGES (edge, self->later, node)
      nodes[--first[self->later.targets[edge]]] = node;

  self->earlier = (RwEdges){ first, nodes };
}

/* Whether a game has @node from its start. A duplicate of a name counts too: it has an error of its
 * own, and what it unlocks should not be reported as unreachable for that. */
static gboolean
is_given (const RwGnTree *self, guint node)
{
  if (node == self->start || node == self->future)
    return TRUE;
  if (node >= self->n_inventions && rw_gn_is_citizen (rw_gn_tree_get_entity (self, node)))
    return TRUE;

  return self->earlier.first[node] == self->earlier.first[node + 1]
         && !rw_gn_owns_name (rw_gn_tree_get_entity (self, node));
}

static gboolean *
find_reachable (const RwGnTree *self)
{
  gboolean *reachable = g_new0 (gboolean, self->n_nodes + 1);
  g_autofree gboolean *invented = g_new0 (gboolean, self->n_nodes + 1);
  g_autofree guint *n_lacking = g_new0 (guint, self->n_nodes + 1);
  g_autofree guint *queue = g_new0 (guint, self->n_nodes + 1);
  guint n_queued = 0;

  for (guint node = 0; node < self->n_nodes; node++)
    {
      RW_GN_FOR_EDGES (edge, self->earlier, node)
        n_lacking[node] += !rw_gn_tree_is_alternative (self, self->earlier.targets[edge], node);

      reachable[node] = is_given (self, node);
      if (reachable[node])
        queue[n_queued++] = node;
    }

  for (guint i = 0; i < n_queued; i++)
    RW_GN_FOR_EDGES (edge, self->later, queue[i])
      {
        guint next = self->later.targets[edge];

        invented[next] |= queue[i] < self->n_inventions;
        n_lacking[next] -= !rw_gn_tree_is_alternative (self, queue[i], next);
        if (!reachable[next] && invented[next] && n_lacking[next] == 0)
          {
            reachable[next] = TRUE;
            queue[n_queued++] = next;
          }
      }

  return reachable;
}

RwGnTree *
rw_gn_tree_new (RwMod *mod)
{
  RwGnTree *self = g_new0 (RwGnTree, 1);

  self->mod = mod;
  self->n_inventions = rw_gn_count (mod, RW_GN_INVENTION);
  self->n_buildings = rw_gn_count (mod, RW_GN_BUILDING);
  self->n_nodes = self->n_inventions + self->n_buildings + rw_gn_count (mod, RW_GN_UNIT);
  self->start = get_node (self, rw_gn_get_specials (mod)->start);
  self->future = get_node (self, rw_gn_get_specials (mod)->future);
  self->obsoletions = g_array_new (FALSE, FALSE, sizeof (RwGnObsoletion));
  link_later (self);
  link_earlier (self);
  self->reachable = find_reachable (self);

  return self;
}

void
rw_gn_tree_free (RwGnTree *self)
{
  g_array_unref (self->obsoletions);
  g_free (self->reachable);
  g_free (self->later.first);
  g_free (self->later.targets);
  g_free (self->earlier.first);
  g_free (self->earlier.targets);
  g_free (self);
}

gboolean
rw_gn_tree_has_buildable (const RwGnTree *self)
{
  for (guint node = self->n_inventions; node < self->n_inventions + self->n_buildings; node++)
    if (self->reachable[node] && !rw_gn_is_citizen (rw_gn_tree_get_entity (self, node)))
      return TRUE;
  return FALSE;
}

/* Loops */

/* (transfer full): the loop from @root to @first, and on along @onward until it is back. */
static GArray *
trace_loop (guint root, guint first, const guint *onward)
{
  GArray *loop = g_array_new (FALSE, FALSE, sizeof (guint));

  g_array_append_val (loop, root);
  for (guint node = first; node != root; node = onward[node])
    g_array_append_val (loop, node);

  return loop;
}

GPtrArray *
rw_gn_tree_find_loops (const RwGnTree *self)
{
  GPtrArray *loops = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree guint *order = g_new0 (guint, self->n_nodes + 1);
  g_autofree guint *components = g_new0 (guint, self->n_nodes + 1);
  g_autofree guint *onward = g_new0 (guint, self->n_nodes + 1);
  g_autofree guint *queue = g_new0 (guint, self->n_nodes + 1);
  g_autofree gboolean *taken = g_new0 (gboolean, self->n_nodes + 1);

  rw_edges_find_components (&self->later, self->n_nodes, components, order);

  /* As in Kosaraju's algorithm, a search along reversed edges from the node that was finished last
   * stays within its component. It goes breadth first, so the first loop that it finds is
   * shortest. */
  for (guint i = self->n_nodes; i-- > 0;)
    {
      guint root = order[i];
      guint n_queued = taken[root] ? 0 : 1;
      gboolean closed = FALSE;

      queue[0] = root;
      taken[root] = TRUE;
      for (guint j = 0; j < n_queued; j++)
        RW_GN_FOR_EDGES (edge, self->earlier, queue[j])
          {
            guint previous = self->earlier.targets[edge];

            if (previous == root && !closed)
              {
                g_ptr_array_add (loops, trace_loop (root, queue[j], onward));
                closed = TRUE;
              }
            else if (!taken[previous])
              {
                taken[previous] = TRUE;
                onward[previous] = queue[j];
                queue[n_queued++] = previous;
              }
          }
    }

  return loops;
}
