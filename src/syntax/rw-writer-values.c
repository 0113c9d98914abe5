/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changing the values within a record, by comparing the old value with the new one. */

#include "syntax/rw-writer.h"

#include "syntax/rw-list-match.h"
#include "syntax/rw-splice.h"

static void update (RwWriter *self, const RwNode *node, const RwValue *old, const RwValue *new);

static void
replace (RwWriter *self, const RwNode *node, const RwValue *value)
{
  g_autofree char *indent = rw_line_dup_indent (self->parser.text, node->start);
  gboolean stays_bare = node->type == RW_NODE_STRING && !node->quoted
                        && value->type == RW_VALUE_TEXT
                        && self->parser.dialect->format_text == NULL;
  g_autofree char *source = stays_bare
                                ? rw_dialect_format_word (self->parser.dialect, value->text, TRUE)
                                : rw_style_format (&self->style, NULL, value, indent);

  rw_splice_span (self->edit, self->document, (RwSpan){ node->start, node->end }, source);
}

/* (transfer container): the children of @container that have @key, which is NULL in a list. */
static GPtrArray *
list_children (const RwNode *container, const char *key)
{
  GPtrArray *children = g_ptr_array_new ();

  for (const RwNode *child = container->first; child != NULL; child = child->next)
    if (g_strcmp0 (child->key, key) == 0)
      g_ptr_array_add (children, (gpointer) child);

  return children;
}

/* Lists */

/* Turns @nodes, which hold the items of @old and follow @anchor (nullable), into the items of @new.
 * Each of them has @key (nullable) before it. */
static void
plan_items (RwWriter *self, RwListPlan *plan, GPtrArray *nodes, const RwNode *anchor,
            const char *key, const RwValue *old, const RwValue *new)
{
  g_autofree gboolean *taken = g_new0 (gboolean, old->n_children + 1);
  g_autofree RwItemSource *sources = rw_match_lists (old, new, taken);

  for (guint i = 0; i < nodes->len; i++)
    if (i >= old->n_children || !taken[i])
      rw_list_plan_remove (plan, nodes->pdata[i]);

  for (guint j = 0; j < new->n_children; j++)
    {
      guint source = sources[j].index;

      if (source == RW_NEW_ITEM)
        {
          rw_list_plan_add_value (plan, anchor, key, new->children[j]);
        }
      else if (sources[j].moved)
        {
          rw_list_plan_move (plan, anchor, nodes->pdata[source]);
        }
      else
        {
          anchor = nodes->pdata[source];
          update (self, anchor, old->children[source], new->children[j]);
        }
    }
}

/* Whether an item among @nodes depends on the keyword of an earlier one. */
static gboolean
is_run (GPtrArray *nodes)
{
  for (guint i = 0; i < nodes->len; i++)
    if (((RwNode *) nodes->pdata[i])->key_end == 0 && ((RwNode *) nodes->pdata[i])->field != NULL
        && ((RwNode *) nodes->pdata[i])->field->runs_on)
      return TRUE;
  return FALSE;
}

/* Changes such items place by place, so that each keyword stays in front. */
static void
plan_run (RwWriter *self, RwListPlan *plan, GPtrArray *nodes, const RwValue *old,
          const RwValue *new)
{
  for (guint i = 0; i < MAX (nodes->len, new->n_children); i++)
    if (i >= new->n_children)
      rw_list_plan_remove (plan, nodes->pdata[i]);
    else if (i >= nodes->len)
      rw_list_plan_add_value (plan, nodes->pdata[nodes->len - 1], NULL, new->children[i]);
    else
      update (self, nodes->pdata[i], old->children[i], new->children[i]);
}

static void
update_list (RwWriter *self, const RwNode *list, const RwValue *old, const RwValue *new)
{
  g_autoptr (GPtrArray) nodes = list_children (list, NULL);
  g_autoptr (RwListPlan) plan = rw_list_plan_new (self->document, &self->style, list);

  if (nodes->len != old->n_children)
    {
      replace (self, list, new);
      return;
    }

  plan_items (self, plan, nodes, NULL, NULL, old, new);
  rw_list_plan_apply (plan, self->edit);
}

/* Records and maps */

