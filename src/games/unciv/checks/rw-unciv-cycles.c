/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tech tree, and the other chains of entities that must not run in a circle. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/checks/rw-unciv-graph.h"

static const RwUncivGameCheck early_obsolescence = { 15, "W", "early-obsolescence",
                                                     .phrase =
                                                         "is supposed to automatically upgrade" };
static const RwUncivGameCheck redundant_prerequisite = { 49, "WO", "redundant-prerequisite" };
static const RwUncivGameCheck tech_cycle = { 50, "E", "cycle" };
static const RwUncivGameCheck promotion_cycle = { 93, "W", "cycle" };

static RwUncivGraph *
graph_by_field (RwUncivChecker *self, RwUncivKind kind, const char *id)
{
  GPtrArray *entities = self->ruleset->entities[kind];
  RwUncivGraph *graph = rw_unciv_graph_new (entities);
  gboolean upgrades = g_str_equal (id, "upgradesTo");

  for (guint i = 0; i < entities->len; i++)
    {
      RwEntity *entity = entities->pdata[i];
      g_autoptr (GArray) links =
          upgrades ? rw_unciv_list_upgrades (self, entity) : rw_unciv_list_mentions (entity, id);

      /* The game overwrites what a branch requires. */
      for (guint j = 0; j < links->len && !rw_unciv_is_branch (entity); j++)
        {
          RwUncivMention link = g_array_index (links, RwUncivMention, j);
          RwEntity *target = rw_unciv_checker_find (self, kind, link.name);

          /* A unit that upgrades to itself has a finding of its own. */
          if (!upgrades || target != entity)
            rw_unciv_graph_link (graph, i, target, link.value);
        }
    }
  rw_unciv_graph_finish (graph);
  return graph;
}

static RwUncivLocation
locate_edge (const RwUncivGraph *graph, const RwUncivEdge *edge)
{
  return RW_UNCIV_ON (graph->nodes->pdata[edge->from], edge->value);
}

/* Techs */

/* How many of the techs that list one missing name are searched for. */
#define MAX_USERS 64

static void
report_redundant (RwUncivChecker *self, RwUncivLocation location, const RwUncivEdge *other)
{
  RwUncivReport report = { .check = &redundant_prerequisite,
                           .location = location,
                           .subject = location.value->text,
                           .cause = _ (
                               "A prerequisite is needless, since another one needs it already.") };
  RwFinding *finding =
      rw_unciv_submit (self, &report, _ ("It need not list “%s”, since “%s” needs that already."),
                       location.value->text, other->value->text);

  if (finding != NULL && rw_unciv_checker_owns (self, location.entity))
    rw_finding_set_value_fix (finding, RW_FIX_SUGGESTED, _ ("Remove the Prerequisite"), NULL);
}

/* (nullable): an edge of @from that leads to one of the other @nodes. */
static const RwUncivEdge *
find_edge_to_any (RwUncivGraph *graph, guint from, GArray *nodes)
{
  for (guint i = graph->first_edge[from]; i < graph->first_edge[from + 1]; i++)
    for (guint j = 0; j < nodes->len; j++)
      if (g_array_index (nodes, guint, j) != from
          && rw_unciv_graph_reaches (graph, rw_unciv_graph_get_edge (graph, i)->to,
                                     g_array_index (nodes, guint, j)))
        return rw_unciv_graph_get_edge (graph, i);
  return NULL;
}

static void
check_redundant (RwUncivChecker *self, RwUncivGraph *graph, const RwUncivEdge *edge)
{
  for (guint i = graph->first_edge[edge->from];
       i < graph->first_edge[edge->from + 1] && !graph->exhausted; i++)
    {
      const RwUncivEdge *other = rw_unciv_graph_get_edge (graph, i);

      if (other->to == edge->to || other->to == edge->from
          || !rw_unciv_graph_reaches (graph, other->to, edge->to))
        continue;

      report_redundant (self, locate_edge (graph, edge), other);
      return;
    }
}

/* The game compares names, so it also finds a prerequisite needless that does not exist. */
static void
check_missing_redundant (RwUncivChecker *self, RwUncivGraph *graph)
{
  g_autoptr (GHashTable) users =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref);
  g_autoptr (GArray) missing = g_array_new (FALSE, FALSE, sizeof (RwUncivEdge));

  for (guint node = 0; node < graph->nodes->len; node++)
    RW_UNCIV_FOR_EACH (item, rw_entity_get_record (graph->nodes->pdata[node]), "prerequisites")
      if (rw_unciv_checker_find (self, RW_UNCIV_TECHS, item->text) == NULL)
        {
          GArray *nodes = g_hash_table_lookup (users, item->text);

          if (nodes == NULL)
            g_hash_table_insert (users, (char *) item->text,
                                 nodes = g_array_new (FALSE, FALSE, sizeof (guint)));
          if (nodes->len < MAX_USERS)
            g_array_append_val (nodes, node);
          g_array_append_vals (missing, &(RwUncivEdge){ .from = node, .value = item }, 1);
        }

  for (guint i = 0; i < missing->len && !graph->exhausted; i++)
    {
      const RwUncivEdge *edge = &g_array_index (missing, RwUncivEdge, i);
      const RwUncivEdge *other =
          find_edge_to_any (graph, edge->from, g_hash_table_lookup (users, edge->value->text));

      if (other != NULL)
        report_redundant (self, locate_edge (graph, edge), other);
    }
}

