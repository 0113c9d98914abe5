/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/checks/rw-unciv-graph.h"
#include "util/rw-compare.h"

/* Events whose choices trigger one another, which a computer player would follow for ever. */

/* The game tries every path up to this length. Their number can explode, so we stop in time. */
#define MAX_DEPTH 100
#define MAX_STEPS 200000
#define MAX_FINDINGS 1000

#define FOR_HUMANS "for [Human player] Civilizations"
#define FOR_COMPUTERS "for [AI player] Civilizations"

static const RwUncivGameCheck event_loop = { 104, "W", "cycle" };

static gboolean
has_modifier (const RwUncivUnique *unique, const char *text)
{
  for (guint i = 0; i < unique->n_modifiers; i++)
    if (g_str_equal (unique->modifiers[i].text, text))
      return TRUE;

  return FALSE;
}

static gboolean
computer_may_choose (RwUncivChecker *self, const RwValue *choice)
{
  RwUncivIter iter = rw_unciv_lexicon_iterate (self->lexicon, choice);
  double weight = 1, percent;

  while (rw_unciv_iter_next (&iter, NULL))
    {
      const RwUncivUnique *unique = iter.unique;

      if (rw_unciv_unique_is (unique, "Only available") && has_modifier (unique, FOR_HUMANS))
        return FALSE;
      if (rw_unciv_unique_is (unique, "Unavailable") && unique->n_modifiers == 1
          && has_modifier (unique, FOR_COMPUTERS))
        return FALSE;
      if (rw_unciv_unique_is (unique, "[]% weight to this choice for AI decisions")
          && unique->n_modifiers == 0
          && rw_unciv_parse_float (unique->parameters[0].text, &percent))
        weight *= 1 + percent / 100;
    }

  return weight > 0;
}

static RwUncivGraph *
build_graph (RwUncivChecker *self)
{
  GPtrArray *events = self->ruleset->entities[RW_UNCIV_EVENTS];
  RwUncivGraph *graph = rw_unciv_graph_new (events);

  for (guint i = 0; i < events->len; i++)
    RW_UNCIV_FOR_EACH (choice, rw_entity_get_record (events->pdata[i]), "choices")
      {
        RwUncivIter iter = rw_unciv_lexicon_iterate (self->lexicon, choice);

        if (!computer_may_choose (self, choice))
          continue;
        while (rw_unciv_iter_next (&iter, "Triggers a [] event"))
          if (!has_modifier (iter.unique, FOR_HUMANS))
            rw_unciv_graph_link (
                graph, i,
                rw_unciv_checker_find (self, RW_UNCIV_EVENTS, iter.unique->parameters[0].text),
                iter.value, FALSE);
      }
  rw_unciv_graph_finish (graph);

  return graph;
}

typedef struct
{
  RwUncivChecker *checker;
  RwUncivGraph *graph;
  const gboolean *leads;
  /* For each component, whether one of its cycles has been found. */
  gboolean *found;
  GHashTable *reported;
  guint path[MAX_DEPTH];
  const RwValue *triggers[MAX_DEPTH];
  guint steps;
} Trail;

static char *
describe_loop (const char *chain)
{
  return g_strdup_printf (_ ("A computer player could go round these events for ever: %s. Make a "
                             "choice available to human players only, or give it no weight."),
                          chain);
}

/* The game makes one finding for each event returned to and each set of events on the way. */
static void
report_return (Trail *trail, guint depth, guint position)
{
  guint event = trail->path[position];
  guint sorted[MAX_DEPTH];
  g_autoptr (GString) key = g_string_new (NULL);
  g_autofree char *chain = NULL;
  g_autofree char *message = NULL;

  memcpy (sorted, trail->path, depth * sizeof *sorted);
  qsort (sorted, depth, sizeof *sorted, rw_compare_uints);
  g_string_printf (key, "%u:", event);
  for (guint i = 0; i < depth; i++)
    g_string_append_printf (key, " %u", sorted[i]);

  trail->steps += depth;
  if (!g_hash_table_add (trail->reported, g_strdup (key->str)))
    return;

  trail->found[trail->graph->component[event]] = TRUE;
  chain = rw_unciv_graph_describe_path (trail->graph, trail->path + position, depth - position);
  message = describe_loop (chain);
  rw_unciv_submit (trail->checker,
                   &(RwUncivReport){ .check = &event_loop,
                                     .spot = RW_UNCIV_ON (trail->graph->nodes->pdata[event],
                                                          trail->triggers[position]),
                                     .subject = key->str,
                                     .detail = "" },
                   message);
}

static void
explore (Trail *trail, guint depth, guint event)
{
  const RwUncivGraph *graph = trail->graph;

  for (guint position = 0; position < depth; position++)
    if (trail->path[position] == event)
      {
        report_return (trail, depth, position);
        return;
      }
  if (depth == MAX_DEPTH || !trail->leads[event])
    return;

  trail->path[depth] = event;
  for (guint i = graph->first_edge[event];
       i < graph->first_edge[event + 1] && trail->steps < MAX_STEPS
       && g_hash_table_size (trail->reported) < MAX_FINDINGS;
       i++)
    {
      const RwUncivEdge *edge = rw_unciv_graph_get_edge (graph, i);

      trail->steps++;
      trail->triggers[depth] = edge->value;
      explore (trail, depth + 1, edge->to);
    }
}

void
rw_unciv_check_event_loops (RwUncivChecker *self)
{
  g_autoptr (RwUncivGraph) graph = build_graph (self);
  g_autofree gboolean *leads = rw_unciv_graph_find_leads_to_cycles (graph);
  g_autofree gboolean *found = g_new0 (gboolean, (gsize) graph->nodes->len + 1);
  g_autoptr (GHashTable) reported = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Trail trail = { self, graph, leads, found, reported };

  for (guint event = 0; event < graph->nodes->len; event++)
    explore (&trail, 0, event);

  /* Loops that are too long for the game's search, or that lie beyond where ours stopped. */
  for (guint i = 0; i < graph->edges->len; i++)
    {
      const RwUncivEdge *edge = rw_unciv_graph_get_edge (graph, i);

      if (rw_unciv_graph_is_on_cycle (graph, edge) && !found[graph->component[edge->from]])
        {
          g_autofree char *chain = rw_unciv_graph_describe_cycle (graph, edge);
          g_autofree char *message = describe_loop (chain);

          found[graph->component[edge->from]] =
              rw_unciv_advise (self, RW_SEVERITY_WARNING, "cycle",
                               RW_UNCIV_ON (graph->nodes->pdata[edge->from], edge->value), "%s",
                               message)
              != NULL;
        }
    }
}