/* (nullable): the member that a new one called @key should follow. In a record that is the nearest
 * field before it, but not the last member, whose line would change for the sake of a comma. */
static const RwNode *
choose_anchor (const RwNode *object, const RwField *container, const char *key)
{
  const RwField *field = container->type == RW_FIELD_RECORD ? rw_field_find (container, key) : NULL;
  const RwNode *anchor = NULL;
  guint best = 0;

  if (field == NULL)
    return object->last;

  for (const RwNode *member = object->first; member != NULL; member = member->next)
    {
      const RwField *other = rw_field_find (container, member->key);

      if (other != NULL && other->index < field->index && other->index >= best)
        {
          anchor = member;
          best = other->index;
        }
    }

  if (anchor == NULL || anchor != object->last || anchor->comma > 0)
    return anchor;

  const RwNode *before = rw_node_find_before (object, anchor);

  return before != NULL && before->comma > 0 ? before : anchor;
}

/* Changes the member @key of @object, which @container describes. @old is NULL if the reader made
 * nothing of it, and @new to leave it out. */
static void
plan_member (RwWriter *self, RwListPlan *plan, const RwNode *object, const RwField *container,
             const char *key, const RwValue *old, const RwValue *new)
{
  g_autoptr (GPtrArray) members = list_children (object, key);

  if (new == NULL || rw_style_omits (&self->style, new))
    {
      for (guint i = 0; i < members->len; i++)
        rw_list_plan_remove (plan, members->pdata[i]);
    }
  else if (self->parser.dialect->list_brackets == NULL && new->type == RW_VALUE_LIST && old != NULL
           && old->n_children == members->len &&is_run (members))
    {
      plan_run (self, plan, members, old, new);
    }
  else if (new->type == RW_VALUE_LIST && self->parser.dialect->list_brackets == NULL)
    {
      g_autoptr (RwValue) empty = rw_value_new_container (new->field);
      const RwNode *anchor = members->len > 0 ? rw_node_find_before (object, members->pdata[0])
                                              : choose_anchor (object, container, key);

      plan_items (self, plan, members, anchor, key,
                  old != NULL && old->n_children == members->len ? old : empty, new);
    }
  else if (members->len > 0)
    {
      update (self, members->pdata[members->len - 1], old, new);
    }
  else
    {
      rw_list_plan_add_value (plan, choose_anchor (object, container, key), key, new);
    }
}

/* (nullable): the one entry of @map that @other lacks, if the two agree in all its other
 * entries. */
static const RwValue *
find_only_extra_entry (const RwValue *map, const RwValue *other)
{
  const RwValue *extra = NULL;

  for (guint i = 0; i < map->n_children; i++)
    {
      const RwValue *counterpart = rw_value_get (other, map->children[i]->key);

      if (counterpart == NULL && extra == NULL)
        extra = map->children[i];
      else if (!rw_value_equal (map->children[i], counterpart))
        return NULL;
    }

  return extra;
}

/* Changes just the name, if one entry of a map has gone and one has come with the same value. */
static gboolean
rename_entry (RwWriter *self, const RwNode *object, const RwValue *old, const RwValue *new)
{
  const RwValue *removed = find_only_extra_entry (old, new);
  const RwValue *added = find_only_extra_entry (new, old);

  if (removed == NULL || !rw_value_equal (removed, added))
    return FALSE;

  for (const RwNode *member = object->first; member != NULL; member = member->next)
    if (g_str_equal (member->key, removed->key))
      {
        g_autofree char *name =
            rw_dialect_format_word (self->parser.dialect, added->key, !member->key_quoted);

        rw_splice_span (self->edit, self->document, (RwSpan){ member->key_start, member->key_end },
                        name);
      }

  return TRUE;
}

static void
update_members (RwWriter *self, const RwNode *object, const RwValue *old, const RwValue *new)
{
  g_autoptr (RwListPlan) plan = rw_list_plan_new (self->document, &self->style, object);

  for (guint i = 0; i < old->n_children; i++)
    {
      const RwValue *child = old->children[i];
      const RwValue *counterpart = rw_value_get (new, child->key);

      if (!rw_value_equal (child, counterpart))
        plan_member (self, plan, object, old->field, child->key, child, counterpart);
    }

  for (guint i = 0; i < new->n_children; i++)
    if (rw_value_get (old, new->children[i]->key) == NULL)
      plan_member (self, plan, object, old->field, new->children[i]->key, NULL, new->children[i]);

  rw_list_plan_apply (plan, self->edit);
}

