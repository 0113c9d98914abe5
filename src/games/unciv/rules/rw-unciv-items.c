/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rules/rw-unciv-items.h"

#include "games/unciv/rules/rw-unciv-scanner.h"

/* An item that stays, or else new text with any comments above and behind it. */
typedef struct
{
  const RwUncivNode *kept;
  char *source;
  char *above;
  char *behind;
} Item;

struct _RwUncivItems
{
  RwDocument *document;
  const char *text;
  const RwUncivNode *container;
  RwUncivStyle style;
  GArray *items;
  GHashTable *kept;
  GHashTable *moved;
  const RwUncivNode *last_kept;
  char *indent;
  /* Whether every item has its lines to itself. */
  gboolean lined;
  gboolean no_commas;
  gboolean trailing_comma;
  RwEdit *edit;
  gsize removed_to;
};

/* Layout */

static gsize
skip_blanks (const char *text, gsize at)
{
  return at + strspn (text + at, " \t");
}

static gsize
skip_break (const char *text, gsize at)
{
  return at + (text[at] == '\r' && text[at + 1] == '\n' ? 2 : rw_unciv_is_break (text[at]));
}

static gboolean
has_comma_at_hand (const char *text, const RwUncivNode *item)
{
  return item->comma > 0 && item->comma == skip_blanks (text, item->end);
}

/* Where an item ends, with its comma if nothing parts them. */
static gsize
find_end (const char *text, const RwUncivNode *item)
{
  return has_comma_at_hand (text, item) ? item->comma + 1 : item->end;
}

/* Where the line of @item ends if only its comma and comments follow it there, or else 0. */
static gsize
find_line_end (const char *text, const RwUncivNode *item)
{
  gsize at = skip_blanks (text, find_end (text, item));

  if (item->comma > 0 && !has_comma_at_hand (text, item))
    return 0;

  while (text[at] == '/' && text[at + 1] == '*')
    {
      const char *close = strstr (text + at + 2, "*/");

      if (close == NULL || text + at + strcspn (text + at, "\r\n") < close)
        return 0;
      at = skip_blanks (text, (gsize) (close + 2 - text));
    }

  if (text[at] == '/' && text[at + 1] == '/')
    {
      at += strcspn (text + at, "\n");
      at -= text[at - 1] == '\r';
    }

  return rw_unciv_is_break (text[at]) ? at : 0;
}

static gboolean
has_own_lines (const char *text, const RwUncivNode *item)
{
  return rw_unciv_starts_line (text, item->key_start) && find_line_end (text, item) > 0;
}

static gsize
find_end_before (const RwUncivNode *item)
{
  const RwUncivNode *previous = item->parent->first;

  if (previous == item)
    return item->parent->start;

  while (previous->next != item)
    previous = previous->next;
  return MAX (previous->end, previous->comma);
}

/* Where the comments start that stand right above @item, with no empty line between. */
static gsize
find_comments_above (const char *text, const RwUncivNode *item)
{
  gsize at = find_end_before (item);
  gsize top = 0;
  guint n_breaks = 0;

  while (at < item->key_start)
    {
      if (text[at] == '/' && (text[at + 1] == '/' || text[at + 1] == '*'))
        {
          const char *close = text[at + 1] == '*' ? strstr (text + at + 2, "*/") : NULL;

          if (top == 0 && rw_unciv_starts_line (text, at))
            top = at;
          at = close != NULL ? (gsize) (close + 2 - text) : at + strcspn (text + at, "\n");
          n_breaks = 0;
        }
      else if (text[at++] == '\n' && ++n_breaks > 1)
        {
          top = 0;
        }
    }

  return rw_unciv_find_line_start (text, top > 0 ? top : item->key_start);
}

/* Whether an empty line parts the first two items. */
static gboolean
is_spaced (const RwUncivItems *self)
{
  const RwUncivNode *first = self->container->first;

  if (first == NULL || first->next == NULL || first->type != RW_UNCIV_NODE_OBJECT
      || first->key != NULL)
    return FALSE;

  gsize at = find_line_end (self->text, first);
  gsize next_line = skip_blanks (self->text, skip_break (self->text, at));

  return at > 0 && rw_unciv_is_break (self->text[next_line])
         && skip_blanks (self->text, skip_break (self->text, next_line)) == first->next->start;
}

/* The plan */

static void
clear_item (gpointer data)
{
  Item *item = data;

  g_free (item->source);
  g_free (item->above);
  g_free (item->behind);
}

