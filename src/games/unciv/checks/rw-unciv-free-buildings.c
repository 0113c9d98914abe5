/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game hands out a free building whenever a city lacks it. If getting it leads to its removal,
 * it is due again at once, and so on without end.
 *
 * In the graph, an edge says that getting one building makes another one due: either by granting it
 * or by removing it while something grants it. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/checks/rw-unciv-graph.h"

#define GRANT "Gain a free [] []"
/* A broad filter is followed to only this many of the buildings that it removes. */
#define MAX_REMOVED 64

typedef struct
{
  RwUncivChecker *checker;
  /* Whether to leave out uniques that have conditions. */
  gboolean certain;
  /* From a free building to the #RwUncivLocation of a unique that grants it. */
  GHashTable *grants;
  /* From a simple filter to the free buildings that it matches. */
  GHashTable *matches;
  RwUncivGraph *graph;
  /* The uniques that have a finding. */
  GHashTable *reported;
} Loops;

/* A unique with a trigger waits for that, and so cannot keep a loop going by itself. */
static gboolean
can_repeat (const Loops *loops, const RwUncivUnique *unique)
{
  const RwUncivTargets triggers = RW_UNCIV_TARGET_BIT (RW_UNCIV_TARGET_TRIGGER_CONDITION)
                                  | RW_UNCIV_TARGET_BIT (RW_UNCIV_TARGET_UNIT_TRIGGER_CONDITION);

  for (guint i = 0; i < unique->n_modifiers; i++)
    if (unique->modifiers[i].type != NULL && (unique->modifiers[i].type->targets & triggers))
      return FALSE;

  return !loops->certain || rw_unciv_unique_is_unconditional (unique);
}

static void
add_match (Loops *loops, const char *filter, RwEntity *building)
{
  if (filter == NULL)
    return;

  GPtrArray *buildings = g_hash_table_lookup (loops->matches, filter);

  if (buildings == NULL)
    g_hash_table_insert (loops->matches, (char *) filter, buildings = g_ptr_array_new ());
  if (buildings->len < MAX_REMOVED)
    g_ptr_array_add (buildings, building);
}

static void
add_grant (Loops *loops, RwEntity *building, RwUncivLocation location)
{
  gboolean wonder = rw_unciv_is_wonder (building);

  g_hash_table_insert (loops->grants, building, g_memdup2 (&location, sizeof location));
  add_match (loops, rw_entity_get_name (building), building);
  add_match (loops, rw_unciv_get_text (building, "replaces"), building);
  add_match (loops, "All", building);
  add_match (loops, "all", building);
  add_match (loops, wonder ? "Wonder" : "Building", building);
  add_match (loops, wonder ? "Wonders" : "Buildings", building);
  RW_UNCIV_FOR_EACH_UNIQUE (iter, loops->checker->context, rw_entity_get_record (building), NULL)
    add_match (loops, iter.unique->shape, building);
}

static void
find_grants (Loops *loops)
{
  static const RwUncivKind holders[] = { RW_UNCIV_BUILDINGS, RW_UNCIV_NATIONS,
                                         RW_UNCIV_POLICIES,  RW_UNCIV_TECHS,
                                         RW_UNCIV_ERAS,      RW_UNCIV_BELIEFS,
                                         RW_UNCIV_RESOURCES, RW_UNCIV_GLOBAL_UNIQUES };
  RwUncivChecker *self = loops->checker;

  for (gsize i = 0; i < G_N_ELEMENTS (holders); i++)
    for (guint j = 0; j < self->ruleset->entities[holders[i]]->len; j++)
      {
        RwEntity *holder = self->ruleset->entities[holders[i]]->pdata[j];

        RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, rw_entity_get_record (holder), GRANT)
          {
            RwEntity *building =
                rw_unciv_checker_find (self, RW_UNCIV_BUILDINGS, iter.unique->parameters[0].text);

            if (building != NULL && building != holder && can_repeat (loops, iter.unique)
                && !g_hash_table_contains (loops->grants, building))
              add_grant (loops, building, RW_UNCIV_ON (holder, iter.value));
          }
      }
}

/* Whether @building takes away what grants @other, which is then no longer due. */
static gboolean
removes_giver (Loops *loops, RwEntity *building, RwEntity *other)
{
  const RwUncivLocation *grant = g_hash_table_lookup (loops->grants, other);

  if (rw_unciv_kind_of (grant->entity) != RW_UNCIV_BUILDINGS
      || g_hash_table_contains (loops->grants, grant->entity))
    return FALSE;

  RW_UNCIV_FOR_EACH_UNIQUE (iter, loops->checker->context, rw_entity_get_record (building),
                            "Remove [] []")
    if (can_repeat (loops, iter.unique)
        && g_str_equal (iter.unique->parameters[0].text, rw_entity_get_name (grant->entity)))
      return TRUE;

  return FALSE;
}

