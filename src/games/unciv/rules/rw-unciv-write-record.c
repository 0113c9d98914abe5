/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adding, removing and moving whole entities. */

#include "games/unciv/rules/rw-unciv-write.h"

#include "games/unciv/rules/rw-unciv-entities.h"
#include "games/unciv/rules/rw-unciv-files.h"
#include "games/unciv/rules/rw-unciv-items.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* A rule file, parsed whole. */
typedef struct
{
  RwEdit *edit;
  RwDocument *document;
  RwUncivParser parser;
  const RwUncivNode *root;
} File;

static void
file_clear (File *self)
{
  rw_unciv_parser_clear (&self->parser);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (File, file_clear)

static void
file_init (File *self, RwEdit *edit, RwDocument *document)
{
  self->edit = edit;
  self->document = document;
  rw_unciv_parser_init (&self->parser, rw_document_get_text (document),
                        rw_document_get_length (document));
  self->root = rw_unciv_parser_read (&self->parser);
}

/* (nullable) */
static const RwUncivNode *
find_node (const File *self, RwEntity *entity)
{
  return entity != NULL ? rw_unciv_node_find_at (self->root, rw_unciv_get_record_start (entity))
                        : NULL;
}

static gboolean
is_in_list (const RwUncivNode *node)
{
  return node != NULL && node->parent != NULL && node->parent->type == RW_UNCIV_NODE_LIST;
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
format_addition (const File *self, const Addition *addition, const RwUncivNode *model,
                 const char *indent)
{
  RwUncivStyle style;

  rw_unciv_style_init (&style, self->document, model);
  if (addition->kind->index == RW_UNCIV_RELIGIONS)
    return rw_unciv_quote (rw_value_get_text (addition->record, "name"));

  return rw_unciv_style_format_entity (&style, addition->record,
                                       rw_unciv_get_children_key (addition->kind),
                                       addition->children, indent);
}

/* Inserts after the item @anchor of @list, or first for NULL. */
static void
insert_item (const File *self, const RwUncivNode *list, const RwUncivNode *anchor,
             const Addition *addition)
{
  g_autoptr (RwUncivItems) items = rw_unciv_items_new (self->document, list);
  const RwUncivNode *model = anchor != NULL        ? anchor
                             : list->first != NULL ? list->first
                                                   : list->parent;

  if (anchor == NULL)
    rw_unciv_items_add (items,
                        format_addition (self, addition, model, rw_unciv_items_get_indent (items)));

  for (const RwUncivNode *item = list->first; item != NULL; item = item->next)
    {
      rw_unciv_items_keep (items, item);
      if (item == anchor)
        rw_unciv_items_add (
            items, format_addition (self, addition, model, rw_unciv_items_get_indent (items)));
    }

  rw_unciv_items_apply (items, self->edit);
}

/* Gives a file that has no value yet its first one. */
static void
start_file (const File *self, const Addition *addition)
{
  const char *newline = rw_document_get_newline (self->document);
  const char *text = self->parser.text;
  gsize length = self->parser.length;
  g_autofree char *entity =
      format_addition (self, addition, NULL, addition->kind->single ? "" : "\t");
  g_autoptr (GString) source =
      g_string_new (length == 0 || text[length - 1] == '\n' ? "" : newline);

  if (addition->kind->single)
    g_string_append_printf (source, "%s%s", entity, newline);
  else
    g_string_append_printf (source, "[%s\t%s%s]%s", newline, entity, newline, newline);

  rw_edit_splice (self->edit, self->document, length, 0, source->str, -1);
}

static gboolean
add_outermost (const File *self, const Addition *addition, RwEntity *after, GError **error)
{
  if (self->root == NULL && self->parser.faults->len == 0)
    {
      start_file (self, addition);
      return TRUE;
    }

  if (self->root == NULL || self->root->type != RW_UNCIV_NODE_LIST || addition->kind->single)
    return rw_unciv_refuse_damaged (self->document, error);

  const RwUncivNode *anchor = find_node (self, after);

  insert_item (self, self->root,
               is_in_list (anchor) && anchor->parent == self->root ? anchor : self->root->last,
               addition);
  return TRUE;
}

/* (nullable): the list of techs or policies in @parent. */
static const RwUncivNode *
find_children (const File *self, RwEntity *parent)
{
  const RwUncivNode *node = find_node (self, parent);

  return node != NULL
             ? rw_unciv_node_find (node, rw_unciv_get_children_key (rw_entity_get_kind (parent)))
             : NULL;
}

/* Gives @parent the list that it lacks. */
static void
start_children (const File *self, const RwUncivNode *parent, const char *key,
                const Addition *addition)
{
  g_autoptr (RwUncivItems) items = rw_unciv_items_new (self->document, parent);
  RwUncivStyle style;

  rw_unciv_style_init (&style, self->document, parent);
  for (const RwUncivNode *member = parent->first; member != NULL; member = member->next)
    rw_unciv_items_keep (items, member);

  const char *indent = rw_unciv_items_get_indent (items);
  g_autofree char *inner = g_strconcat (indent, style.step, NULL);
  g_autofree char *child = format_addition (self, addition, parent, inner);

  rw_unciv_items_add (items, g_strdup_printf ("\"%s\"%s[%s%s%s%s%s]", key, style.colon,
                                              style.newline, inner, child, style.newline, indent));
  rw_unciv_items_apply (items, self->edit);
}

static gboolean
add_child (const File *self, const Addition *addition, RwEntity *parent, RwEntity *after,
           GError **error)
{
  const RwUncivNode *list = find_children (self, parent);

  if (list == NULL && find_node (self, parent) != NULL)
    {
      start_children (self, find_node (self, parent),
                      rw_unciv_get_children_key (rw_entity_get_kind (parent)), addition);
      return TRUE;
    }
  if (list == NULL || list->type != RW_UNCIV_NODE_LIST)
    return rw_unciv_refuse_damaged (self->document, error);

  const RwUncivNode *anchor = after != NULL && rw_entity_get_parent (after) == parent
                                  ? find_node (self, after)
                                  : list->last;

  /* The finisher stays the last of its branch. */
  if (addition->kind->index == RW_UNCIV_POLICIES && anchor == list->last && anchor != NULL)
    {
      anchor = NULL;
      for (const RwUncivNode *item = list->first; item != list->last; item = item->next)
        anchor = item;
    }

  insert_item (self, list, anchor, addition);
  return TRUE;
}

/* (nullable): the last of the mod's own columns that has the number of @column. */
static RwEntity *
find_own_column (RwMod *mod, RwEntity *column)
{
  const RwKind *kind = rw_entity_get_kind (column);
  gint64 number = rw_value_get_integer (rw_entity_get_record (column), "columnNumber");

  if (rw_entity_get_mod (column) == mod)
    return column;

  for (guint i = rw_mod_count (mod, kind); i-- > 0;)
    if (rw_value_get_integer (rw_entity_get_record (rw_mod_get_entity (mod, kind, i)),
                              "columnNumber")
        == number)
      return rw_mod_get_entity (mod, kind, i);

  return NULL;
}

/* A tech in a column of the base needs a copy of that column around it. */
static gboolean
add_tech (const File *self, const Addition *tech, RwEntity *column, RwEntity *after, GError **error)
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
override_branch (const File *self, const Addition *policy, RwEntity *branch, GError **error)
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
add_branch (const File *self, const Addition *branch, RwEntity *after, GError **error)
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
  g_auto (File) file = { 0 };

  file_init (&file, edit, rw_unciv_get_document (mod, kind));
  if (after != NULL && rw_entity_get_mod (after) != mod)
    after = NULL;
  if (parent == NULL)
    parent = after != NULL ? rw_entity_get_parent (after)
                           : rw_unciv_choose_parent (mod, kind, rw_value_get_text (record, "name"));

  if (kind->index == RW_UNCIV_TECHS)
    return add_tech (&file, &addition, parent, after, error);
  if (kind->index != RW_UNCIV_POLICIES)
    return add_outermost (&file, &addition, after, error);
  if (parent == NULL)
    return add_branch (&file, &addition, after, error);
  if (!rw_unciv_is_branch (parent))
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("“%s” is a policy, and only a branch can hold policies"),
                    rw_entity_get_name (parent));
  if (rw_entity_get_mod (parent) != mod)
    return override_branch (&file, &addition, parent, error);

  return add_child (&file, &addition, parent, after, error);
}

