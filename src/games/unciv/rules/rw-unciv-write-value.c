/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changes to the values within a record. Only what differs is touched, however deep it lies. */

#include "games/unciv/rules/rw-unciv-write.h"

#include "games/unciv/rules/rw-unciv-items.h"
#include "games/unciv/rules/rw-unciv-kinds.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* Longer runs of changed items are compared place by place. */
#define MAX_ALIGNED 500
#define UNMATCHED G_MAXUINT

typedef struct
{
  RwEdit *edit;
  RwDocument *document;
  RwUncivStyle style;
} Writer;

static void update (Writer *self, const RwUncivNode *node, const RwValue *old, const RwValue *new);

const RwUncivNode *
rw_unciv_node_find_at (const RwUncivNode *root, gsize offset)
{
  const RwUncivNode *node = root;

  while (node != NULL && node->start != offset && node->key_start != offset)
    node = offset > node->start && offset < node->end ? node->first : node->next;

  return node;
}

gsize
rw_unciv_get_record_start (RwEntity *entity)
{
  return rw_entity_get_offset (entity, rw_entity_get_record (entity)->start);
}

gboolean
rw_unciv_refuse_damaged (RwDocument *document, GError **error)
{
  return rw_fail (error, RW_ERROR_REFUSED, _ ("Mend the syntax of “%s” first"),
                  rw_document_get_path (document));
}

static void
replace (Writer *self, const RwUncivNode *node, const RwValue *value)
{
  const char *text = rw_document_get_text (self->document);
  g_autofree char *indent = rw_unciv_dup_indent (text, node->start);
  gboolean stays_bare = node->type == RW_UNCIV_NODE_STRING && !node->quoted
                        && value->type == RW_VALUE_TEXT && rw_unciv_may_be_bare (value->text);
  g_autofree char *source =
      stays_bare ? g_strdup (value->text) : rw_unciv_style_format (&self->style, value, indent);

  rw_edit_splice (self->edit, self->document, node->start, node->end - node->start, source, -1);
}

/* Lists */

/* Matches the longest run of equal items that two lists have in the same order. */
static void
align (RwValue *const *old, guint n_old, RwValue *const *new, guint n_new, guint base,
       guint *sources)
{
  gsize width = n_new + 1;
  g_autofree guint16 *lengths = g_new0 (guint16, (n_old + 1) * width);

  for (gsize i = n_old; i-- > 0;)
    for (gsize j = n_new; j-- > 0;)
      lengths[i * width + j] = rw_value_equal (old[i], new[j])
                                   ? lengths[(i + 1) * width + j + 1] + 1
                                   : MAX (lengths[(i + 1) * width + j], lengths[i * width + j + 1]);

  for (guint i = 0, j = 0; i < n_old && j < n_new;)
    {
      if (rw_value_equal (old[i], new[j]))
        sources[j++] = base + i++;
      else if (lengths[(i + 1) * width + j] >= lengths[i * width + j + 1])
        i++;
      else
        j++;
    }
}

/* How the items of a new list come from those of the old one. */
typedef struct
{
  guint *sources;
  gboolean *moves;
  gboolean *taken;
} Match;

static void
match_moved (Match *match, const RwValue *old, const RwValue *new)
{
  for (guint j = 0; j < new->n_children; j++)
    for (guint i = 0; i < old->n_children && match->sources[j] == UNMATCHED; i++)
      if (!match->taken[i] && rw_value_equal (old->children[i], new->children[j]))
        {
          match->sources[j] = i;
          match->moves[j] = match->taken[i] = TRUE;
        }
}

/* A new item in the place of one that has gone is that one, changed. */
static void
match_changed (Match *match, guint n_old, guint n_new)
{
  guint next = 0;

  for (guint j = 0; j < n_new; j++)
    {
      if (match->sources[j] == UNMATCHED && next < n_old && !match->taken[next])
        {
          match->sources[j] = next;
          match->taken[next] = TRUE;
        }
      if (match->sources[j] != UNMATCHED && !match->moves[j])
        next = match->sources[j] + 1;
    }
}

static void
match_lists (Match *match, const RwValue *old, const RwValue *new)
{
  guint n_old = old->n_children;
  guint n_new = new->n_children;
  guint head;
  guint tail;

  rw_value_diff_lists (old, new, &head, &tail);
  for (guint j = 0; j < n_new; j++)
    match->sources[j] = j < head ? j : j >= n_new - tail ? j + n_old - n_new : UNMATCHED;

  /* The numbers of a colour mean something by their places alone. */
  gboolean aligned = new->field->type
                     != RW_FIELD_COLOUR &&MIN (n_old, n_new)
                            > head + tail &&MAX (n_old, n_new) - head - tail <= MAX_ALIGNED;

  if (aligned)
    align (old->children + head, n_old - head - tail, new->children + head, n_new - head - tail,
           head, match->sources + head);

  for (guint j = 0; j < n_new; j++)
    if (match->sources[j] != UNMATCHED)
      match->taken[match->sources[j]] = TRUE;

  if (aligned)
    match_moved (match, old, new);
  match_changed (match, n_old, n_new);
}