static void
link_building (Loops *loops, guint node)
{
  RwEntity *building = loops->graph->nodes->pdata[node];

  RW_UNCIV_FOR_EACH_UNIQUE (iter, loops->checker->context, rw_entity_get_record (building), NULL)
    {
      const RwUncivUnique *unique = iter.unique;
      gboolean removes = rw_unciv_unique_is (unique, "Remove [] []")
                         || rw_unciv_unique_is (unique, "Sell [] buildings []");
      GPtrArray *removed = removes && can_repeat (loops, unique)
                               ? g_hash_table_lookup (loops->matches, unique->parameters[0].text)
                               : NULL;

      if (rw_unciv_unique_is (unique, GRANT) && can_repeat (loops, unique))
        rw_unciv_graph_link (
            loops->graph, node,
            rw_unciv_checker_find (loops->checker, RW_UNCIV_BUILDINGS, unique->parameters[0].text),
            iter.value);
      for (guint i = 0; removed != NULL && i < removed->len; i++)
        if (!removes_giver (loops, building, removed->pdata[i]))
          rw_unciv_graph_link (loops->graph, node, removed->pdata[i], iter.value);
    }
}

static void
report_once (Loops *loops, RwUncivLocation location, const char *message)
{
  RwUncivReport report = { .severity = loops->certain ? RW_SEVERITY_ERROR : RW_SEVERITY_WARNING,
                           .code = "endless-free-building",
                           .location = location };

  if (g_hash_table_add (loops->reported, (gpointer) location.value))
    rw_unciv_submit (loops->checker, &report, "%s", message);
}

static void
report_loop (Loops *loops, const RwUncivEdge *edge)
{
  RwEntity *remover = loops->graph->nodes->pdata[edge->from];
  RwEntity *removed = loops->graph->nodes->pdata[edge->to];
  const RwUncivLocation *grant = g_hash_table_lookup (loops->grants, removed);
  /* Mods already suppress this by the words that other versions of the game have for it. */
  RwUncivReport about_removed = {
    .check = &(RwUncivGameCheck){ 0 },
    .location = RW_UNCIV_AT (removed, NULL),
    .wording = "is both granted free and could possibly be removed by triggers"
  };

  if (rw_unciv_is_suppressed (loops->checker, &about_removed))
    return;

  g_autofree char *giver = rw_entity_dup_title (grant->entity);
  g_autofree char *chain = rw_unciv_graph_describe_cycle (loops->graph, edge);
  g_autofree char *cause =
      remover == removed
          ? g_strdup_printf (_ ("“%s” grants “%s”, which removes itself and so is due again."),
                             giver, rw_entity_get_name (removed))
          : g_strdup_printf (_ ("“%s” grants “%s”, and “%s” removes it, so that each makes the "
                                "next one due again: %s."),
                             giver, rw_entity_get_name (removed), rw_entity_get_name (remover),
                             chain);
  g_autofree char *message =
      g_strjoin (" ", cause,
                 loops->certain ? _ ("The game would grant and remove it without end.")
                                : _ ("Unless the conditions rule that out, the game will "
                                     "grant and remove it without end."),
                 NULL);

  report_once (loops, *grant, message);
  report_once (loops, RW_UNCIV_ON (remover, edge->value), message);
}

static void
find_loops (RwUncivChecker *self, gboolean certain, GHashTable *reported)
{
  g_autoptr (GHashTable) grants = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) matches =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (RwUncivGraph) graph = rw_unciv_graph_new (self->ruleset->entities[RW_UNCIV_BUILDINGS]);
  Loops loops = { .checker = self,
                  .certain = certain,
                  .grants = grants,
                  .matches = matches,
                  .graph = graph,
                  .reported = reported };

  find_grants (&loops);
  for (guint node = 0; node < graph->nodes->len; node++)
    if (g_hash_table_contains (grants, graph->nodes->pdata[node]))
      link_building (&loops, node);
  rw_unciv_graph_finish (graph);

  for (guint i = 0; i < graph->edges->len; i++)
    {
      const RwUncivEdge *edge = rw_unciv_graph_get_edge (graph, i);

      if (!rw_unciv_unique_is (rw_unciv_context_split (self->context, edge->value->text), GRANT)
          && rw_unciv_graph_is_on_cycle (graph, edge))
        report_loop (&loops, edge);
    }
}

void
rw_unciv_check_free_buildings (RwUncivChecker *self)
{
  g_autoptr (GHashTable) reported = g_hash_table_new (NULL, NULL);

  find_loops (self, TRUE, reported);
  find_loops (self, FALSE, reported);
}
