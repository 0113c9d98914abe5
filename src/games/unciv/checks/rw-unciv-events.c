/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Events whose choices trigger one another, which a computer player would follow for ever. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/checks/rw-unciv-graph.h"
#include "util/rw-compare.h"

/* The game tries every path up to this length. Their number can grow exponentially, so the search
 * has limits. */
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
  double weight = 1, percent;

  RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, choice, NULL)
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
        if (!computer_may_choose (self, choice))
          continue;
        RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, choice, "Triggers a [] event")
          if (!has_modifier (iter.unique, FOR_HUMANS))
            rw_unciv_graph_link (
                graph, i,
                rw_unciv_checker_find (self, RW_UNCIV_EVENTS, iter.unique->parameters[0].text),
                iter.value);
      }
  rw_unciv_graph_finish (graph);

  return graph;
}

typedef struct
{
  RwUncivChecker *checker;
  RwUncivGraph *graph;
  /* For each component, whether one of its cycles has been found. */
  gboolean *found;
  GHashTable *reported;
  guint path[MAX_DEPTH];
  const RwValue *triggers[MAX_DEPTH];
  guint steps;
} PathSearch;

/* Takes @chain. */
static RwFinding *
submit_loop (RwUncivChecker *self, const RwUncivReport *report, char *chain)
{
  RwFinding *finding =
      rw_unciv_submit (self, report,
                       _ ("A computer player could go round these events for ever: %s. Make a "
                          "choice available to human players only, or give it no weight."),
                       chain);

  g_free (chain);
  return finding;
}

/* The game makes one finding for each event returned to and each set of events on the way. */
static void
report_loop (PathSearch *search, guint depth, guint position)
{
  guint event = search->path[position];
  guint sorted[MAX_DEPTH];
  g_autoptr (GString) key = g_string_new (NULL);

  memcpy (sorted, search->path, depth * sizeof *sorted);
  qsort (sorted, depth, sizeof *sorted, rw_compare_uints);
  g_string_printf (key, "%u:", event);
  for (guint i = 0; i < depth; i++)
    g_string_append_printf (key, " %u", sorted[i]);

  search->steps += depth;
  if (!g_hash_table_add (search->reported, g_strdup (key->str)))
    return;

  search->found[search->graph->component[event]] = TRUE;
  RwUncivReport report = { .check = &event_loop,
                           .location = RW_UNCIV_ON (search->graph->nodes->pdata[event],
                                                    search->triggers[position]),
                           .subject = key->str,
                           .detail = "" };

  submit_loop (
      search->checker, &report,
      rw_unciv_graph_describe_path (search->graph, search->path + position, depth - position));
}

static void
explore (PathSearch *search, guint depth, guint event)
{
  const RwUncivGraph *graph = search->graph;

  for (guint position = 0; position < depth; position++)
    if (search->path[position] == event)
      {
        report_loop (search, depth, position);
        return;
      }
  if (depth == MAX_DEPTH || !graph->leads_to_cycle[event])
    return;

  search->path[depth] = event;
  for (guint i = graph->first_edge[event];
       i < graph->first_edge[event + 1] && search->steps < MAX_STEPS
       && g_hash_table_size (search->reported) < MAX_FINDINGS;
       i++)
    {
      const RwUncivEdge *edge = rw_unciv_graph_get_edge (graph, i);

      search->steps++;
      search->triggers[depth] = edge->value;
      explore (search, depth + 1, edge->to);
    }
}

void
rw_unciv_check_event_loops (RwUncivChecker *self)
{
  g_autoptr (RwUncivGraph) graph = build_graph (self);
  g_autofree gboolean *found = g_new0 (gboolean, (gsize) graph->nodes->len + 1);
  g_autoptr (GHashTable) reported = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  PathSearch search = { .checker = self, .graph = graph, .found = found, .reported = reported };

  for (guint event = 0; event < graph->nodes->len; event++)
    explore (&search, 0, event);

  /* Loops that are too long for the game's search, or that lie beyond where ours stopped. */
  for (guint i = 0; i < graph->edges->len; i++)
    {
      const RwUncivEdge *edge = rw_unciv_graph_get_edge (graph, i);
      RwUncivReport report = { .severity = RW_SEVERITY_WARNING,
                               .code = "cycle",
                               .location =
                                   RW_UNCIV_ON (graph->nodes->pdata[edge->from], edge->value) };

      if (rw_unciv_graph_is_on_cycle (graph, edge) && !found[graph->component[edge->from]])
        found[graph->component[edge->from]] =
            submit_loop (self, &report, rw_unciv_graph_describe_cycle (graph, edge)) != NULL;
    }
}