/* Whether @node is a struct without braces that cannot become @new by its values alone. */
static gboolean
needs_braces (const RwWriter *self, const RwNode *node, const RwValue *old, const RwValue *new)
{
  if (node->field == NULL || node->type != RW_NODE_OBJECT || node->opened || node->closed)
    return FALSE;
  if (old == NULL || old->n_children != new->n_children)
    return TRUE;

  for (guint i = 0; i < new->n_children; i++)
    if (rw_value_get (old, new->children[i]->key) == NULL
        || rw_style_omits (&self->style, new->children[i]))
      return TRUE;
  return FALSE;
}

static void
replace_member (RwWriter *self, const RwNode *node, const RwValue *value)
{
  g_autofree char *indent = rw_line_dup_indent (self->parser.text, node->key_start);
  RwStyle style = self->style;

  style.one_line = style.padded = TRUE;

  g_autofree char *source = rw_style_format (&style, node->key, value, indent);

  rw_splice_span (self->edit, self->document, (RwSpan){ node->key_start, node->end }, source);
}

static void
update (RwWriter *self, const RwNode *node, const RwValue *old, const RwValue *new)
{
  gboolean same_type = old != NULL && old->type == new->type;

  if (rw_value_equal (old, new))
    return;

  if (needs_braces (self, node, old, new))
    replace_member (self, node, new);
  else if (same_type && new->type == RW_VALUE_LIST && node->type == RW_NODE_LIST)
    update_list (self, node, old, new);
  else if (!same_type || node->type == RW_NODE_LIST
           || !(new->type == RW_VALUE_RECORD || new->type == RW_VALUE_MAP))
    replace (self, node, new);
  else if (new->type == RW_VALUE_RECORD || !rename_entry (self, node, old, new))
    update_members (self, node, old, new);
}

/* Writes the name that stands before the braces of a record. */
static void
write_heading (RwWriter *self, const RwNode *record, const char *name)
{
  g_autofree char *source = g_strconcat (name, record->key == NULL ? " " : "", NULL);

  rw_splice_span (self->edit, self->document,
                  (RwSpan){ record->key_start, MAX (record->key_start, record->key_end) }, source);
}

/* Writes a @value that stands in the @heading of a record. The items of a list have commas there.
 */
static void
write_in_heading (RwWriter *self, const RwNode *heading, const RwValue *value)
{
  g_autoptr (GPtrArray) nodes = list_children (heading, value->field->id);
  RwSpan span = { ((RwNode *) nodes->pdata[0])->start,
                  ((RwNode *) nodes->pdata[nodes->len - 1])->end };

  if (value->type == RW_VALUE_LIST)
    rw_splice_items (self->edit, self->document, span, value, 0, 0,
                     &(RwListFormat){ .before = "", .between = ", ", .after = "", .empty = "" });
  else
    rw_splice_span (self->edit, self->document, span, value->text);
}

gboolean
rw_syntax_write_value (RwEdit *edit, RwEntity *entity, const RwField *field, const RwValue *value,
                       GError **error)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  g_auto (RwWriter) writer = { 0 };

  rw_writer_init_for_entity (&writer, edit, entity);
  if (writer.root == NULL)
    return rw_writer_refuse_damaged (&writer, error);

  g_autoptr (RwListPlan) plan = rw_list_plan_new (writer.document, &writer.style, writer.root);

  /* An entity that is no object is nothing but its name. */
  if (writer.root->type != RW_NODE_OBJECT)
    replace (&writer, writer.root, value);
  else if (value != NULL && writer.root->heading != NULL
           && rw_node_find (writer.root->heading, field->id) != NULL)
    write_in_heading (&writer, writer.root->heading, value);
  else if (field == kind->key && writer.parser.dialect->name_key == NULL)
    write_heading (&writer, writer.root, value != NULL ? value->text : "");
  else
    plan_member (&writer, plan, writer.root, kind->record, field->id,
                 rw_entity_get_value (entity, field->id), value);

  rw_list_plan_apply (plan, edit);
  return TRUE;
}