RwUncivItems *
rw_unciv_items_new (RwDocument *document, const RwUncivNode *container)
{
  RwUncivItems *self = g_new0 (RwUncivItems, 1);

  self->document = document;
  self->text = rw_document_get_text (document);
  self->container = container;
  self->items = g_array_new (FALSE, FALSE, sizeof (Item));
  self->kept = g_hash_table_new (NULL, NULL);
  self->moved = g_hash_table_new (NULL, NULL);
  g_array_set_clear_func (self->items, clear_item);
  rw_unciv_style_init (&self->style, document, NULL);

  self->lined = TRUE;
  self->no_commas = container->first != container->last;
  self->trailing_comma = container->last != NULL && container->last->comma > 0;
  for (const RwUncivNode *item = container->first; item != NULL; item = item->next)
    {
      self->lined = self->lined && has_own_lines (self->text, item);
      self->no_commas = self->no_commas && item->comma == 0;
    }

  return self;
}

void
rw_unciv_items_free (RwUncivItems *self)
{
  g_array_unref (self->items);
  g_hash_table_unref (self->kept);
  g_hash_table_unref (self->moved);
  g_free (self->indent);
  g_free (self);
}

/* The indentation of an item that follows @anchor, or that comes first for NULL. */
static char *
dup_indent_after (const RwUncivItems *self, const RwUncivNode *anchor)
{
  const RwUncivNode *model = anchor != NULL ? anchor : self->container->first;

  /* The first item may share the line of the bracket. */
  if (model != NULL && model == self->container->first && model->next != NULL
      && !rw_unciv_starts_line (self->text, model->key_start))
    model = model->next;
  if (model != NULL)
    return rw_unciv_dup_indent (self->text, model->key_start);

  g_autofree char *outer = rw_unciv_dup_indent (self->text, self->container->start);

  return g_strconcat (outer, self->style.step, NULL);
}

const char *
rw_unciv_items_get_indent (RwUncivItems *self)
{
  g_free (self->indent);
  self->indent = dup_indent_after (self, self->last_kept);
  return self->indent;
}

void
rw_unciv_items_keep (RwUncivItems *self, const RwUncivNode *item)
{
  Item entry = { .kept = item };

  g_array_append_val (self->items, entry);
  g_hash_table_add (self->kept, (gpointer) item);
  self->last_kept = item;
}

void
rw_unciv_items_give_away (RwUncivItems *self, const RwUncivNode *item)
{
  if (has_own_lines (self->text, item))
    g_hash_table_add (self->moved, (gpointer) item);
}

void
rw_unciv_items_bring (RwUncivItems *self, const RwUncivNode *item)
{
  const char *text = self->text;
  Item entry = { .source = g_strndup (text + item->key_start, item->end - item->key_start) };

  if (has_own_lines (text, item))
    {
      gsize top = find_comments_above (text, item);
      gsize end = find_end (text, item);

      entry.above = g_strndup (text + top, rw_unciv_find_line_start (text, item->key_start) - top);
      entry.behind = g_strndup (text + end, find_line_end (text, item) - end);
      g_hash_table_add (self->moved, (gpointer) item);
    }

  g_array_append_val (self->items, entry);
}

void
rw_unciv_items_add (RwUncivItems *self, char *source)
{
  Item entry = { .source = source };

  g_array_append_val (self->items, entry);
}

/* Removing */

static void
cut (RwUncivItems *self, gsize start, gsize end)
{
  start = MAX (start, self->removed_to);
  if (end > start)
    rw_edit_splice (self->edit, self->document, start, end - start, "", 0);
  self->removed_to = MAX (end, self->removed_to);
}

static void
insert (RwUncivItems *self, gsize offset, const char *source)
{
  rw_edit_splice (self->edit, self->document, offset, 0, source, -1);
}

/* Cuts whole lines, and an empty one beside them if that would leave two, or one at the end. */
static void
cut_lines (RwUncivItems *self, const RwUncivNode *item, gsize start, gsize end)
{
  const char *text = self->text;
  gsize previous_line =
      rw_unciv_find_line_start (text, start - (start > 1 && text[start - 2] == '\r' ? 2 : 1));
  gboolean empty_before = rw_unciv_is_break (text[skip_blanks (text, previous_line)]);
  gboolean empty_after = rw_unciv_is_break (text[skip_blanks (text, end)]);

  if (empty_before && (empty_after || (item->next == NULL && is_spaced (self))))
    start = previous_line;
  else if (empty_after && item == self->container->first && is_spaced (self))
    end = skip_break (text, skip_blanks (text, end));

  cut (self, start, end);
}

