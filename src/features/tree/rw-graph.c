/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/tree/rw-graph.h"
#include "features/tree/rw-graph-paths.h"
#include "model/rw-effective.h"
#include <math.h>

static gboolean
is_link (const RwField *field)
{
  return field->tree >= RW_TREE_NEEDS && field->tree <= RW_TREE_BECOMES;
}

static const RwField *
find_link (const RwKind *kind)
{
  for (guint i = 0; i < kind->record->n_fields; i++)
    {
      const RwField *field = kind->record->fields[i];

      if (is_link (field)
          && ((field->item != NULL ? field->item : field)->targets & kind->bit) != 0)
        return field;
    }
  return NULL;
}

gboolean
rw_graph_suits (const RwKind *kind)
{
  return find_link (kind) != NULL;
}

GPtrArray *
rw_graph_list_kinds (const RwSchema *schema)
{
  GPtrArray *kinds = g_ptr_array_new ();

  for (guint i = 0; i < schema->n_kinds; i++)
    if (find_link (&schema->kinds[i]) != NULL)
      g_ptr_array_add (kinds, (gpointer) &schema->kinds[i]);
  return kinds;
}

/* Nodes */

static double
get_number (RwEntity *entity, RwTreeRole role)
{
  const RwField *field =
      entity != NULL ? rw_kind_find_role (rw_entity_get_kind (entity), role) : NULL;

  return field != NULL ? rw_value_get_real (rw_entity_get_record (entity), field->id) : 0;
}

static gboolean
is_found_unreachable (RwEntity *entity)
{
  g_autoptr (GPtrArray) findings = rw_entity_list_findings (entity);

  for (guint i = 0; i < findings->len; i++)
    if (g_str_equal (rw_finding_get_code (findings->pdata[i]), "unreachable"))
      return TRUE;
  return FALSE;
}

static void
add_node (RwGraph *self, RwEntity *entity)
{
  RwGraphNode *node = g_new0 (RwGraphNode, 1);
  RwEntity *parent = rw_entity_get_parent (entity);
  const RwField *band = rw_kind_find_role (self->kind->parent, RW_TREE_BAND);
  const RwField *cost = rw_kind_find_role (self->kind, RW_TREE_COST);

  node->entity = g_object_ref (entity);
  node->title = rw_entity_dup_title (entity);
  node->index = self->nodes->len;
  /* Negative costs are codes, not prices. */
  if (cost != NULL)
    node->cost = fmax (rw_entity_get_effective_number (self->mod, entity, cost), 0);
  node->column = (int) CLAMP (get_number (parent, RW_TREE_COLUMN), G_MININT, G_MAXINT);
  node->row = (int) CLAMP (get_number (entity, RW_TREE_ROW), G_MININT, G_MAXINT);
  if (parent != NULL && band != NULL)
    node->band = g_strdup (rw_value_get_text (rw_entity_get_record (parent), band->id));
  if (is_found_unreachable (entity))
    node->marks = RW_GRAPH_UNREACHABLE;

  node->before = g_ptr_array_new ();
  node->after = g_ptr_array_new ();
  node->unlocks = g_ptr_array_new_with_free_func (g_object_unref);
  node->obsoletes = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (self->nodes, node);
  g_hash_table_insert (self->by_entity, entity, node);
}

static void
node_free (gpointer data)
{
  RwGraphNode *node = data;

  g_object_unref (node->entity);
  g_free (node->title);
  g_free (node->band);
  g_ptr_array_unref (node->before);
  g_ptr_array_unref (node->after);
  g_ptr_array_unref (node->unlocks);
  g_ptr_array_unref (node->obsoletes);
  g_free (node);
}

/* Links */

static void
add_edge (RwGraph *self, RwGraphNode *from, RwGraphNode *to)
{
  if (rw_graph_find_edge (from, to) != NULL)
    return;

  RwGraphEdge *edge = g_new (RwGraphEdge, 1);

  *edge = (RwGraphEdge){ from, to, self->edges->len };
  g_ptr_array_add (self->edges, edge);
  g_ptr_array_add (from->after, edge);
  g_ptr_array_add (to->before, edge);
}

static void
add_reference (RwGraph *self, const RwReference *reference)
{
  const RwField *field = rw_reference_get_field (reference);

  if (field->tree == RW_TREE_NONE || field->tree > RW_TREE_ENDED_BY)
    return;

  /* A base's reference means the mod's override, where there is one. */
  g_autofree char *name = rw_reference_dup_name (reference);
  RwEntity *target = rw_mod_lookup (self->mod, reference->kinds, name);
  gboolean forward =
      field->tree == RW_TREE_OPENS || field->tree == RW_TREE_BECOMES || field->tree == RW_TREE_ENDS;
  RwEntity *later = forward ? target : reference->user;
  RwGraphNode *from = rw_graph_find (self, forward ? reference->user : target);
  RwGraphNode *to = rw_graph_find (self, later);

  if (field == self->link && target == NULL && to != NULL)
    to->needs_missing = TRUE;
  if (from == NULL || later == NULL)
    return;

  if (!is_link (field))
    g_ptr_array_add (from->obsoletes, g_object_ref (later));
  else if (to != NULL)
    add_edge (self, from, to);
  else
    g_ptr_array_add (from->unlocks, g_object_ref (later));
}

static void
add_references (RwGraph *self, const RwKind *kind)
{
  g_autoptr (GPtrArray) entities = rw_mod_list_merged (self->mod, kind);

  for (guint i = 0; i < entities->len; i++)
    {
      guint n_references;
      const RwReference *references = rw_entity_get_references (entities->pdata[i], &n_references);

      for (guint j = 0; j < n_references; j++)
        add_reference (self, &references[j]);
    }
}