/* Removing and moving */

gboolean
rw_unciv_remove_record (RwEdit *edit, RwEntity *entity, GError **error)
{
  g_auto (File) file = { 0 };

  file_init (&file, edit, rw_entity_get_document (entity));

  /* The game cannot load such a file without its one record. */
  if (rw_entity_get_kind (entity)->single)
    return rw_edit_write_file (edit, rw_document_get_path (file.document), NULL, error);

  const RwUncivNode *node = find_node (&file, entity);

  if (!is_in_list (node))
    return rw_unciv_refuse_damaged (file.document, error);
  if (rw_unciv_kind_of (entity) == RW_UNCIV_POLICIES && !rw_unciv_is_branch (entity)
      && node->parent->first == node->parent->last)
    return rw_fail (
        error, RW_ERROR_REFUSED,
        _ ("The game cannot load a branch without policies. Remove the branch “%s” instead"),
        rw_entity_get_name (rw_entity_get_parent (entity)));

  rw_unciv_remove_item (edit, file.document, node);
  return TRUE;
}

/* Brings @node into @list, before its item @next or at the end for NULL. */
static void
move_node (const File *self, const RwUncivNode *node, const RwUncivNode *list,
           const RwUncivNode *next)
{
  g_autoptr (RwUncivItems) items = rw_unciv_items_new (self->document, list);

  for (const RwUncivNode *item = list->first; item != NULL; item = item->next)
    {
      if (item == next)
        rw_unciv_items_bring (items, node);
      if (item != node)
        rw_unciv_items_keep (items, item);
    }

  if (next == NULL)
    rw_unciv_items_bring (items, node);
  rw_unciv_items_apply (items, self->edit);
  if (list == node->parent)
    return;

  g_autoptr (RwUncivItems) rest = rw_unciv_items_new (self->document, node->parent);

  rw_unciv_items_give_away (rest, node);
  for (const RwUncivNode *item = node->parent->first; item != NULL; item = item->next)
    if (item != node)
      rw_unciv_items_keep (rest, item);
  rw_unciv_items_apply (rest, self->edit);
}