static void
update_list (Writer *self, const RwUncivNode *list, const RwValue *old, const RwValue *new)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  g_autofree guint *sources = g_new0 (guint, new->n_children + 1);
  g_autofree gboolean *moves = g_new0 (gboolean, new->n_children + 1);
  g_autofree gboolean *taken = g_new0 (gboolean, old->n_children + 1);
  g_autoptr (RwUncivItems) items = rw_unciv_items_new (self->document, list);

  for (const RwUncivNode *item = list->first; item != NULL; item = item->next)
    g_ptr_array_add (nodes, (gpointer) item);
  if (nodes->len != old->n_children)
    {
      replace (self, list, new);
      return;
    }

  match_lists (&(Match){ sources, moves, taken }, old, new);

  for (guint j = 0; j < new->n_children; j++)
    {
      if (sources[j] == UNMATCHED)
        {
          rw_unciv_items_add (items, rw_unciv_style_format (&self->style, new->children[j],
                                                            rw_unciv_items_get_indent (items)));
        }
      else if (moves[j])
        {
          rw_unciv_items_bring (items, nodes->pdata[sources[j]]);
        }
      else
        {
          rw_unciv_items_keep (items, nodes->pdata[sources[j]]);
          update (self, nodes->pdata[sources[j]], old->children[sources[j]], new->children[j]);
        }
    }

  rw_unciv_items_apply (items, self->edit);
}

/* Records and maps */

/* (nullable): the member that a new one called @key should follow. In a record that is the nearest
 * field before it, but not the last member, whose line would change for the sake of a comma. */
static const RwUncivNode *
choose_anchor (const RwUncivNode *object, const RwField *container, const char *key)
{
  const RwField *field = container->type == RW_FIELD_RECORD ? rw_field_find (container, key) : NULL;
  const RwUncivNode *anchor = NULL;
  guint best = 0;

  if (field == NULL)
    return object->last;

  for (const RwUncivNode *member = object->first; member != NULL; member = member->next)
    {
      const RwField *other = rw_field_find (container, member->key);

      if (other != NULL && other->index < field->index && other->index >= best)
        {
          anchor = member;
          best = other->index;
        }
    }

  if (anchor == NULL || anchor != object->last || anchor == object->first || anchor->comma > 0)
    return anchor;

  const RwUncivNode *before = object->first;

  while (before->next != anchor)
    before = before->next;
  return before->comma > 0 ? before : anchor;
}

/* A change to one member: @old is NULL if the reader made nothing of it, and @new to leave it out.
 */
typedef struct
{
  const char *key;
  const RwValue *old;
  const RwValue *new;
  const RwUncivNode *anchor;
  gboolean is_added;
} Change;

static void
add_members (Writer *self, RwUncivItems *items, GArray *changes, const RwUncivNode *anchor)
{
  for (guint i = 0; i < changes->len; i++)
    {
      const Change *change = &g_array_index (changes, Change, i);

      if (change->is_added && change->anchor == anchor)
        rw_unciv_items_add (items,
                            rw_unciv_style_format_member (&self->style, change->key, change->new,
                                                          rw_unciv_items_get_indent (items)));
    }
}

static gboolean
is_left_out (GArray *changes, const char *key)
{
  for (guint i = 0; i < changes->len; i++)
    if (g_array_index (changes, Change, i).new == NULL
        && g_str_equal (g_array_index (changes, Change, i).key, key))
      return TRUE;

  return FALSE;
}

static void
change_members (Writer *self, const RwUncivNode *object, const RwField *container, GArray *changes)
{
  g_autoptr (RwUncivItems) items = rw_unciv_items_new (self->document, object);

  for (guint i = 0; i < changes->len; i++)
    {
      Change *change = &g_array_index (changes, Change, i);
      const RwUncivNode *member = rw_unciv_node_find (object, change->key);

      change->is_added = change->new != NULL &&member == NULL;
      if (change->is_added)
        change->anchor = choose_anchor (object, container, change->key);
      else if (change->new != NULL)
        update (self, member, change->old, change->new);
    }

  add_members (self, items, changes, NULL);
  for (const RwUncivNode *member = object->first; member != NULL; member = member->next)
    {
      if (!is_left_out (changes, member->key))
        rw_unciv_items_keep (items, member);
      add_members (self, items, changes, member);
    }

  rw_unciv_items_apply (items, self->edit);
}

