/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/rw-list-plan.h"

#include "syntax/rw-splice.h"
#include <string.h>

/* An item to insert: a value, or else source text with the comments above it and behind it. */
typedef struct
{
  const char *key;
  const RwValue *value;
  char *source;
  char *above;
  char *behind;
} Insertion;

typedef enum
{
  KEEP,
  REMOVE_ITEM,
  REMOVE_WITH_COMMENTS,
} Removal;

struct _RwListPlan
{
  RwDocument *document;
  const char *text;
  const RwNode *container;
  const RwDialect *dialect;
  RwStyle style;
  /* From an anchor to its array of Insertion, and from an item to its Removal. */
  GHashTable *insertions;
  GHashTable *removals;
  /* What separates items that stand on lines of their own, and what follows the last one. */
  const char *line_separator;
  gboolean trailing_comma;
  RwEdit *edit;
  /* Later cuts start here at the earliest, so that no two splices overlap. */
  gsize cut_limit;
};

/* The layout of the old items */

static gboolean
has_adjacent_comma (const RwListPlan *self, const RwNode *item)
{
  return item->comma > 0 && item->comma == rw_skip_blanks (self->text, item->end);
}

/* Where an item ends, with its comma if only blanks stand before that. */
static gsize
find_end (const RwListPlan *self, const RwNode *item)
{
  return has_adjacent_comma (self, item) ? item->comma + 1 : item->end;
}

/* Where the line of @item ends if only its comma and comments follow it there, or else 0. */
static gsize
find_line_end (const RwListPlan *self, const RwNode *item)
{
  const char *text = self->text;
  gsize at = rw_skip_blanks (text, find_end (self, item));

  if (item->comma > 0 && !has_adjacent_comma (self, item))
    return 0;

  while (rw_dialect_starts_block_comment (self->dialect, text + at))
    {
      gsize end = rw_dialect_find_block_comment_end (self->dialect, text, at);

      if (end == 0 || rw_line_find_end (text, at) < end)
        return 0;
      at = rw_skip_blanks (text, end);
    }

  if (rw_dialect_starts_line_comment (self->dialect, text + at))
    {
      at += strcspn (text + at, "\n");
      at -= text[at - 1] == '\r';
    }

  return rw_is_line_break (text[at]) || (text[at] == '\0' && rw_node_is_bare_file (item->parent))
             ? at
             : 0;
}

static gboolean
has_own_lines (const RwListPlan *self, const RwNode *item)
{
  return rw_is_first_on_line (self->text, item->key_start) && find_line_end (self, item) > 0;
}

/* Where the comments start that stand right above @item, with no empty line between. A block
 * comment can only be told from its start, so this reads down from the item before. */
static gsize
find_comments_above (const RwListPlan *self, const RwNode *item)
{
  const char *text = self->text;
  const RwNode *previous = rw_node_find_before (item->parent, item);
  gsize at = previous != NULL ? MAX (previous->end, previous->comma) : item->parent->start;
  gsize top = item->key_start;
  guint n_feeds = 0;

  while (at < item->key_start)
    {
      if (rw_dialect_starts_comment (self->dialect, text + at))
        {
          gsize end = rw_dialect_starts_block_comment (self->dialect, text + at)
                          ? rw_dialect_find_block_comment_end (self->dialect, text, at)
                          : 0;

          if (rw_is_first_on_line (text, at))
            top = MIN (top, at);
          at = end > 0 ? end : at + strcspn (text + at, "\n");
          n_feeds = 0;
        }
      else if (text[at++] == '\n' && ++n_feeds > 1)
        {
          top = item->key_start;
        }
    }

  return rw_line_find_start (text, top);
}

/* Whether the items are records with empty lines between them, judging by the first two. */
static gboolean
is_spaced (const RwListPlan *self)
{
  const char *text = self->text;
  const RwNode *first = self->container->first;
  gboolean is_file = rw_node_is_bare_file (self->container);

  if (first == NULL || first->next == NULL)
    return is_file && (first == NULL || first->opened);
  if (self->container->type != RW_NODE_LIST || first->type != RW_NODE_OBJECT)
    return FALSE;

  gsize end = find_line_end (self, first);
  gsize next = rw_skip_line_break (text, end);

  return end > 0 && rw_is_last_on_line (text, next)
         && (is_file
             || rw_skip_blanks (text, rw_line_find_next (text, next)) == first->next->start);
}

/* Making the plan */

static void
clear_insertion (gpointer data)
{
  Insertion *insertion = data;

  g_free (insertion->source);
  g_free (insertion->above);
  g_free (insertion->behind);
}

