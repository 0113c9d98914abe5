/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Works out whether an invention is sure to be known by the time something can be built. */

#include "games/great-nations/rules/rw-gn-tree.h"

/* The bits of a guint64. */
#define BATCH_SIZE 64

/**
 * Timeline:
 * @rank: each node's place in @order, or RW_GN_NO_NODE
 * @known: for each place, which of a batch's inventions are sure to be known there
 *
 * The reachable nodes in an order in which a game could get them.
 */
typedef struct
{
  const RwGnTree *tree;
  guint *order;
  guint *rank;
  guint64 *known;
  guint length;
} Timeline;

static void
schedule (Timeline *self, guint node)
{
  self->rank[node] = self->length;
  self->order[self->length++] = node;
}

static void
fill_timeline (Timeline *self)
{
  const RwGnTree *tree = self->tree;
  g_autofree guint *n_waiting = g_new0 (guint, tree->n_nodes + 1);

  for (guint node = 0; node < tree->n_nodes; node++)
    {
      self->rank[node] = RW_GN_NO_NODE;
      RW_GN_FOR_EDGES (edge, tree->earlier, node)
        n_waiting[node] += tree->reachable[tree->earlier.targets[edge]];
      if (tree->reachable[node] && node != tree->future
          && (n_waiting[node] == 0 || node == tree->start))
        schedule (self, node);
    }

  for (guint i = 0; i < self->length; i++)
    {
      RW_GN_FOR_EDGES (edge, tree->later, self->order[i])
        {
          guint next = tree->later.targets[edge];

          if (--n_waiting[next] == 0 && tree->reachable[next] && next != tree->start
              && next != tree->future)
            schedule (self, next);
        }

      if (i + 1 == self->length && tree->future != RW_GN_NO_NODE
          && self->rank[tree->future] == RW_GN_NO_NODE)
        schedule (self, tree->future);
    }
}

/* The inventions that are sure to be known at @place, from the nodes that lead to it. Those before
 * @from know none. */
static guint64
merge_known (const Timeline *self, guint from, guint place)
{
  guint node = self->order[place];
  guint64 from_all = 0;
  guint64 from_any = G_MAXUINT64;
  gboolean has_alternatives = FALSE;

  RW_GN_FOR_EDGES (edge, self->tree->earlier, node)
    {
      guint previous = self->tree->earlier.targets[edge];
      guint rank = self->rank[previous];
      guint64 known = rank >= from && rank < place ? self->known[rank] : 0;

      if (!rw_gn_tree_is_alternative (self->tree, previous, node))
        from_all |= known;
      else if (rank != RW_GN_NO_NODE)
        {
          from_any &= known;
          has_alternatives = TRUE;
        }
    }

  return from_all | (has_alternatives ? from_any : 0);
}

/* Times a batch of obsoletions in one sweep, with a bit for each. */
static void
time_batch (Timeline *self, RwGnObsoletion *batch, guint count)
{
  guint from = self->rank[batch[0].invention];
  guint to = from;
  guint n_started = 0;
  guint64 started = 0;

  for (guint i = 0; i < count; i++)
    to = MAX (to, self->rank[batch[i].item]);

  for (guint place = from; place <= to; place++)
    {
      guint64 known =
          self->order[place] == self->tree->future ? started : merge_known (self, from, place);

      for (; n_started < count && batch[n_started].invention == self->order[place]; n_started++)
        known |= (guint64) 1 << n_started;
      started |= known;
      self->known[place] = known;
    }

  for (guint i = 0; i < count; i++)
    batch[i].too_early = (self->known[self->rank[batch[i].item]] >> i & 1) != 0;
}

/* Where an obsoletion's sweep starts, or RW_GN_NO_NODE if the timeline alone answers it. */
static guint
find_sweep_start (const Timeline *self, const RwGnObsoletion *obsoletion)
{
  guint from = self->rank[obsoletion->invention];
  guint to = self->rank[obsoletion->item];

  return obsoletion->invention != self->tree->start && to != RW_GN_NO_NODE && from < to
             ? from
             : RW_GN_NO_NODE;
}

static int
compare_starts (gconstpointer a, gconstpointer b, gpointer timeline)
{
  return (find_sweep_start (timeline, a) > find_sweep_start (timeline, b))
         - (find_sweep_start (timeline, a) < find_sweep_start (timeline, b));
}

void
rw_gn_tree_time_obsoletions (RwGnTree *self)
{
  g_autofree guint *order = g_new0 (guint, self->n_nodes + 1);
  g_autofree guint *rank = g_new0 (guint, self->n_nodes + 1);
  g_autofree guint64 *known = g_new0 (guint64, self->n_nodes + 1);
  Timeline timeline = { .tree = self, .order = order, .rank = rank, .known = known };
  guint n_open = 0;

  fill_timeline (&timeline);
  g_array_sort_with_data (self->obsoletions, compare_starts, &timeline);

  for (guint i = 0; i < self->obsoletions->len; i++)
    {
      RwGnObsoletion *obsoletion = &g_array_index (self->obsoletions, RwGnObsoletion, i);

      obsoletion->too_early =
          obsoletion->invention == self->start && self->reachable[obsoletion->item];
      n_open += find_sweep_start (&timeline, obsoletion) != RW_GN_NO_NODE;
    }

  for (guint i = 0; i < n_open; i += BATCH_SIZE)
    time_batch (&timeline, &g_array_index (self->obsoletions, RwGnObsoletion, i),
                MIN (BATCH_SIZE, n_open - i));
}