static void
index_unlockers (RwGraph *self)
{
  for (guint i = 0; i < self->nodes->len; i++)
    {
      RwGraphNode *node = self->nodes->pdata[i];

      for (guint j = 0; j < node->unlocks->len; j++)
        {
          const RwGraphNode *other = g_hash_table_lookup (self->unlockers, node->unlocks->pdata[j]);

          if (other == NULL || other->depth < node->depth)
            g_hash_table_insert (self->unlockers, node->unlocks->pdata[j], node);
        }
    }
}

/* (nullable): a policy of a base stays in a branch that the mod overrides. */
static RwGraphNode *
find_branch (RwGraph *self, RwGraphNode *node)
{
  RwEntity *parent = rw_entity_get_parent (node->entity);

  return parent == NULL ? node
                        : rw_graph_find (self, rw_mod_lookup (self->mod, self->kind->bit,
                                                              rw_entity_get_name (parent)));
}

static void
place_in_branches (RwGraph *self)
{
  g_autofree int *n_unplaced = g_new0 (int, self->nodes->len + 1);

  self->branches = g_ptr_array_new ();
  for (guint i = 0; i < self->nodes->len; i++)
    {
      RwGraphNode *node = self->nodes->pdata[i];

      if (rw_entity_get_parent (node->entity) != NULL)
        continue;
      node->column = (int) self->branches->len * RW_GRAPH_BRANCH_COLUMNS;
      g_ptr_array_add (self->branches, node);
    }

  for (guint i = 0; i < self->nodes->len; i++)
    {
      RwGraphNode *node = self->nodes->pdata[i], *branch = find_branch (self, node);
      int column =
          (int) CLAMP (get_number (node->entity, RW_TREE_COLUMN), 0, RW_GRAPH_BRANCH_COLUMNS - 1);
      int first = branch != NULL ? branch->column : 0;

      if (branch == node)
        node->row = 0;
      else if (column > 0 && node->row > 0)
        node->column = first + column;
      else
        {
          node->column = first;
          node->row = ++n_unplaced[first / RW_GRAPH_BRANCH_COLUMNS];
        }
    }
}

static void
mark_collisions (RwGraph *self)
{
  g_autoptr (GHashTable) cells = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->nodes->len; i++)
    {
      RwGraphNode *node = self->nodes->pdata[i];
      char *cell = g_strdup_printf ("%d %d", node->column, node->row);
      RwGraphNode *occupant = g_hash_table_lookup (cells, cell);

      if (occupant != NULL)
        {
          occupant->marks |= RW_GRAPH_COLLISION;
          node->marks |= RW_GRAPH_COLLISION;
        }
      g_hash_table_insert (cells, cell, node);
    }
}

RwGraph *
rw_graph_new (RwMod *mod, const RwKind *kind)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autoptr (GPtrArray) entities = rw_mod_list_merged (mod, kind);
  RwGraph *self = g_new0 (RwGraph, 1);

  self->mod = mod;
  self->kind = kind;
  self->link = find_link (kind);
  self->links_forward = self->link->tree == RW_TREE_OPENS || self->link->tree == RW_TREE_BECOMES;
  self->needs_any = self->link->tree == RW_TREE_NEEDS_ANY || self->link->tree == RW_TREE_BECOMES;
  self->has_costs = rw_kind_find_role (kind, RW_TREE_COST) != NULL;
  self->has_cells = rw_kind_find_role (kind, RW_TREE_ROW) != NULL
                    && rw_kind_find_role (kind->parent, RW_TREE_COLUMN) != NULL;
  self->nodes = g_ptr_array_new_with_free_func (node_free);
  self->edges = g_ptr_array_new_with_free_func (g_free);
  self->by_entity = g_hash_table_new (NULL, NULL);
  self->unlockers = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < entities->len; i++)
    add_node (self, entities->pdata[i]);
  for (guint i = 0; i < schema->n_kinds; i++)

    add_references (self, &schema->kinds[i]);

  rw_graph_analyse (self);
  index_unlockers (self);
  if (self->has_cells && kind->parent == kind)
    place_in_branches (self);
  if (self->has_cells)
    mark_collisions (self);
  return self;
}

void
rw_graph_free (RwGraph *self)
{
  if (self == NULL)
    return;

  g_ptr_array_unref (self->nodes);
  g_ptr_array_unref (self->edges);
  g_clear_pointer (&self->branches, g_ptr_array_unref);
  g_hash_table_unref (self->by_entity);
  g_hash_table_unref (self->unlockers);
  g_free (self);
}

RwGraphNode *
rw_graph_find (const RwGraph *self, RwEntity *entity)
{
  return g_hash_table_lookup (self->by_entity, entity);
}

static gpointer
build_tree (RwMod *mod)
{
  g_autoptr (GPtrArray) kinds = rw_graph_list_kinds (rw_mod_get_schema (mod));

  return kinds->len > 0 ? rw_graph_new (mod, kinds->pdata[0]) : NULL;
}

const RwGraphNode *
rw_graph_locate_in_tree (RwMod *mod, RwEntity *entity)
{
  const RwGraph *tree = rw_mod_get_derived (mod, build_tree, (GDestroyNotify) rw_graph_free);

  if (tree == NULL)
    return NULL;

  const RwGraphNode *node = rw_graph_find (tree, entity);

  return node != NULL ? node : g_hash_table_lookup (tree->unlockers, entity);
}

RwGraphEdge *
rw_graph_find_edge (const RwGraphNode *from, const RwGraphNode *to)
{
  const GPtrArray *fewer = from->after->len < to->before->len ? from->after : to->before;

  for (guint i = 0; i < fewer->len; i++)
    {
      RwGraphEdge *edge = fewer->pdata[i];

      if (edge->from == from && edge->to == to)
        return edge;
    }
  return NULL;
}
