/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Triggered uniques that cause their own trigger, directly or through others.
 *
 * The nodes of the graph are things that happen: a golden age begins, a unit is gained, a tech that
 * can be repeated is discovered, a promotion is gained or lost, an event comes up. A unique is an
 * edge from what triggers it to what it causes. What can happen only once, such as adopting a
 * policy, is left out, and so is a unique with a condition that may end the loop. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "util/rw-components.h"
#include "util/rw-words.h"

/* Each filter is tested against each unit or tech that is caused. */
#define MAX_TESTS 200000
#define MAX_NAMED 8

typedef enum
{
  GOLDEN_AGE,
  UNIT,
  TECH,
  PROMOTION_GAINED,
  PROMOTION_LOST,
  EVENT,
} Happening;

/* @parameter is the position of the name or filter, or -1 if it is about any. */
typedef struct
{
  const char *shape;
  Happening happening;
  int parameter;
} Wording;

/* clang-format off */
static const Wording effects[] = {
  { "Empire enters golden age", GOLDEN_AGE, -1 },
  { "Empire enters a []-turn Golden Age", GOLDEN_AGE, -1 },
  { "Free [] appears", UNIT, 0 },
  { "[] free [] units appear", UNIT, 1 },
  { "Discover []", TECH, 0 },
  { "Free Technology", TECH, -1 },
  { "[] Free Technologies", TECH, -1 },
  { "[] gains the [] promotion", PROMOTION_GAINED, 1 },
  { "[] gains the [] status for [] turn(s)", PROMOTION_GAINED, 1 },
  { "[] loses the [] promotion", PROMOTION_LOST, 1 },
  { "[] loses the [] status", PROMOTION_LOST, 1 },
  { "Triggers a [] event", EVENT, 0 },
  { NULL },
};

static const Wording triggers[] = {
  { "upon entering a Golden Age", GOLDEN_AGE, -1 },
  { "upon gaining a [] unit", UNIT, 0 },
  { "upon discovering [] technology", TECH, 0 },
  { "upon gaining the [] promotion", PROMOTION_GAINED, 0 },
  { "upon gaining the [] status", PROMOTION_GAINED, 0 },
  { "upon losing the [] promotion", PROMOTION_LOST, 0 },
  { "upon losing the [] status", PROMOTION_LOST, 0 },
  { NULL },
};
/* clang-format on */

/* With @is_filter, it stands for whatever @name matches. A tech without a name is any. */
typedef struct
{
  Happening happening;
  gboolean is_filter;
  const char *name;
} Node;

/* @location has no entity if the edge only leads from a thing to a filter that matches it. */
typedef struct
{
  guint from;
  guint to;
  RwUncivLocation location;
} Edge;

typedef struct
{
  RwUncivChecker *checker;
  GHashTable *numbers;
  GArray *nodes;
  GArray *edges;
} Graph;

static guint
get_node (Graph *graph, Node node)
{
  g_autofree char *key = g_strdup_printf ("%d %d %s", node.happening, node.is_filter, node.name);
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (graph->numbers, key));

  if (number > 0)
    return number - 1;
  g_array_append_val (graph->nodes, node);
  g_hash_table_insert (graph->numbers, g_steal_pointer (&key),
                       GUINT_TO_POINTER (graph->nodes->len));
  return graph->nodes->len - 1;
}

static void
add_edge (Graph *graph, Node from, Node to, RwUncivLocation location)
{
  Edge edge = { .from = get_node (graph, from), .location = location };

  edge.to = get_node (graph, to);
  g_array_append_val (graph->edges, edge);
}

static gboolean
find_node (const Wording *wordings, const RwUncivUnique *part, Node *node)
{
  for (const Wording *each = wordings; each->shape != NULL; each++)
    if (rw_unciv_unique_is (part, each->shape))
      {
        *node =
            (Node){ .happening = each->happening,
                    .is_filter = wordings == triggers
                                 && (each->happening == UNIT || each->happening == TECH),
                    .name = each->parameter >= 0 ? part->parameters[each->parameter].text : "" };
        return TRUE;
      }
  return FALSE;
}