RwListPlan *
rw_list_plan_new (RwDocument *document, const RwStyle *style, const RwNode *container)
{
  RwListPlan *self = g_new (RwListPlan, 1);
  gboolean has_commas = container->first == container->last;

  for (const RwNode *item = container->first; item != NULL && !has_commas; item = item->next)
    has_commas = item->comma > 0;

  *self = (RwListPlan){
    .document = document,
    .text = rw_document_get_text (document),
    .container = container,
    .dialect = style->dialect,
    .style = *style,
    .insertions = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref),
    .removals = g_hash_table_new (NULL, NULL),
    .line_separator = has_commas ? style->dialect->separator : "",
    .trailing_comma = container->last != NULL && container->last->comma > 0,
  };
  return self;
}

void
rw_list_plan_free (RwListPlan *self)
{
  g_hash_table_unref (self->insertions);
  g_hash_table_unref (self->removals);
  g_free (self);
}

char *
rw_list_plan_dup_indent (const RwListPlan *self, const RwNode *anchor)
{
  const RwNode *model = anchor != NULL ? anchor : self->container->first;
  RwStyle file_style;

  /* The first item may share the line of the bracket. */
  if (model != NULL && model == self->container->first && model->next != NULL
      && !rw_is_first_on_line (self->text, model->key_start))
    model = model->next;
  if (model != NULL)
    return rw_line_dup_indent (self->text, model->key_start);
  if (rw_node_is_bare_file (self->container))
    return g_strdup ("");

  g_autofree char *outer = rw_line_dup_indent (self->text, self->container->start);

  rw_style_init (&file_style, self->dialect, self->document, NULL);
  return g_strconcat (outer, file_style.step, NULL);
}

static void
add_insertion (RwListPlan *self, const RwNode *anchor, Insertion insertion)
{
  GArray *insertions = g_hash_table_lookup (self->insertions, anchor);

  if (insertions == NULL)
    {
      insertions = g_array_new (FALSE, FALSE, sizeof (Insertion));
      g_array_set_clear_func (insertions, clear_insertion);
      g_hash_table_insert (self->insertions, (gpointer) anchor, insertions);
    }
  g_array_append_val (insertions, insertion);
}

static Removal
get_removal (const RwListPlan *self, const RwNode *item)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->removals, item));
}

void
rw_list_plan_remove (RwListPlan *self, const RwNode *item)
{
  g_hash_table_insert (self->removals, (gpointer) item, GUINT_TO_POINTER (REMOVE_ITEM));
}

void
rw_list_plan_move_away (RwListPlan *self, const RwNode *item)
{
  Removal removal = has_own_lines (self, item) ? REMOVE_WITH_COMMENTS : REMOVE_ITEM;

  g_hash_table_insert (self->removals, (gpointer) item, GUINT_TO_POINTER (removal));
}

void
rw_list_plan_move (RwListPlan *self, const RwNode *anchor, const RwNode *item)
{
  const char *text = self->text;
  Insertion insertion = { .source =
                              g_strndup (text + item->key_start, item->end - item->key_start) };

  if (has_own_lines (self, item))
    {
      gsize top = find_comments_above (self, item);
      gsize end = find_end (self, item);

      insertion.above = g_strndup (text + top, rw_line_find_start (text, item->key_start) - top);
      insertion.behind = g_strndup (text + end, find_line_end (self, item) - end);
    }

  rw_list_plan_move_away (self, item);
  add_insertion (self, anchor, insertion);
}

void
rw_list_plan_add_value (RwListPlan *self, const RwNode *anchor, const char *key,
                        const RwValue *value)
{
  add_insertion (self, anchor, (Insertion){ .key = key, .value = value });
}

void
rw_list_plan_add_source (RwListPlan *self, const RwNode *anchor, char *source)
{
  add_insertion (self, anchor, (Insertion){ .source = source });
}

/* Removing */

static void
cut (RwListPlan *self, gsize start, gsize end)
{
  start = MAX (start, self->cut_limit);
  if (end > start)
    rw_edit_splice (self->edit, self->document, start, end - start, "", 0);
  self->cut_limit = MAX (end, self->cut_limit);
}