static void
remove_item (RwUncivItems *self, const RwUncivNode *item, gboolean at_front)
{
  const char *text = self->text;
  gsize start = item->key_start;
  gsize end = find_end (text, item);
  gsize next = skip_blanks (text, end);
  gboolean starts_line = rw_unciv_starts_line (text, start);

  if (g_hash_table_contains (self->moved, item))
    {
      cut_lines (self, item, find_comments_above (text, item),
                 skip_break (text, find_line_end (text, item)));
    }
  else if (starts_line && rw_unciv_is_break (text[next]))
    {
      cut_lines (self, item, rw_unciv_find_line_start (text, start), skip_break (text, next));
    }
  else if (starts_line || at_front)
    {
      cut (self, start, next);
    }
  else
    {
      while (rw_unciv_is_blank (text[start - 1]))
        start--;
      cut (self, start, end);
    }

  if (item->comma > 0 && !has_comma_at_hand (text, item))
    cut (self, item->comma, item->comma + 1);
}

/* Whether the comma after @item must go once nothing follows. The game takes no last comma that
 * starts a line. */
static gboolean
has_needless_comma (const RwUncivItems *self, const RwUncivNode *item)
{
  return item->comma > 0
         && !(self->trailing_comma && (item->next == NULL || has_comma_at_hand (self->text, item)));
}

/* Inserting */

/* New items that follow one another, and whether an item that stays comes after them. */
typedef struct
{
  const Item *items;
  guint length;
  gboolean followed;
} Run;

/* The run as whole lines, each ending in a line break. */
static GString *
format_lines (const RwUncivItems *self, Run run, const char *indent, gboolean last_comma)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < run.length; i++)
    {
      const Item *item = &run.items[i];
      gboolean comma = i + 1 < run.length ? !self->no_commas : last_comma;

      if (i > 0 && is_spaced (self))
        g_string_append (out, self->style.newline);
      g_string_append_printf (out, "%s%s%s%s%s%s", item->above != NULL ? item->above : "", indent,
                              item->source, comma ? "," : "",
                              item->behind != NULL ? item->behind : "", self->style.newline);
    }

  return out;
}

/* Adds an item within a line. Its comments keep the line breaks that they need. */
static void
append_inline (const RwUncivItems *self, GString *out, const Item *item)
{
  const char *comments[] = { item->above, item->behind };

  for (gsize i = 0; i < G_N_ELEMENTS (comments); i++)
    if (comments[i] != NULL && strchr (comments[i], '/') != NULL)
      g_string_append_printf (out, "%s%s", comments[i], i > 0 ? self->style.newline : "");

  g_string_append (out, item->source);
}

/* (transfer full): what the container has after a comma, near @model. */
static char *
dup_spacing (const RwUncivItems *self, const RwUncivNode *model)
{
  const RwUncivNode *first = self->container->first;

  if (model != NULL && self->container->last == model
      && rw_unciv_starts_line (self->text, model->key_start)
      && (model == first || rw_unciv_starts_line (self->text, first->next->key_start)))
    {
      g_autofree char *indent = rw_unciv_dup_indent (self->text, model->key_start);

      return g_strconcat (self->style.newline, indent, NULL);
    }

  return g_strdup (
      first != NULL && first->next != NULL && first->comma + 1 == first->next->key_start ? ""
                                                                                         : " ");
}

static void
insert_after (RwUncivItems *self, const RwUncivNode *anchor, Run run)
{
  const char *text = self->text;
  gsize line_end = find_line_end (text, anchor);
  gboolean leads = anchor == self->container->first && anchor->next != NULL
                   && has_own_lines (text, anchor->next);

  if (line_end > 0 && (leads || rw_unciv_starts_line (text, anchor->key_start)))
    {
      g_autofree char *indent = dup_indent_after (self, anchor);
      g_autoptr (GString) lines =
          format_lines (self, run, indent, run.followed ? !self->no_commas : self->trailing_comma);

      if (anchor->comma == 0 && !self->no_commas && !run.followed)
        insert (self, anchor->end, ",");
      if (is_spaced (self))
        g_string_prepend (lines, self->style.newline);
      insert (self, skip_break (text, line_end), lines->str);
      return;
    }

  g_autofree char *spacing = dup_spacing (self, anchor);
  g_autoptr (GString) out = g_string_new (NULL);

  for (guint i = 0; i < run.length; i++)
    {
      g_string_append_printf (out, ",%s", spacing);
      append_inline (self, out, &run.items[i]);
    }

  insert (self, anchor->end, out->str);
  if (!run.followed && has_needless_comma (self, anchor))
    cut (self, anchor->comma, anchor->comma + 1);
}

