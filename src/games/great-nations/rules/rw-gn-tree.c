/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-tree.h"

#define FOR_EDGES(edge, edges, node)                                                               \
  for (guint edge = (edges).first[node]; (edge) < (edges).first[(node) + 1]; (edge)++)

/* The special inventions */

/* Unlike g_ascii_strcasecmp(), this puts “_” and “[” after the letters. */
static int
compare_upper (RwEntity *first, RwEntity *second)
{
  const char *a = rw_entity_get_name (first);
  const char *b = rw_entity_get_name (second);

  while (*a != '\0' && g_ascii_toupper (*a) == g_ascii_toupper (*b))
    {
      a++;
      b++;
    }

  return (guchar) g_ascii_toupper (*a) - (guchar) g_ascii_toupper (*b);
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

guint
rw_gn_tree_get_node (const RwGnTree *self, RwEntity *entity)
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
  const RwField *unlocks =
      rw_field_find (rw_gn_get_kind (self->mod, RW_GN_INVENTION)->record, "unlocks");
  const RwField *enables =
      rw_field_find (rw_gn_get_kind (self->mod, RW_GN_BUILDING)->record, "enables");
  const RwField *obsoletes =
      rw_field_find (rw_gn_get_kind (self->mod, RW_GN_INVENTION)->record, "obsoletes");
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (guint));

  self->later.first = g_new0 (guint, self->n_nodes + 1);
  for (guint node = 0; node < self->n_nodes; node++)
    {
      guint n_references;
      const RwReference *references =
          rw_entity_get_references (rw_gn_tree_get_entity (self, node), &n_references);

      for (guint i = 0; i < n_references; i++)
        {
          const RwField *field = rw_reference_get_field (&references[i]);
          guint target = field == unlocks || field == enables
                             ? rw_gn_tree_get_node (self, rw_reference_get_target (&references[i]))
                             : RW_GN_NO_NODE;

          if (target != RW_GN_NO_NODE)
            g_array_append_val (nodes, target);
          else if (field == obsoletes)
            g_ptr_array_add (self->obsoletions, (gpointer) &references[i]);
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

  /* Each run is filled from its end, which leaves its start in @first. */
  for (guint node = self->n_nodes; node-- > 0;)
    FOR_EDGES (edge, self->later, node) nodes[--first[self->later.targets[edge]]] = node;

  self->earlier = (RwEdges){ first, nodes };
}

RwGnTree *
rw_gn_tree_new (RwMod *mod)
{
  RwGnTree *self = g_new0 (RwGnTree, 1);

  self->mod = mod;
  self->n_inventions = rw_gn_count (mod, RW_GN_INVENTION);
  self->n_buildings = rw_gn_count (mod, RW_GN_BUILDING);
  self->n_nodes = self->n_inventions + self->n_buildings + rw_gn_count (mod, RW_GN_UNIT);
  self->start = rw_gn_tree_get_node (self, rw_gn_get_specials (mod)->start);
  self->future = rw_gn_tree_get_node (self, rw_gn_get_specials (mod)->future);
  self->obsoletions = g_ptr_array_new ();
  link_later (self);
  link_earlier (self);

  return self;
}

void
rw_gn_tree_free (RwGnTree *self)
{
  g_ptr_array_unref (self->obsoletions);
  g_free (self->later.first);
  g_free (self->later.targets);
  g_free (self->earlier.first);
  g_free (self->earlier.targets);
  g_free (self);
}

/* Reachability */

/* A node needs all that leads to it, except that one invention is enough for a building or unit. */
static gboolean
is_alternative (const RwGnTree *self, guint from, guint to)
{
  return from < self->n_inventions && to >= self->n_inventions;
}

/* A second entity of one name has its own error, and what it unlocks should not suffer for that. */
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

gboolean *
rw_gn_tree_find_reachable (const RwGnTree *self)
{
  gboolean *reachable = g_new0 (gboolean, self->n_nodes + 1);
  g_autofree gboolean *invented = g_new0 (gboolean, self->n_nodes + 1);
  g_autofree guint *n_lacking = g_new0 (guint, self->n_nodes + 1);
  g_autofree guint *queue = g_new0 (guint, self->n_nodes + 1);
  guint n_queued = 0;

  for (guint node = 0; node < self->n_nodes; node++)
    {
      FOR_EDGES (edge, self->earlier, node)
      n_lacking[node] += !is_alternative (self, self->earlier.targets[edge], node);

      reachable[node] = is_given (self, node);
      if (reachable[node])
        queue[n_queued++] = node;
    }

  for (guint i = 0; i < n_queued; i++)
    FOR_EDGES (edge, self->later, queue[i])
    {
      guint next = self->later.targets[edge];

      invented[next] |= queue[i] < self->n_inventions;
      n_lacking[next] -= !is_alternative (self, queue[i], next);
      if (!reachable[next] && invented[next] && n_lacking[next] == 0)
        {
          reachable[next] = TRUE;
          queue[n_queued++] = next;
        }
    }

  return reachable;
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
  g_autofree guint *tangles = g_new0 (guint, self->n_nodes + 1);
  g_autofree guint *onward = g_new0 (guint, self->n_nodes + 1);
  g_autofree guint *queue = g_new0 (guint, self->n_nodes + 1);
  g_autofree gboolean *taken = g_new0 (gboolean, self->n_nodes + 1);

  rw_edges_find_components (&self->later, self->n_nodes, tangles, order);

  /* Searching backwards from the node left last finds just its tangle, nearest nodes first. */
  for (guint i = self->n_nodes; i-- > 0;)
    {
      guint root = order[i];
      guint n_queued = taken[root] ? 0 : 1;
      gboolean closed = FALSE;

      queue[0] = root;
      taken[root] = TRUE;
      for (guint j = 0; j < n_queued; j++)
        FOR_EDGES (edge, self->earlier, queue[j])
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

/* What is known by when */

/**
 * Timeline:
 * @rank: each node's place in @order, or RW_GN_NO_NODE
 * @known: for each place, which of 64 inventions are sure to be known there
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
fill_timeline (Timeline *self, const gboolean *reachable)
{
  const RwGnTree *tree = self->tree;
  g_autofree guint *n_waiting = g_new0 (guint, tree->n_nodes + 1);

  for (guint node = 0; node < tree->n_nodes; node++)
    {
      self->rank[node] = RW_GN_NO_NODE;
      FOR_EDGES (edge, tree->earlier, node)
      n_waiting[node] += reachable[tree->earlier.targets[edge]];
      if (reachable[node] && node != tree->future && (n_waiting[node] == 0 || node == tree->start))
        schedule (self, node);
    }

  for (guint i = 0; i < self->length; i++)
    {
      FOR_EDGES (edge, tree->later, self->order[i])
      {
        guint next = tree->later.targets[edge];

        if (--n_waiting[next] == 0 && reachable[next] && next != tree->start
            && next != tree->future)
          schedule (self, next);
      }

      if (i + 1 == self->length && tree->future != RW_GN_NO_NODE
          && self->rank[tree->future] == RW_GN_NO_NODE)
        schedule (self, tree->future);
    }
}

/* What the node at @place takes over from those that lead to it. Places before @from know nothing.
 */
static guint64
inherit (const Timeline *self, guint from, guint place)
{
  guint node = self->order[place];
  guint64 from_all = 0;
  guint64 from_any = G_MAXUINT64;
  gboolean has_alternatives = FALSE;

  FOR_EDGES (edge, self->tree->earlier, node)
  {
    guint previous = self->tree->earlier.targets[edge];
    guint rank = self->rank[previous];
    guint64 known = rank >= from && rank < place ? self->known[rank] : 0;

    if (!is_alternative (self->tree, previous, node))
      from_all |= known;
    else if (rank != RW_GN_NO_NODE)
      {
        from_any &= known;
        has_alternatives = TRUE;
      }
  }

  return from_all | (has_alternatives ? from_any : 0);
}

/* Answers up to 64 questions in one sweep, with a bit for each. */
static void
answer_batch (Timeline *self, RwGnQuestion *batch, guint count)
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
          self->order[place] == self->tree->future ? started : inherit (self, from, place);

      for (; n_started < count && batch[n_started].invention == self->order[place]; n_started++)
        known |= (guint64) 1 << n_started;
      started |= known;
      self->known[place] = known;
    }

  for (guint i = 0; i < count; i++)
    batch[i].known = (self->known[self->rank[batch[i].item]] >> i & 1) != 0;
}

/* Where a question's sweep starts, or RW_GN_NO_NODE if the timeline alone answers it. */
static guint
get_urgency (const Timeline *self, const RwGnQuestion *question)
{
  guint from = self->rank[question->invention];
  guint to = self->rank[question->item];

  return question->invention != self->tree->start && to != RW_GN_NO_NODE && from < to
             ? from
             : RW_GN_NO_NODE;
}

static int
compare_questions (gconstpointer a, gconstpointer b, gpointer timeline)
{
  return (get_urgency (timeline, a) > get_urgency (timeline, b))
         - (get_urgency (timeline, a) < get_urgency (timeline, b));
}

void
rw_gn_tree_answer (const RwGnTree *self, const gboolean *reachable, GArray *questions)
{
  g_autofree guint *order = g_new0 (guint, self->n_nodes + 1);
  g_autofree guint *rank = g_new0 (guint, self->n_nodes + 1);
  g_autofree guint64 *known = g_new0 (guint64, self->n_nodes + 1);
  Timeline timeline = { self, order, rank, known };
  guint n_open = 0;

  fill_timeline (&timeline, reachable);
  g_array_sort_with_data (questions, compare_questions, &timeline);

  for (guint i = 0; i < questions->len; i++)
    {
      RwGnQuestion *question = &g_array_index (questions, RwGnQuestion, i);

      question->known = question->invention == self->start;
      n_open += get_urgency (&timeline, question) != RW_GN_NO_NODE;
    }

  for (guint i = 0; i < n_open; i += 64)
    answer_batch (&timeline, &g_array_index (questions, RwGnQuestion, i), MIN (64, n_open - i));
}