/* A unit cannot gain what it has or lose what it lacks, so only undoing can go on for ever. */
static gboolean
can_repeat (Node trigger, Node effect)
{
  if (effect.happening != PROMOTION_GAINED && effect.happening != PROMOTION_LOST)
    return TRUE;
  return trigger.happening
             == (effect.happening == PROMOTION_LOST ? PROMOTION_GAINED : PROMOTION_LOST)
         && g_str_equal (trigger.name, effect.name);
}

/* @own (nullable) is what sets off those uniques of @record that have no trigger. */
static void
link_uniques (Graph *graph, RwEntity *entity, const RwValue *record, const Node *own)
{
  RW_UNCIV_FOR_EACH_UNIQUE (iter, graph->checker->context, record, NULL)
    {
      guint n_triggers = 0, n_limits = 0;
      Node effect, trigger;

      if (!find_node (effects, iter.unique, &effect))
        continue;
      for (guint i = 0; i < iter.unique->n_modifiers; i++)
        {
          const RwUncivTemplate *type = iter.unique->modifiers[i].type;

          if (find_node (triggers, &iter.unique->modifiers[i], &trigger))
            n_triggers++;
          else
            n_limits +=
                type == NULL
                || !((type->flags & RW_UNCIV_FLAG_STEADY)
                     || type->targets == RW_UNCIV_TARGET_BIT (RW_UNCIV_TARGET_META_MODIFIER));
        }

      if (n_limits == 0 && n_triggers == 0 && own != NULL && can_repeat (*own, effect))
        add_edge (graph, *own, effect, RW_UNCIV_ON (entity, iter.value));
      for (guint i = 0; n_limits == 0 && i < iter.unique->n_modifiers; i++)
        if (find_node (triggers, &iter.unique->modifiers[i], &trigger)
            && can_repeat (trigger, effect))
          add_edge (graph, trigger, effect, RW_UNCIV_ON (entity, iter.value));
    }
}

static gboolean
is_repeatable (RwUncivChecker *self, RwEntity *tech)
{
  return rw_unciv_context_has (self->context, tech, RW_UNCIV_REPEATABLE);
}

static gboolean
is_always_available (RwUncivChecker *self, const RwValue *record)
{
  RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, record, NULL)
    if (rw_unciv_unique_is (iter.unique, "Only available")
        || rw_unciv_unique_is (iter.unique, "Unavailable"))
      return FALSE;
  return TRUE;
}

static void
link_entity (Graph *graph, RwEntity *entity)
{
  RwUncivChecker *self = graph->checker;
  const RwValue *record = rw_entity_get_record (entity),
                *choices = rw_value_get_list (record, "choices");
  gboolean repeats = rw_unciv_kind_of (entity) == RW_UNCIV_TECHS && is_repeatable (self, entity);
  Node own = { .happening = repeats ? TECH : EVENT, .name = rw_entity_get_name (entity) };

  link_uniques (graph, entity, record, repeats ? &own : NULL);
  if (repeats)
    add_edge (graph, (Node){ .happening = TECH, .name = "" }, own, (RwUncivLocation){ 0 });
  /* Where an event has several choices, a player can get out. */
  if (choices->n_children == 1 && is_always_available (self, record)
      && is_always_available (self, choices->children[0]))
    link_uniques (graph, entity, choices->children[0], &own);
}

/* (nullable): the unit or tech of @node, if it can be gained any number of times. */
static RwEntity *
find_endless_entity (RwUncivChecker *self, Node node)
{
  if (node.is_filter || (node.happening != UNIT && node.happening != TECH))
    return NULL;

  RwEntity *entity = rw_unciv_checker_find (
      self, node.happening == UNIT ? RW_UNCIV_UNITS : RW_UNCIV_TECHS, node.name);

  if (entity == NULL || node.happening == TECH)
    return entity != NULL && is_repeatable (self, entity) ? entity : NULL;
  return rw_unciv_context_has (self->context, entity, "Limited to [] per Civilization") ? NULL
                                                                                        : entity;
}