/* Cuts whole lines, and an empty one beside them if that would leave two, or one at either end. */
static void
cut_lines (RwListPlan *self, const RwNode *item, gsize start, gsize end)
{
  const char *text = self->text;
  gsize break_length = start > 1 && text[start - 2] == '\r' ? 2 : MIN (start, 1);
  gsize previous_line = rw_line_find_start (text, start - break_length);
  gboolean empty_before = rw_is_last_on_line (text, previous_line);
  gboolean empty_after = rw_is_last_on_line (text, end);

  if (empty_before && (empty_after || (item->next == NULL && is_spaced (self))))
    start = previous_line;
  else if (empty_after && item == self->container->first && is_spaced (self))
    end = rw_line_find_next (text, end);

  cut (self, start, end);
}

/* @at_front says that no item before this one stays. */
static void
remove_item (RwListPlan *self, const RwNode *item, gboolean at_front)
{
  const char *text = self->text;
  gsize start = item->key_start;
  gsize end = find_end (self, item);
  gboolean starts_line = rw_is_first_on_line (text, start);

  if (get_removal (self, item) == REMOVE_WITH_COMMENTS)
    cut_lines (self, item, find_comments_above (self, item),
               rw_skip_line_break (text, find_line_end (self, item)));
  else if (starts_line && rw_is_last_on_line (text, end))
    cut_lines (self, item, rw_line_find_start (text, start), rw_line_find_next (text, end));
  else if (starts_line || at_front)
    cut (self, start, rw_skip_blanks (text, end));
  else
    cut (self, rw_skip_blanks_back (text, start), end);

  if (item->comma > 0 && !has_adjacent_comma (self, item))
    cut (self, item->comma, item->comma + 1);
}

/* Removes the comma after @item, which has become the last, unless the author ends lists in one.
 * Even then a last comma may not start a line. */
static void
remove_last_comma (RwListPlan *self, const RwNode *item)
{
  if (item->comma > 0
      && !(self->trailing_comma && (item->next == NULL || has_adjacent_comma (self, item))))
    cut (self, item->comma, item->comma + 1);
}

/* Inserting */

/* New items that follow one another, and whether an old item stays after them. */
typedef struct
{
  GPtrArray *insertions;
  const char *indent;
  gboolean followed;
} Batch;

static void
insert (RwListPlan *self, gsize offset, const char *source)
{
  rw_edit_splice (self->edit, self->document, offset, 0, source, -1);
}

/* The batch as whole lines, each ending in a line break. */
static GString *
format_lines (const RwListPlan *self, const Batch *batch)
{
  GString *out = g_string_new (NULL);
  gboolean spaced = is_spaced (self);

  for (guint i = 0; i < batch->insertions->len; i++)
    {
      const Insertion *item = batch->insertions->pdata[i];
      gboolean is_last = i + 1 == batch->insertions->len && !batch->followed;

      if (i > 0 && spaced)
        g_string_append (out, self->style.newline);
      g_string_append_printf (out, "%s%s%s%s%s%s", item->above != NULL ? item->above : "",
                              batch->indent, item->source,
                              !is_last || self->trailing_comma ? self->line_separator : "",
                              item->behind != NULL ? item->behind : "", self->style.newline);
    }

  return out;
}

/* (transfer full): what the container has after a comma, near @model (nullable). */
static char *
dup_spacing (const RwListPlan *self, const RwNode *model)
{
  const RwNode *first = self->container->first;

  if (model != NULL && self->container->last == model
      && rw_is_first_on_line (self->text, model->key_start)
      && (model == first || rw_is_first_on_line (self->text, first->next->key_start)))
    {
      g_autofree char *indent = rw_line_dup_indent (self->text, model->key_start);

      return g_strconcat (self->style.newline, indent, NULL);
    }

  gboolean tight =
      first != NULL && first->next != NULL && first->comma + 1 == first->next->key_start;

  return g_strdup (tight ? "" : " ");
}

/* Inserts the batch within a line: after @anchor, or else before what stands at @offset. Comments
 * go before their item, with the line breaks that they need. */
static void
insert_inline (RwListPlan *self, const Batch *batch, const RwNode *anchor, gsize offset)
{
  g_autofree char *spacing = dup_spacing (self, anchor);
  g_autofree char *separator = g_strconcat (self->dialect->separator, spacing, NULL);
  g_autoptr (GString) out = g_string_new (NULL);

  for (guint i = 0; i < batch->insertions->len; i++)
    {
      const Insertion *item = batch->insertions->pdata[i];

      if (i > 0 || anchor != NULL)
        g_string_append (out, separator);
      if (item->above != NULL)
        g_string_append (out, item->above);
      if (item->behind != NULL && item->behind[rw_skip_blanks (item->behind, 0)] != '\0')
        g_string_append_printf (out, "%s%s", item->behind, self->style.newline);
      g_string_append (out, item->source);
    }

  insert (self, offset,
          g_string_append (out, anchor == NULL && batch->followed ? separator : "")->str);
}