static void
insert_inline_at (RwUncivItems *self, gsize offset, Run run)
{
  g_autofree char *spacing = dup_spacing (self, NULL);
  g_autoptr (GString) out = g_string_new (NULL);

  for (guint i = 0; i < run.length; i++)
    {
      append_inline (self, out, &run.items[i]);
      if (i + 1 < run.length || run.followed)
        g_string_append_printf (out, ",%s", spacing);
    }

  insert (self, offset, out->str);
}

static void
insert_into_empty (RwUncivItems *self, Run run)
{
  const RwUncivNode *container = self->container;
  gsize closer = container->end - 1;
  g_autofree char *indent = dup_indent_after (self, NULL);
  g_autoptr (GString) lines = format_lines (self, run, indent, FALSE);

  if (container->closed && rw_unciv_starts_line (self->text, closer))
    {
      insert (self, rw_unciv_find_line_start (self->text, closer), lines->str);
    }
  else if (container->parent == NULL || strchr (run.items[0].source, '\n') != NULL)
    {
      g_autofree char *outer = rw_unciv_dup_indent (self->text, container->start);
      g_autofree char *source = g_strconcat (self->style.newline, lines->str, outer, NULL);

      insert (self, container->closed ? closer : container->end, source);
    }
  else
    {
      insert_inline_at (self, container->closed ? closer : container->end, run);
    }
}

static void
insert_at_front (RwUncivItems *self, Run run)
{
  const RwUncivNode *first = self->container->first;

  if (first == NULL)
    {
      insert_into_empty (self, run);
    }
  else if (rw_unciv_starts_line (self->text, first->key_start))
    {
      g_autofree char *indent = dup_indent_after (self, NULL);
      g_autoptr (GString) lines =
          format_lines (self, run, indent, run.followed ? !self->no_commas : self->trailing_comma);

      if (run.followed && is_spaced (self))
        g_string_append (lines, self->style.newline);
      self->removed_to = find_comments_above (self->text, first);
      insert (self, self->removed_to, lines->str);
    }
  else
    {
      insert_inline_at (self, first->key_start, run);
    }
}

/* The new items from number @index on. */
static Run
find_run (const RwUncivItems *self, guint index)
{
  const Item *items = (const Item *) (gconstpointer) self->items->data;
  guint end = index;

  while (end < self->items->len && items[end].kept == NULL)
    end++;

  return (Run){ end > index ? items + index : NULL, end - index, end < self->items->len };
}

void
rw_unciv_items_apply (RwUncivItems *self, RwEdit *edit)
{
  Run run = find_run (self, 0);
  guint index = run.length;
  gboolean at_front = TRUE;

  self->edit = edit;
  if (run.length > 0)
    insert_at_front (self, run);

  for (const RwUncivNode *item = self->container->first; item != NULL; item = item->next)
    {
      if (!g_hash_table_contains (self->kept, item))
        {
          remove_item (self, item, at_front);
          continue;
        }

      at_front = FALSE;
      run = find_run (self, index + 1);
      index += 1 + run.length;

      if (run.length > 0)
        insert_after (self, item, run);
      else if (!run.followed && has_needless_comma (self, item))
        cut (self, item->comma, item->comma + 1);

      /* What is removed next must not reach back over what was inserted. */
      if (run.length > 0 && find_line_end (self->text, item) > 0)
        self->removed_to =
            MAX (self->removed_to, skip_break (self->text, find_line_end (self->text, item)));
    }
}

void
rw_unciv_remove_item (RwEdit *edit, RwDocument *document, const RwUncivNode *item)
{
  g_autoptr (RwUncivItems) items = rw_unciv_items_new (document, item->parent);

  for (const RwUncivNode *other = item->parent->first; other != NULL; other = other->next)
    if (other != item)
      rw_unciv_items_keep (items, other);

  rw_unciv_items_apply (items, edit);
}