static void
link_filters (Graph *graph)
{
  RwUncivChecker *self = graph->checker;
  guint n_tests = 0;

  for (guint i = 0; i < graph->nodes->len && n_tests < MAX_TESTS; i++)
    {
      Node thing = g_array_index (graph->nodes, Node, i);
      RwEntity *entity = find_endless_entity (self, thing);

      for (guint j = 0; entity != NULL && j < graph->nodes->len; j++, n_tests++)
        {
          Node filter = g_array_index (graph->nodes, Node, j);

          if (filter.is_filter && filter.happening == thing.happening
              && rw_unciv_removal_matches (self->ruleset, entity, filter.name))
            add_edge (graph, thing, filter, (RwUncivLocation){ 0 });
        }
    }
}

static int
compare_edges (gconstpointer a, gconstpointer b)
{
  return (((const Edge *) a)->from > ((const Edge *) b)->from)
         - (((const Edge *) a)->from < ((const Edge *) b)->from);
}

/* (transfer full): the component of each node. */
static guint *
find_components (Graph *graph)
{
  gsize size = (gsize) graph->nodes->len + 1;
  g_autofree guint *first = g_new0 (guint, size);
  g_autofree guint *order = g_new0 (guint, size);
  g_autofree guint *targets = g_new0 (guint, (gsize) graph->edges->len + 1);
  guint *component = g_new0 (guint, size);

  g_array_sort (graph->edges, compare_edges);
  for (guint node = 0, i = 0; node < size; node++)
    {
      for (; i < graph->edges->len && g_array_index (graph->edges, Edge, i).from < node; i++)
        targets[i] = g_array_index (graph->edges, Edge, i).to;
      first[node] = i;
    }
  rw_edges_find_components (&(RwEdges){ first, targets }, graph->nodes->len, component, order);
  return component;
}

static void
report_loop (Graph *graph, GPtrArray *loop)
{
  g_autoptr (GString) uniques = g_string_new (NULL);
  gboolean only_events = TRUE;

  for (guint i = 0; i < loop->len; i++)
    {
      const Edge *edge = loop->pdata[i];
      g_autofree char *text = rw_unciv_ellipsize (edge->location.value->text, -1);
      g_autofree char *quoted = g_strdup_printf ("“%s”", text);

      only_events &= g_array_index (graph->nodes, Node, edge->from).happening == EVENT;
      if (i <= MAX_NAMED)
        rw_words_append_item (uniques, i < MAX_NAMED ? quoted : "…");
    }

  /* The game's own checker reports a loop of events alone. */
  for (guint i = 0; i < loop->len && !only_events; i++)
    rw_unciv_report_own (
        graph->checker, RW_SEVERITY_ERROR, "endless-trigger",
        ((const Edge *) loop->pdata[i])->location,
        loop->len == 1
            ? _ ("%s causes its own trigger, so the game repeats it until it hangs or crashes.")
            : _ ("These uniques trigger one another until the game hangs or crashes: %s."),
        uniques->str);
}

void
rw_unciv_check_trigger_loops (RwUncivChecker *self)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (Edge));
  Graph graph = { .checker = self, .numbers = numbers, .nodes = nodes, .edges = edges };

  for (guint i = 0; i < self->ruleset->all->len; i++)
    link_entity (&graph, self->ruleset->all->pdata[i]);
  link_filters (&graph);

  g_autofree guint *component = find_components (&graph);
  g_autoptr (GPtrArray) loops = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  while (loops->len <= nodes->len)
    g_ptr_array_add (loops, g_ptr_array_new ());
  for (guint i = 0; i < edges->len; i++)
    {
      Edge *edge = &g_array_index (edges, Edge, i);

      if (edge->location.entity != NULL && component[edge->from] == component[edge->to])
        g_ptr_array_add (loops->pdata[component[edge->from]], edge);
    }
  for (guint i = 0; i < loops->len; i++)
    report_loop (&graph, loops->pdata[i]);
}