/* (nullable): the branch that @branch passes on its way to @index. */
static RwEntity *
find_passed_branch (RwEntity *branch, guint index)
{
  RwMod *mod = rw_entity_get_mod (branch);
  const RwKind *kind = rw_entity_get_kind (branch);

  for (; index < rw_mod_count (mod, kind); index++)
    {
      RwEntity *other = rw_mod_get_entity (mod, kind, index);

      other = rw_unciv_is_branch (other) ? other : rw_entity_get_parent (other);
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

  g_auto (File) file = { 0 };

  file_init (&file, edit, rw_entity_get_document (entity));

  const RwUncivNode *node = find_node (&file, entity);
  const RwUncivNode *beside = find_node (&file, target);

  if (!is_in_list (node) || !is_in_list (beside))
    return rw_unciv_refuse_damaged (file.document, error);

  move_node (&file, node, beside->parent,
             index > rw_entity_get_index (entity) ? beside->next : beside);
  return TRUE;
}

gboolean
rw_unciv_move_to_column (RwEdit *edit, RwEntity *tech, RwEntity *column, GError **error)
{
  g_auto (File) file = { 0 };

  if (!rw_edit_flush (edit, error))
    return FALSE;
  if (rw_entity_get_parent (tech) == column)
    return TRUE;

  file_init (&file, edit, rw_entity_get_document (tech));

  const RwUncivNode *node = find_node (&file, tech);
  const RwUncivNode *list = find_children (&file, column);

  if (!is_in_list (node) || list == NULL || list->type != RW_UNCIV_NODE_LIST)
    return rw_unciv_refuse_damaged (file.document, error);

  move_node (&file, node, list, NULL);
  return TRUE;
}