static void
insert_after (RwListPlan *self, const Batch *batch, const RwNode *anchor)
{
  gsize line_end = find_line_end (self, anchor);
  gsize next_line = rw_skip_line_break (self->text, line_end);
  gboolean shares_bracket_line = anchor == self->container->first && anchor->next != NULL
                                 && has_own_lines (self, anchor->next);

  if (line_end > 0 && (shares_bracket_line || rw_is_first_on_line (self->text, anchor->key_start)))
    {
      g_autoptr (GString) lines = format_lines (self, batch);

      if (anchor->comma == 0 && !batch->followed)
        insert (self, anchor->end, self->line_separator);
      if (next_line == line_end)
        insert (self, line_end, self->style.newline);
      if (is_spaced (self))
        g_string_prepend (lines, self->style.newline);
      insert (self, next_line, lines->str);
    }
  else
    {
      insert_inline (self, batch, anchor, anchor->end);
      if (!batch->followed)
        remove_last_comma (self, anchor);
    }

  if (line_end > 0)
    self->cut_limit = MAX (self->cut_limit, next_line);
}

static void
insert_into_empty (RwListPlan *self, const Batch *batch)
{
  const RwNode *container = self->container;
  const Insertion *first = batch->insertions->pdata[0];
  gsize end = container->end - container->closed;
  g_autoptr (GString) lines = format_lines (self, batch);

  if (rw_node_is_bare_file (container))
    {
      rw_splice_lines (self->edit, self->document, end, lines->str, self->style.newline);
    }
  else if (container->closed && rw_is_first_on_line (self->text, end))
    {
      insert (self, rw_line_find_start (self->text, end), lines->str);
    }
  else if (container->parent == NULL || strchr (first->source, '\n') != NULL
           || self->dialect->max_inline == 0)
    {
      g_autofree char *outer = rw_line_dup_indent (self->text, container->start);
      g_autofree char *source = g_strconcat (self->style.newline, lines->str, outer, NULL);

      insert (self, end, source);
    }
  else
    {
      insert_inline (self, batch, NULL, end);
    }
}

static void
insert_at_front (RwListPlan *self, const Batch *batch)
{
  const RwNode *first = self->container->first;

  if (first == NULL)
    {
      insert_into_empty (self, batch);
    }
  else if (rw_is_first_on_line (self->text, first->key_start))
    {
      g_autoptr (GString) lines = format_lines (self, batch);

      if (batch->followed && is_spaced (self))
        g_string_append (lines, self->style.newline);
      self->cut_limit = find_comments_above (self, first);
      insert (self, self->cut_limit, lines->str);
    }
  else
    {
      insert_inline (self, batch, NULL, first->key_start);
    }
}

/* Inserts what goes between @kept (nullable) and the next item that stays. */
static void
insert_batch (RwListPlan *self, const RwNode *kept)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();
  g_autofree char *indent = NULL;
  const RwNode *anchor = kept;

  do
    {
      GArray *insertions = g_hash_table_lookup (self->insertions, anchor);

      if (insertions != NULL && indent == NULL)
        indent = rw_list_plan_dup_indent (self, kept);
      for (guint i = 0; insertions != NULL && i < insertions->len; i++)
        {
          Insertion *item = &g_array_index (insertions, Insertion, i);

          if (item->source == NULL)
            item->source = rw_style_format (&self->style, item->key, item->value, indent);
          g_ptr_array_add (items, item);
        }
      anchor = anchor != NULL ? anchor->next : self->container->first;
    }
  while (anchor != NULL && get_removal (self, anchor) != KEEP);

  Batch batch = { .insertions = items, .indent = indent, .followed = anchor != NULL };

  if (items->len > 0 && kept == NULL)
    insert_at_front (self, &batch);
  else if (items->len > 0)
    insert_after (self, &batch, kept);
  else if (kept != NULL && !batch.followed)
    remove_last_comma (self, kept);
}

void
rw_list_plan_apply (RwListPlan *self, RwEdit *edit)
{
  gboolean at_front = TRUE;

  self->edit = edit;
  insert_batch (self, NULL);
  for (const RwNode *item = self->container->first; item != NULL; item = item->next)
    {
      at_front = at_front && get_removal (self, item) != KEEP;
      if (get_removal (self, item) != KEEP)
        remove_item (self, item, at_front);
      else
        insert_batch (self, item);
    }
}
