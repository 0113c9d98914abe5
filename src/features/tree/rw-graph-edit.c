/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/tree/rw-graph-edit.h"
#include "features/form/rw-links.h"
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

static gboolean
add_link (const RwGraph *graph, RwEdit *edit, RwEntity *from, RwEntity *to, GError **error)
{
  return rw_edit_add_mention (edit, graph->links_forward ? from : to, graph->link,
                              graph->links_forward ? to : from, error);
}

gboolean
rw_graph_link (const RwGraph *graph, RwEdit *edit, const RwGraphNode *from, const RwGraphNode *to,
               GError **error)
{
  return rw_graph_check_link (graph, from, to, error)
         && add_link (graph, edit, from->entity, to->entity, error);
}

gboolean
rw_graph_unlink (const RwGraph *graph, RwEdit *edit, const RwGraphEdge *edge, GError **error)
{
  RwEntity *from = edge->from->entity, *to = edge->to->entity;

  return rw_edit_remove_mention (edit, graph->links_forward ? from : to, graph->link,
                                 graph->links_forward ? to : from, error);
}

/* (nullable): of the columns that have @number, the mod's own or else that of the nearest base. */
static RwEntity *
find_column (RwMod *mod, const RwKind *kind, gint64 number)
{
  const RwField *field = rw_kind_find_role (kind, RW_TREE_COLUMN);
  g_autoptr (GPtrArray) columns = rw_mod_list_merged (mod, kind);

  for (guint i = columns->len; i-- > 0;)
    if (rw_value_get_integer (rw_entity_get_record (columns->pdata[i]), field->id) == number)
      return columns->pdata[i];
  return NULL;
}

RwEntity *
rw_edit_own_parent (RwEdit *edit, RwEntity *parent, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwKind *kind = rw_entity_get_kind (parent);
  const RwField *number = rw_kind_find_role (kind, RW_TREE_COLUMN);
  const RwValue *record = rw_entity_get_record (parent);

  if (kind->key != NULL || number == NULL || rw_entity_get_mod (parent) == mod)
    return rw_edit_override (edit, parent, error);

  RwEntity *column = find_column (mod, kind, rw_value_get_integer (record, number->id));
  return column != NULL && rw_entity_get_mod (column) == mod
             ? column
             : rw_edit_add_record (edit, kind, record, NULL, NULL, error);
}

/* The column or branch that holds a cell, which must be free but for @mover (nullable). */
static RwEntity *
find_holder (const RwGraph *graph, const RwGraphNode *mover, int column, int row, GError **error)
{
  guint branch = (guint) column / RW_GRAPH_BRANCH_COLUMNS;
  RwEntity *holder = graph->branches == NULL ? find_column (graph->mod, graph->kind->parent, column)
                     : branch < graph->branches->len
                         ? ((RwGraphNode *) graph->branches->pdata[branch])->entity
                         : NULL;

  for (guint i = 0; i < graph->nodes->len; i++)
    {
      const RwGraphNode *other = graph->nodes->pdata[i];

      if (other != mover && other->column == column && other->row == row)
        {
          g_set_error (error, RW_ERROR, RW_ERROR_REFUSED, _ ("“%s” stands there already."),
                       other->title);
          return NULL;
        }
    }
  if (holder == NULL)
    g_set_error (error, RW_ERROR, RW_ERROR_REFUSED, _ ("There is no column %d."), column);
  return holder;
}

static gboolean
set_number (RwEdit *edit, RwEntity *entity, RwTreeRole role, int number, GError **error)
{
  const RwField *field = rw_kind_find_role (rw_entity_get_kind (entity), role);
  g_autoptr (RwValue) value = rw_value_new_integer (number);

  return rw_value_get_integer (rw_entity_get_record (entity), field->id) == number
         || (rw_edit_set (edit, entity, field->id, value, error) && rw_edit_flush (edit, error));
}

static gboolean
set_cell (const RwGraph *graph, RwEdit *edit, RwEntity *entity, int column, int row, GError **error)
{
  return set_number (edit, entity, RW_TREE_ROW, row, error)
         && (graph->branches == NULL
             || set_number (edit, entity, RW_TREE_COLUMN, column % RW_GRAPH_BRANCH_COLUMNS, error));
}

