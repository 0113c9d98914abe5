/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is special about writing this game's rules: techs stand within columns and policies within
 * branches, a religion is only a name, and some files hold a single record. */

#include "games/unciv/rules/rw-unciv-write.h"

#include "games/unciv/rules/rw-unciv-dialect.h"
#include "games/unciv/rules/rw-unciv-entities.h"
#include "games/unciv/rules/rw-unciv-files.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "syntax/rw-writer.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

gboolean
rw_unciv_write_value (RwEdit *edit, RwEntity *entity, const RwField *field, const RwValue *value,
                      GError **error)
{
  if (value != NULL && rw_field_get_extra (field, "branch") != NULL && !rw_unciv_is_branch (entity))
    return rw_fail (error, RW_ERROR_REFUSED, _ ("Only a policy branch has “%s”"), field->id);
  if (value == NULL && rw_unciv_kind_of (entity) == RW_UNCIV_RELIGIONS)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("A religion is nothing but its name"));

  return rw_syntax_write_value (edit, entity, field, value, error);
}

/* Adding */

/* A record to write, with the records of the techs or policies in it. */
typedef struct
{
  const RwKind *kind;
  const RwValue *record;
  GPtrArray *children;
} Addition;

static char *
format_addition (const RwStyle *style, gconstpointer data, const char *indent)
{
  const Addition *addition = data;

  if (addition->kind->index == RW_UNCIV_RELIGIONS)
    return rw_unciv_quote (rw_value_get_text (addition->record, "name"));

  return rw_style_format_record (style, addition->kind, addition->record,
                                 rw_unciv_get_children_key (addition->kind), addition->children,
                                 indent);
}

/* Gives a file that has no value yet its first one. */
static void
start_file (RwWriter *self, const Addition *addition)
{
  const char *newline = self->style.newline;
  const char *text = self->parser.text;
  gsize length = self->parser.length;
  g_autofree char *entity =
      format_addition (&self->style, addition, addition->kind->single ? "" : "\t");
  g_autoptr (GString) source =
      g_string_new (length == 0 || text[length - 1] == '\n' ? "" : newline);

  if (addition->kind->single)
    g_string_append_printf (source, "%s%s", entity, newline);
  else
    g_string_append_printf (source, "[%s\t%s%s]%s", newline, entity, newline, newline);

  rw_edit_splice (self->edit, self->document, length, 0, source->str, -1);
}

static gboolean
add_outermost (RwWriter *self, const Addition *addition, RwEntity *after, GError **error)
{
  if (self->root == NULL && self->parser.faults->len == 0)
    {
      start_file (self, addition);
      return TRUE;
    }

  if (self->root == NULL || self->root->type != RW_NODE_LIST || addition->kind->single)
    return rw_writer_refuse_damaged (self, error);

  const RwNode *anchor = rw_writer_find_item (self, after);

  if (anchor == NULL || anchor->parent != self->root)
    anchor = self->root->last;
  rw_writer_insert (self, self->root, anchor, format_addition, addition);
  return TRUE;
}

/* (nullable): the list of techs or policies in @parent. */
static const RwNode *
find_children (RwWriter *self, RwEntity *parent)
{
  const RwNode *node = rw_writer_find_node (self, parent);

  return node != NULL ? rw_node_find (node, rw_unciv_get_children_key (rw_entity_get_kind (parent)))
                      : NULL;
}

/* Gives @parent the list that it lacks. */
static void
start_children (RwWriter *self, const RwNode *parent, const char *key, const Addition *addition)
{
  g_autoptr (RwListPlan) plan = rw_list_plan_new (self->document, &self->style, parent);
  RwStyle style;

  rw_style_init (&style, &rw_unciv_dialect, self->document, parent);

  g_autofree char *indent = rw_list_plan_dup_indent (plan, parent->last);
  g_autofree char *inner = g_strconcat (indent, style.step, NULL);
  g_autofree char *child = format_addition (&style, addition, inner);

  rw_list_plan_add_source (plan, parent->last,
                           g_strdup_printf ("\"%s\"%s[%s%s%s%s%s]", key, style.joiner,
                                            style.newline, inner, child, style.newline, indent));
  rw_list_plan_apply (plan, self->edit);
}