static void
check_upgrade_techs (RwUncivChecker *self, RwUncivGraph *graph, RwEntity *unit,
                     const char *obsolete, RwEntity *upgrade)
{
  g_autoptr (GArray) techs = rw_unciv_list_required_techs (self, upgrade);
  guint from = rw_unciv_graph_find (graph, rw_unciv_checker_find (self, RW_UNCIV_TECHS, obsolete));

  for (guint i = 0; i < techs->len; i++)
    {
      const char *needed = g_array_index (techs, RwUncivMention, i).name;
      guint to = rw_unciv_graph_find (graph, rw_unciv_checker_find (self, RW_UNCIV_TECHS, needed));

      if (to != RW_UNCIV_NO_NODE && (rw_unciv_graph_reaches (graph, from, to) || graph->exhausted))
        continue;

      g_autofree char *subject = g_strconcat (needed, "\n", rw_entity_get_name (upgrade), NULL);
      g_autofree char *wording = g_strdup_printf (
          "%s is supposed to automatically upgrade at tech %s, and "
          "therefore %s for its upgrade %s may not yet be researched!",
          rw_entity_get_name (unit), obsolete, needed, rw_entity_get_name (upgrade));
      rw_unciv_submit (self,
                       &(RwUncivReport){ .check = &early_obsolescence,
                                         .location = RW_UNCIV_AT (unit, "obsoleteTech"),
                                         .subject = subject,
                                         .detail = needed,
                                         .wording = wording },
                       _ ("“%s” makes it obsolete, but its upgrade “%s” needs “%s”, "
                          "which a player may not have by then."),
                       obsolete, rw_entity_get_name (upgrade), needed);
    }
}

static void
check_obsolescence (RwUncivChecker *self, RwUncivGraph *graph, RwEntity *unit)
{
  const char *obsolete = rw_unciv_get_text (unit, "obsoleteTech");

  if (rw_unciv_checker_find (self, RW_UNCIV_TECHS, obsolete) == NULL)
    return;

  g_autoptr (GArray) upgrades = rw_unciv_list_upgrades (self, unit);
  for (guint i = 0; i < upgrades->len; i++)
    {
      RwEntity *upgrade = rw_unciv_checker_find (self, RW_UNCIV_UNITS,
                                                 g_array_index (upgrades, RwUncivMention, i).name);

      if (upgrade != NULL)
        check_upgrade_techs (self, graph, unit, obsolete, upgrade);
    }
}

static void
check_techs (RwUncivChecker *self)
{
  g_autoptr (RwUncivGraph) graph = graph_by_field (self, RW_UNCIV_TECHS, "prerequisites");
  GPtrArray *units = self->ruleset->entities[RW_UNCIV_UNITS];

  for (guint i = 0; i < graph->edges->len; i++)
    {
      const RwUncivEdge *edge = rw_unciv_graph_get_edge (graph, i);

      if (self->complete)
        check_redundant (self, graph, edge);
      if (rw_unciv_graph_is_on_cycle (graph, edge))
        {
          g_autofree char *chain = rw_unciv_graph_describe_cycle (graph, edge);

          rw_unciv_submit (
              self,
              &(RwUncivReport){
                  .check = self->complete ? &tech_cycle : NULL,
                  .severity = RW_SEVERITY_WARNING,
                  .code = "cycle",
                  .cause = _ (
                      "Prerequisites run in a circle, so none of those techs can be researched."),
                  .location = locate_edge (graph, edge),
                  .subject = edge->value->text },

              _ ("Its prerequisites run in a circle, so none of these can be researched: %s."),
              chain);
        }
    }

  if (self->complete)
    check_missing_redundant (self, graph);
  for (guint i = 0; i < units->len && self->complete; i++)
    check_obsolescence (self, graph, units->pdata[i]);

  if (graph->exhausted)
    rw_unciv_report_own (
        self, RW_SEVERITY_NOTE, "partial-check",
        rw_unciv_checker_locate_kind (self, RW_UNCIV_TECHS),
        _ ("The tech tree is so large that the search for needless prerequisites and "
           "late upgrades was cut short."));
}

/* Promotions */