/* (nullable) */
static RwEntity *
find_child (const RwGraph *graph, RwEntity *parent)
{
  for (guint i = 0; i < rw_mod_count (graph->mod, graph->kind); i++)
    if (rw_entity_get_parent (rw_mod_get_entity (graph->mod, graph->kind, i)) == parent)
      return rw_mod_get_entity (graph->mod, graph->kind, i);
  return NULL;
}

/* Moving a record keeps its comments and unknown fields, which writing it again would lose. But a
 * record can only take another's place, so the parent gets a placeholder until the move is done. */
static gboolean
move_into (const RwGraph *graph, RwEdit *edit, RwEntity *entity, RwEntity *parent, GError **error)
{
  g_autofree char *name = rw_mod_dup_free_name (graph->mod, graph->kind, NULL);
  RwEntity *beside = rw_edit_add (edit, graph->kind, name, NULL, parent, error);

  return beside != NULL && rw_edit_move (edit, entity, rw_entity_get_index (beside), error)
         && rw_edit_remove (edit, rw_mod_lookup (graph->mod, graph->kind->bit, name), error);
}

/* Whether @parent holds nothing, and says nothing that a base does not. */
static gboolean
is_empty_copy (const RwGraph *graph, RwEntity *parent)
{
  GPtrArray *bases = rw_mod_get_bases (graph->mod);
  const RwKind *kind = rw_entity_get_kind (parent);

  if (rw_entity_get_mod (parent) == NULL || find_child (graph, parent) != NULL)
    return FALSE;

  for (guint b = 0; b < bases->len; b++)
    for (guint i = 0; i < rw_mod_count (bases->pdata[b], kind); i++)
      if (rw_value_equal (rw_entity_get_record (parent),
                          rw_entity_get_record (rw_mod_get_entity (bases->pdata[b], kind, i))))
        return TRUE;
  return FALSE;
}

gboolean
rw_graph_move (const RwGraph *graph, RwEdit *edit, const RwGraphNode *node, int column, int row,
               GError **error)
{
  if (graph->branches != NULL && rw_entity_get_parent (node->entity) == NULL)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("A branch has no row or column."));

  RwEntity *holder = find_holder (graph, node, column, row, error);
  RwEntity *entity = holder != NULL ? rw_edit_override (edit, node->entity, error) : NULL;
  int span = graph->branches != NULL ? RW_GRAPH_BRANCH_COLUMNS : 1;

  if (entity == NULL || !set_cell (graph, edit, entity, column, row, error))
    return FALSE;
  if (column / span == node->column / span)
    return TRUE;

  g_autoptr (RwEntity) old = g_object_ref (rw_entity_get_parent (entity));
  RwEntity *parent = rw_edit_own_parent (edit, holder, error);

  return parent != NULL && move_into (graph, edit, entity, parent, error)
         && (!is_empty_copy (graph, old) || rw_edit_remove (edit, old, error));
}

RwEntity *
rw_graph_add_in_cell (const RwGraph *graph, RwEdit *edit, const char *name, int column, int row,
                      GError **error)
{
  RwEntity *holder = find_holder (graph, NULL, column, row, error);
  RwEntity *parent = holder != NULL ? rw_edit_own_parent (edit, holder, error) : NULL;
  RwEntity *entity =
      parent != NULL ? rw_edit_add (edit, graph->kind, name, NULL, parent, error) : NULL;

  return entity != NULL && set_cell (graph, edit, entity, column, row, error) ? entity : NULL;
}

RwEntity *
rw_graph_add_after (const RwGraph *graph, RwEdit *edit, const char *name, const RwGraphNode *before,
                    GError **error)
{
  RwEntity *entity = rw_edit_add (edit, graph->kind, name, NULL, NULL, error);

  return entity != NULL && (before == NULL || add_link (graph, edit, before->entity, entity, error))
             ? entity
             : NULL;
}
