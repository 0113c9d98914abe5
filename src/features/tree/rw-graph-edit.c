/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/tree/rw-graph-edit.h"
#include "features/tree/rw-graph-paths.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* How many names a message gives from each end of a long cycle. */
#define MAX_NAMED 3

static char *
describe_cycle (const GPtrArray *path)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < path->len; i++)
    {
      if (i < MAX_NAMED || i + MAX_NAMED >= path->len)
        g_string_append_printf (text, "%s → ", ((RwGraphNode *) path->pdata[i])->title);
      else if (i == MAX_NAMED)
        g_string_append (text, "… → ");
    }
  g_string_append (text, ((RwGraphNode *) path->pdata[0])->title);
  return g_string_free (text, FALSE);
}

gboolean
rw_graph_check_link (const RwGraph *graph, const RwGraphNode *from, const RwGraphNode *to,
                     GError **error)
{
  if (from == to)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” cannot lead to itself."), to->title);
  if (rw_graph_find_edge (from, to) != NULL)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” leads to “%s” already."), from->title,
                    to->title);

  g_autoptr (GPtrArray) path = rw_graph_find_path (graph, to, from);
  if (path == NULL)
    return TRUE;

  g_autofree char *cycle = describe_cycle (path);
  return rw_fail (error, RW_ERROR_REFUSED, _ ("That would make a cycle: %s"), cycle);
}

gboolean
rw_graph_link (const RwGraph *graph, RwEdit *edit, const RwGraphNode *from, const RwGraphNode *to,
               GError **error)
{
  RwEntity *holder = graph->links_forward ? from->entity : to->entity;
  RwEntity *named = graph->links_forward ? to->entity : from->entity;

  if (!rw_graph_check_link (graph, from, to, error))
    return FALSE;
  if (*rw_entity_get_name (named) == '\0')
    return rw_fail (error, RW_ERROR_REFUSED, _ ("Only what has a name can be linked."));

  g_autoptr (RwValue) name = rw_value_new_text (rw_entity_get_name (named), -1);
  if (graph->link->type != RW_FIELD_LIST)
    return rw_edit_set (edit, holder, graph->link->id, name, error);

  const RwValue *old = rw_entity_get_value (holder, graph->link->id);
  g_autoptr (RwValue) list = old != NULL && old->type == RW_VALUE_LIST
                                 ? rw_value_copy (old)
                                 : rw_value_new_container (graph->link);

  rw_value_append (list, g_steal_pointer (&name));
  return rw_edit_set (edit, holder, graph->link->id, list, error);
}

gboolean
rw_graph_unlink (const RwGraph *graph, RwEdit *edit, const RwGraphEdge *edge, GError **error)
{
  RwEntity *holder = graph->links_forward ? edge->from->entity : edge->to->entity;
  RwEntity *named = graph->links_forward ? edge->to->entity : edge->from->entity;

  if (graph->link->type != RW_FIELD_LIST)
    return rw_edit_set (edit, holder, graph->link->id, NULL, error);

  g_autoptr (RwValue) list = rw_value_copy (rw_entity_get_value (holder, graph->link->id));
  for (guint i = list->n_children; i-- > 0;)
    if (rw_mod_lookup (graph->mod, graph->kind->bit, list->children[i]->text) == named)
      rw_value_remove (list, i);

  return rw_edit_set (edit, holder, graph->link->id,
                      list->n_children == 0 && graph->link->optional ? NULL : list, error);
}

static RwEntity *
find_column (const RwGraph *graph, int column)
{
  const RwField *field = rw_kind_find_role (graph->kind->parent, RW_TREE_COLUMN);
  g_autoptr (GPtrArray) columns = rw_mod_list_merged (graph->mod, graph->kind->parent);

  /* The mod's own columns stand after those of its bases. */
  for (guint i = columns->len; i-- > 0;)
    if (rw_value_get_integer (rw_entity_get_record (columns->pdata[i]), field->id) == column)
      return columns->pdata[i];
  return NULL;
}

/* Moving a record keeps its comments and unknown fields, which writing it again would lose. But a
 * record can only move beside another, so an empty column gets a placeholder until the move is
 * done. A column of a base is first copied into the mod. */
static gboolean
move_into (const RwGraph *graph, RwEdit *edit, RwEntity *entity, RwEntity *column, GError **error)
{
  RwEntity *beside = NULL;

  if (rw_entity_get_mod (column) != graph->mod)
    column = rw_edit_add_record (edit, graph->kind->parent, rw_entity_get_record (column), NULL,
                                 NULL, error);
  if (column == NULL)
    return FALSE;

  for (guint i = 0; i < rw_mod_count (graph->mod, graph->kind); i++)
    if (rw_entity_get_parent (rw_mod_get_entity (graph->mod, graph->kind, i)) == column)
      beside = rw_mod_get_entity (graph->mod, graph->kind, i);
  if (beside != NULL)
    return rw_edit_move (edit, entity, rw_entity_get_index (beside), error);

  g_autofree char *name = rw_mod_dup_free_name (graph->mod, graph->kind, NULL);
  beside = rw_edit_add (edit, graph->kind, name, NULL, column, error);

  return beside != NULL && rw_edit_move (edit, entity, rw_entity_get_index (beside), error)
         && rw_edit_remove (edit, rw_mod_lookup (graph->mod, graph->kind->bit, name), error);
}

gboolean
rw_graph_move (const RwGraph *graph, RwEdit *edit, const RwGraphNode *node, int column, int row,
               GError **error)
{
  const RwField *row_field = rw_kind_find_role (graph->kind, RW_TREE_ROW);
  g_autoptr (RwValue) number = rw_value_new_integer (row);
  RwEntity *parent = find_column (graph, column);

  if (parent == NULL)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("There is no column %d."), column);

  for (guint i = 0; i < graph->nodes->len; i++)
    {
      const RwGraphNode *other = graph->nodes->pdata[i];

      if (other != node && other->column == column && other->row == row)
        return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” stands there already."), other->title);
    }

  if (row != node->row && !rw_edit_set (edit, node->entity, row_field->id, number, error))
    return FALSE;
  return column == node->column
         || (rw_edit_flush (edit, error) && move_into (graph, edit, node->entity, parent, error));
}