/* Changes just the name where one entry of a map has gone and one has come with its value. */
static gboolean
rename_entry (Writer *self, const RwUncivNode *object, GArray *changes)
{
  if (changes->len != 2)
    return FALSE;

  const Change *gone = &g_array_index (changes, Change, 0);
  const Change *come = &g_array_index (changes, Change, 1);

  if (gone->new != NULL || come->old != NULL || !rw_value_equal (gone->old, come->new))
    return FALSE;

  for (const RwUncivNode *member = object->first; member != NULL; member = member->next)
    if (g_str_equal (member->key, gone->key))
      {
        g_autofree char *name = !member->key_quoted && rw_unciv_may_be_bare (come->key)
                                    ? g_strdup (come->key)
                                    : rw_unciv_quote (come->key);

        rw_edit_splice (self->edit, self->document, member->key_start,
                        member->key_end - member->key_start, name, -1);
      }

  return TRUE;
}

static void
update_members (Writer *self, const RwUncivNode *object, const RwValue *old, const RwValue *new)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));

  for (guint i = 0; i < old->n_children; i++)
    {
      Change change = { old->children[i]->key, old->children[i],
                        rw_value_get (new, old->children[i]->key) };

      if (!rw_value_equal (change.old, change.new))
        g_array_append_val (changes, change);
    }

  for (guint i = 0; i < new->n_children; i++)
    {
      Change change = { new->children[i]->key, NULL, new->children[i] };

      if (rw_value_get (old, change.key) == NULL)
        g_array_append_val (changes, change);
    }

  if (old->type != RW_VALUE_MAP || !rename_entry (self, object, changes))
    change_members (self, object, old->field, changes);
}

static void
update (Writer *self, const RwUncivNode *node, const RwValue *old, const RwValue *new)
{
  gboolean same_shape = old != NULL && old->type == new->type;

  if (rw_value_equal (old, new))
    return;

  if (same_shape && new->type == RW_VALUE_LIST && node->type == RW_UNCIV_NODE_LIST)
    update_list (self, node, old, new);
  else if (same_shape && (new->type == RW_VALUE_RECORD || new->type == RW_VALUE_MAP))
    update_members (self, node, old, new);
  else
    replace (self, node, new);
}

static const RwUncivNode *
parse_item (RwUncivParser *parser, RwUncivNode *root, RwEntity *entity)
{
  *root = (RwUncivNode){ .type = RW_UNCIV_NODE_LIST, .opened = TRUE };
  parser->at = rw_unciv_get_record_start (entity);
  return rw_unciv_parser_read_item (parser, root);
}

const RwUncivNode *
rw_unciv_parse_entity (RwUncivParser *parser, RwUncivNode *root, RwEntity *entity)
{
  RwDocument *document = rw_entity_get_document (entity);
  gsize start = rw_unciv_get_record_start (entity);

  rw_unciv_parser_init (parser, rw_document_get_text (document), rw_document_get_length (document));
  if (rw_entity_get_kind (entity)->single)
    return rw_unciv_node_find_at (rw_unciv_parser_read (parser), start);

  const RwUncivNode *node = parse_item (parser, root, entity);

  /* How a fault is recovered from depends on the brackets around it. */
  if (parser->faults->len > 0 && rw_entity_get_parent (entity) != NULL)
    node = parse_item (parser, root, rw_entity_get_parent (entity));
  return rw_unciv_node_find_at (node, start);
}

gboolean
rw_unciv_write_value (RwEdit *edit, RwEntity *entity, const RwField *field, const RwValue *value,
                      GError **error)
{
  Writer self = { edit, rw_entity_get_document (entity) };
  g_auto (RwUncivParser) parser = { 0 };
  RwUncivNode root;
  const RwUncivNode *node = rw_unciv_parse_entity (&parser, &root, entity);

  if (node == NULL)
    return rw_unciv_refuse_damaged (self.document, error);
  if (value != NULL && rw_field_get_extra (field, "branch") != NULL && !rw_unciv_is_branch (entity))
    return rw_fail (error, RW_ERROR_REFUSED, _ ("Only a policy branch has “%s”"), field->id);

  rw_unciv_style_init (&self.style, self.document, node);

  if (rw_unciv_kind_of (entity) == RW_UNCIV_RELIGIONS)
    {
      if (value == NULL)
        return rw_fail (error, RW_ERROR_REFUSED, _ ("A religion is nothing but its name"));
      replace (&self, node, value);
      return TRUE;
    }

  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));
  Change change = { field->id, rw_entity_get_value (entity, field->id), value };

  g_array_append_val (changes, change);
  change_members (&self, node, rw_entity_get_kind (entity)->record, changes);
  return TRUE;
}