static gboolean
add_child (RwWriter *self, const Addition *addition, RwEntity *parent, RwEntity *after,
           GError **error)
{
  const RwNode *list = find_children (self, parent);

  if (list == NULL && rw_writer_find_node (self, parent) != NULL)
    {
      start_children (self, rw_writer_find_node (self, parent),
                      rw_unciv_get_children_key (rw_entity_get_kind (parent)), addition);
      return TRUE;
    }
  if (list == NULL || list->type != RW_NODE_LIST)
    return rw_writer_refuse_damaged (self, error);

  const RwNode *anchor = after != NULL && rw_entity_get_parent (after) == parent
                             ? rw_writer_find_node (self, after)
                             : list->last;

  /* A branch must end in its finisher, the policy "… Complete". */
  if (addition->kind->index == RW_UNCIV_POLICIES && anchor == list->last && anchor != NULL)
    anchor = rw_node_find_before (list, anchor);

  rw_writer_insert (self, list, anchor, format_addition, addition);
  return TRUE;
}

/* (nullable): the last of the mod's own columns that has the number of @column. */
static RwEntity *
find_own_column (RwMod *mod, RwEntity *column)
{
  const RwKind *kind = rw_entity_get_kind (column);

  if (rw_entity_get_mod (column) == mod)
    return column;

  for (guint i = rw_mod_count (mod, kind); i-- > 0;)
    if (rw_unciv_is_same_holder (rw_mod_get_entity (mod, kind, i), column))
      return rw_mod_get_entity (mod, kind, i);

  return NULL;
}

/* A tech in a column of the base needs a copy of that column around it. */
static gboolean
add_tech (RwWriter *self, const Addition *tech, RwEntity *column, RwEntity *after, GError **error)
{
  RwEntity *own = column != NULL ? find_own_column (rw_edit_get_mod (self->edit), column) : NULL;

  if (own != NULL)
    return add_child (self, tech, own, after, error);

  g_autoptr (RwValue) plain = rw_value_new_default (tech->kind->parent->record);
  g_autoptr (GPtrArray) techs = g_ptr_array_new ();
  Addition addition = { tech->kind->parent, column != NULL ? rw_entity_get_record (column) : plain,
                        techs };

  rw_unciv_prepare_record (rw_edit_get_mod (self->edit), addition.kind, plain, NULL);
  g_ptr_array_add (techs, (gpointer) tech->record);
  return add_outermost (self, &addition, NULL, error);
}

/* (transfer container): the records of the policies of @branch. */
static GPtrArray *
list_policies (RwEntity *branch)
{
  RwMod *mod = rw_entity_get_mod (branch);
  const RwKind *kind = rw_entity_get_kind (branch);
  GPtrArray *records = g_ptr_array_new ();

  for (guint i = rw_entity_get_index (branch) + 1;
       i < rw_mod_count (mod, kind) && !rw_unciv_is_branch (rw_mod_get_entity (mod, kind, i)); i++)
    g_ptr_array_add (records, (gpointer) rw_entity_get_record (rw_mod_get_entity (mod, kind, i)));

  return records;
}

/* The game replaces a branch whole, so a change to one policy of the base brings all of them. */
static gboolean
override_branch (RwWriter *self, const Addition *policy, RwEntity *branch, GError **error)
{
  g_autoptr (GPtrArray) policies = list_policies (branch);
  const char *name = rw_value_get_text (policy->record, "name");
  guint index = 0;

  while (index < policies->len
         && g_strcmp0 (rw_value_get_text (policies->pdata[index], "name"), name) != 0)
    index++;

  if (index < policies->len)
    policies->pdata[index] = (gpointer) policy->record;
  else
    g_ptr_array_insert (policies, (int) MAX (policies->len, 1) - 1, (gpointer) policy->record);

  return add_outermost (self, &(Addition){ policy->kind, rw_entity_get_record (branch), policies },
                        NULL, error);
}

static gboolean
add_branch (RwWriter *self, const Addition *branch, RwEntity *after, GError **error)
{
  const char *name = rw_value_get_text (branch->record, "name");
  RwEntity *overridden = rw_mod_lookup (rw_edit_get_mod (self->edit), branch->kind->bit, name);
  g_autoptr (GPtrArray) policies =
      overridden != NULL ? list_policies (overridden) : g_ptr_array_new ();
  g_autoptr (RwValue) finisher = rw_value_new_container (branch->kind->record);
  g_autofree char *finisher_name = g_strconcat (name, RW_UNCIV_FINISHER_SUFFIX, NULL);

  rw_value_set_member (finisher, branch->kind->key, rw_value_new_text (finisher_name, -1));
  if (policies->len == 0)
    g_ptr_array_add (policies, finisher);

  return add_outermost (self, &(Addition){ branch->kind, branch->record, policies }, after, error);
}