/* Any one prerequisite is enough, so a circle is a fault only if nothing leads into it. */
static gboolean *
find_reachable (const RwUncivGraph *graph)
{
  gboolean *reachable = g_new0 (gboolean, (gsize) graph->nodes->len + 1);

  for (guint i = 0; i < graph->nodes->len; i++)
    {
      guint node = graph->order[i];
      gboolean *group = &reachable[graph->component[node]];

      *group |= rw_unciv_count_items (graph->nodes->pdata[node], "prerequisites") == 0;
      for (guint j = graph->first_edge[node]; j < graph->first_edge[node + 1]; j++)
        *group |= reachable[graph->component[rw_unciv_graph_get_edge (graph, j)->to]];
    }

  return reachable;
}

/* The first prerequisite of @node that leads to a cycle, which is the one that the game follows. */
static const RwUncivEdge *
get_edge_to_cycle (const RwUncivGraph *graph, guint node)
{
  guint i = graph->first_edge[node];

  while (!graph->leads_to_cycle[rw_unciv_graph_get_edge (graph, i)->to])
    i++;

  return rw_unciv_graph_get_edge (graph, i);
}

typedef enum
{
  UNSEEN,
  ON_WALK,
  BEFORE_CYCLE,
  IN_CYCLE,
  REPORTED
} NodeState;

/* Follows prerequisites from @start until it meets a node that it has seen. Returns the node at
 * which it enters a cycle, unless the cycle has been reported at that node already. */
static guint
find_entry (const RwUncivGraph *graph, NodeState *states, guint start)
{
  guint entry = start;

  for (; states[entry] == UNSEEN; entry = get_edge_to_cycle (graph, entry)->to)
    states[entry] = ON_WALK;
  for (guint node = entry; states[node] == ON_WALK; node = get_edge_to_cycle (graph, node)->to)
    states[node] = IN_CYCLE;
  for (guint node = start; states[node] == ON_WALK; node = get_edge_to_cycle (graph, node)->to)
    states[node] = BEFORE_CYCLE;

  return states[entry] == IN_CYCLE ? entry : RW_UNCIV_NO_NODE;
}

static void
check_promotions (RwUncivChecker *self)
{
  g_autoptr (RwUncivGraph) graph = graph_by_field (self, RW_UNCIV_PROMOTIONS, "prerequisites");
  g_autofree gboolean *reachable = find_reachable (graph);
  g_autofree NodeState *states = g_new0 (NodeState, (gsize) graph->nodes->len + 1);

  for (guint node = 0; node < graph->nodes->len; node++)
    {
      if (reachable[graph->component[node]] || !graph->leads_to_cycle[node]
          || states[node] != UNSEEN)
        continue;
      guint entry = find_entry (graph, states, node);
      if (entry == RW_UNCIV_NO_NODE)
        continue;

      states[entry] = REPORTED;
      const RwUncivEdge *edge = get_edge_to_cycle (graph, entry);
      g_autofree char *chain = rw_unciv_graph_describe_cycle (graph, edge);
      rw_unciv_report (
          self, &promotion_cycle, locate_edge (graph, edge), NULL,
          _ ("Its prerequisites run in a circle, so no unit can earn any of these: %s."), chain);
    }
}

/* What the game misses */

static void
check_field (RwUncivChecker *self, RwUncivKind kind, const char *id)
{
  g_autoptr (RwUncivGraph) graph = graph_by_field (self, kind, id);

  for (guint i = 0; i < graph->edges->len; i++)
    {
      const RwUncivEdge *edge = rw_unciv_graph_get_edge (graph, i);
      RwUncivLocation location = locate_edge (graph, edge);

      if (!rw_unciv_graph_is_on_cycle (graph, edge)
          || !rw_unciv_checker_owns (self, location.entity))
        continue;

      g_autofree char *chain = rw_unciv_graph_describe_cycle (graph, edge);

      g_autofree char *cause = g_strdup_printf (_ ("“%s” leads round in a circle among the %s."),
                                                rw_unciv_get_label (location.entity, id),
                                                rw_unciv_get_kind (kind)->label);

      rw_unciv_submit (
          self,
          &(RwUncivReport){ .severity = RW_SEVERITY_WARNING,
                            .code = "cycle",
                            .location = location,
                            .cause = cause },
          g_str_equal (id, "upgradesTo") ? _ ("Its upgrades run in a circle: %s.")
          : g_str_equal (id, "replaces")
              ? _ ("What it replaces leads back to itself: %s.")
              : _ ("Its requirements run in a circle, so none of these can come first: %s."),
          chain);
    }
}

void
rw_unciv_check_cycles (RwUncivChecker *self)
{
  check_techs (self);
  if (self->complete)
    check_promotions (self);

  check_field (self, RW_UNCIV_UNITS, "upgradesTo");
  check_field (self, RW_UNCIV_UNITS, "replaces");
  check_field (self, RW_UNCIV_BUILDINGS, "replaces");
  check_field (self, RW_UNCIV_IMPROVEMENTS, "replaces");
  check_field (self, RW_UNCIV_BUILDINGS, "requiredBuilding");
  check_field (self, RW_UNCIV_POLICIES, "requires");
}