gboolean
rw_unciv_write_record (RwEdit *edit, const RwKind *kind, const RwValue *record, RwEntity *parent,
                       RwEntity *after, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  Addition addition = { kind, record, kind->index == RW_UNCIV_TECH_COLUMNS ? none : NULL };
  g_auto (RwWriter) writer = { 0 };

  rw_writer_init (&writer, edit, rw_unciv_get_document (mod, kind), NULL);
  if (after != NULL && rw_entity_get_mod (after) != mod)
    after = NULL;
  if (parent == NULL)
    parent = after != NULL ? rw_entity_get_parent (after)
                           : rw_unciv_choose_parent (mod, kind, rw_value_get_text (record, "name"));

  if (kind->index == RW_UNCIV_TECHS)
    return add_tech (&writer, &addition, parent, after, error);
  if (kind->index != RW_UNCIV_POLICIES)
    return add_outermost (&writer, &addition, after, error);
  if (parent == NULL)
    return add_branch (&writer, &addition, after, error);
  if (!rw_unciv_is_branch (parent))
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("“%s” is a policy, and only a branch can hold policies"),
                    rw_entity_get_name (parent));
  if (rw_entity_get_mod (parent) != mod)
    return override_branch (&writer, &addition, parent, error);

  return add_child (&writer, &addition, parent, after, error);
}

/* Removing and moving */

gboolean
rw_unciv_remove_record (RwEdit *edit, RwEntity *entity, GError **error)
{
  RwDocument *document = rw_entity_get_document (entity);
  g_auto (RwWriter) writer = { 0 };

  /* The game cannot load such a file without its one record. */
  if (rw_entity_get_kind (entity)->single)
    return rw_edit_write_file (edit, rw_document_get_path (document), NULL, error);
  if (rw_unciv_kind_of (entity) != RW_UNCIV_POLICIES || rw_unciv_is_branch (entity))
    return rw_syntax_remove_record (edit, entity, error);

  rw_writer_init (&writer, edit, document, NULL);

  const RwNode *policy = rw_writer_find_item (&writer, entity);

  if (policy == NULL)
    return rw_writer_refuse_damaged (&writer, error);
  if (policy->parent->first == policy->parent->last)
    return rw_fail (
        error, RW_ERROR_REFUSED,
        _ ("The game cannot load a branch without policies. Remove the branch “%s” instead"),
        rw_entity_get_name (rw_entity_get_parent (entity)));

  rw_writer_remove (&writer, policy);
  return TRUE;
}

/* (nullable): the first other branch that has the place @index or a later one. A branch moves
 * only past whole branches. */
static RwEntity *
find_passed_branch (RwEntity *branch, guint index)
{
  RwMod *mod = rw_entity_get_mod (branch);
  const RwKind *kind = rw_entity_get_kind (branch);

  for (; index < rw_mod_count (mod, kind); index++)
    {
      RwEntity *other = rw_unciv_get_branch (rw_mod_get_entity (mod, kind, index));

      if (other != branch)
        return other;
    }

  return NULL;
}

gboolean
rw_unciv_move_record (RwEdit *edit, RwEntity *entity, guint index, GError **error)
{
  RwEntity *target =
      rw_unciv_is_branch (entity)
          ? find_passed_branch (entity, index)
          : rw_mod_get_entity (rw_edit_get_mod (edit), rw_entity_get_kind (entity), index);

  if (target == NULL || target == entity)
    return TRUE;
  if (rw_unciv_kind_of (entity) == RW_UNCIV_POLICIES
      && rw_entity_get_parent (target) != rw_entity_get_parent (entity))
    return rw_fail (error, RW_ERROR_REFUSED, _ ("A policy can move only within its branch"));

  return rw_syntax_move_record (edit, entity, rw_entity_get_index (target), error);
}

gboolean
rw_unciv_move_to_column (RwEdit *edit, RwEntity *tech, RwEntity *column, GError **error)
{
  g_auto (RwWriter) writer = { 0 };

  if (!rw_edit_flush (edit, error))
    return FALSE;
  if (rw_entity_get_parent (tech) == column)
    return TRUE;

  rw_writer_init (&writer, edit, rw_entity_get_document (tech), NULL);

  const RwNode *node = rw_writer_find_item (&writer, tech);
  const RwNode *list = find_children (&writer, column);

  if (node == NULL || list == NULL || list->type != RW_NODE_LIST)
    return rw_writer_refuse_damaged (&writer, error);

  rw_writer_move (&writer, node, list, list->last);
  return TRUE;
}
