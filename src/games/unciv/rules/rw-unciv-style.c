/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rules/rw-unciv-style.h"

#include "games/unciv/rules/rw-unciv-scanner.h"
#include "util/rw-words.h"

/* A list that would make a longer line gets a line for each item. */
#define MAX_INLINE 100
/* How far to look for indentation, so that a file without any is not searched for every value. */
#define MAX_SEARCH 16384

gsize
rw_unciv_find_line_start (const char *text, gsize offset)
{
  while (offset > 0 && !rw_unciv_is_break (text[offset - 1]))
    offset--;

  return offset;
}

gboolean
rw_unciv_starts_line (const char *text, gsize offset)
{
  while (offset > 0 && rw_unciv_is_blank (text[offset - 1]))
    offset--;

  return offset == 0 || rw_unciv_is_break (text[offset - 1]);
}

char *
rw_unciv_dup_indent (const char *text, gsize offset)
{
  const char *earliest = text + offset - MIN (offset, MAX_SEARCH);
  const char *feed = memrchr (earliest, '\n', text + offset - earliest);
  const char *line = feed != NULL ? feed + 1 : earliest;
  const char *carriage = memrchr (line, '\r', text + offset - line);

  if (carriage != NULL)
    line = carriage + 1;
  else if (feed == NULL && earliest > text)
    return g_strdup ("");

  return g_strndup (line, strspn (line, " \t"));
}

static void
take_step (RwUncivStyle *self, const char *blanks)
{
  gsize length = strspn (blanks, " \t");

  if (length > 0 && length < sizeof self->step)
    *(char *) mempcpy (self->step, blanks, length) = '\0';
}

static void
take_step_from_file (RwUncivStyle *self, RwDocument *document)
{
  const char *line = rw_document_get_text (document);
  const char *end = line + MIN (rw_document_get_length (document), MAX_SEARCH);

  for (; (line = memchr (line, '\n', end - line)) != NULL; line++)
    {
      gsize length = strspn (line + 1, " \t");

      if (length > 0 && (line[1 + length] == '{' || line[1 + length] == '"'))
        {
          take_step (self, line + 1);
          return;
        }
    }
}

void
rw_unciv_style_init (RwUncivStyle *self, RwDocument *document, const RwUncivNode *model)
{
  const char *text = rw_document_get_text (document);
  const RwUncivNode *first =
      model != NULL && model->type == RW_UNCIV_NODE_OBJECT ? model->first : NULL;

  *self =
      (RwUncivStyle){ .newline = rw_document_get_newline (document), .step = "\t", .colon = ": " };
  take_step_from_file (self, document);
  if (first == NULL)
    return;

  if (text[first->key_end] == ' ')
    self->colon = " : ";
  else if (first->start == first->key_end + 1)
    self->colon = ":";

  self->bare_names = !first->key_quoted;
  self->padded = first->key_start == model->start + 2;
  self->one_line = !rw_unciv_starts_line (text, model->last->key_start);
  self->no_commas = first->next != NULL;
  for (const RwUncivNode *member = first; member != NULL; member = member->next)
    self->no_commas &= member->comma == 0;

  if (!self->one_line)
    {
      g_autofree char *outer = rw_unciv_dup_indent (text, model->start);
      g_autofree char *inner = rw_unciv_dup_indent (text, model->last->key_start);

      if (g_str_has_prefix (inner, outer))
        take_step (self, inner + strlen (outer));
    }
}

static void
append_quoted (GString *out, const char *text)
{
  static const char specials[] = "\"\\\b\f\n\r\t";
  static const char letters[] = "\"\\bfnrt";

  g_string_append_c (out, '"');

  for (; *text != '\0'; text++)
    {
      const char *special = strchr (specials, *text);

      if (special != NULL)
        g_string_append_printf (out, "\\%c", letters[special - specials]);
      else if ((guchar) *text < ' ')
        g_string_append_printf (out, "\\u%04x", (guint) *text);
      else
        g_string_append_c (out, *text);
    }

  g_string_append_c (out, '"');
}

char *
rw_unciv_quote (const char *text)
{
  GString *out = g_string_new (NULL);

  append_quoted (out, text);
  return g_string_free (out, FALSE);
}

gboolean
rw_unciv_may_be_bare (const char *text)
{
  if (!g_ascii_isalpha (text[0]) || g_str_has_suffix (text, " "))
    return FALSE;

  for (const char *c = text; *c != '\0'; c++)
    if (!g_ascii_isalnum (*c) && strchr (" -'.", *c) == NULL)
      return FALSE;

  return rw_unciv_classify_bare (text) == RW_UNCIV_NODE_STRING;
}

static char *
format_key (const RwUncivStyle *self, const char *key)
{
  g_autofree char *name =
      self->bare_names && rw_unciv_may_be_bare (key) ? g_strdup (key) : rw_unciv_quote (key);

  return g_strconcat (name, self->colon, NULL);
}

/* Puts @parts between @brackets, on one line if @indent is NULL. */
static char *
enclose (const RwUncivStyle *self, const char *brackets, GPtrArray *parts, const char *indent)
{
  GString *out = g_string_new_len (brackets, 1);
  const char *padding = brackets[0] == '{' && self->padded && parts->len > 0 ? " " : "";

  if (parts->len == 0)
    indent = NULL;

  for (guint i = 0; i < parts->len; i++)
    {
      if (i > 0 && (indent == NULL || !self->no_commas))
        g_string_append_c (out, ',');

      if (indent != NULL)
        g_string_append_printf (out, "%s%s%s", self->newline, indent, self->step);
      else
        g_string_append (out, i > 0 ? " " : padding);
      g_string_append (out, parts->pdata[i]);
    }

  if (indent != NULL)
    g_string_append_printf (out, "%s%s", self->newline, indent);
  else
    g_string_append (out, padding);

  g_string_append_c (out, brackets[1]);
  return g_string_free (out, FALSE);
}

/* (element-type utf8): the source of each child, with a record's in the order of its fields. */
static GPtrArray *
format_children (const RwUncivStyle *self, const RwValue *value, const char *indent)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func (g_free);
  gboolean is_record = value->type == RW_VALUE_RECORD;

  for (guint i = 0; i < (is_record ? value->field->n_fields : value->n_children); i++)
    {
      const RwValue *child =
          is_record ? rw_value_get (value, value->field->fields[i]->id) : value->children[i];

      if (child != NULL && value->type == RW_VALUE_LIST)
        g_ptr_array_add (parts, rw_unciv_style_format (self, child, indent));
      else if (child != NULL)
        g_ptr_array_add (parts, rw_unciv_style_format_member (self, child->key, child, indent));
    }

  return parts;
}

static char *
format_container (const RwUncivStyle *self, const RwValue *value, const char *indent)
{
  const char *brackets = value->type == RW_VALUE_LIST ? "[]" : "{}";
  RwUncivStyle flat = *self;

  flat.one_line = TRUE;

  g_autoptr (GPtrArray) flat_parts = format_children (&flat, value, indent);
  g_autofree char *line = enclose (self, brackets, flat_parts, NULL);

  if (self->one_line || strlen (line) <= MAX_INLINE
      || (value->n_children == 1 && !rw_value_is_container (value->children[0])))
    return g_steal_pointer (&line);

  g_autofree char *inner = g_strconcat (indent, self->step, NULL);
  g_autoptr (GPtrArray) parts = format_children (self, value, inner);

  return enclose (self, brackets, parts, indent);
}

char *
rw_unciv_style_format (const RwUncivStyle *self, const RwValue *value, const char *indent)
{
  if (rw_value_is_container (value))
    return format_container (self, value, indent);
  if (value->type == RW_VALUE_BOOLEAN)
    return g_strdup (value->number != 0 ? "true" : "false");
  if (value->type == RW_VALUE_INTEGER || value->type == RW_VALUE_REAL)
    return g_strdup (value->text);

  /* What did not convert is copied as it was typed. */
  if (value->type == RW_VALUE_INVALID
      && (value->text[0] == '[' || value->text[0] == '{'
          || rw_unciv_classify_bare (value->text) != RW_UNCIV_NODE_STRING))
    {
      g_auto (RwUncivParser) parser = { 0 };

      rw_unciv_parser_init (&parser, value->text, strlen (value->text));
      if (rw_unciv_parser_read (&parser) != NULL && parser.faults->len == 0)
        return g_strdup (value->text);
    }

  return rw_unciv_quote (value->text);
}

char *
rw_unciv_style_format_member (const RwUncivStyle *self, const char *key, const RwValue *value,
                              const char *indent)
{
  g_autofree char *name = format_key (self, key);
  g_autofree char *source = rw_unciv_style_format (self, value, indent);

  return g_strconcat (name, source, NULL);
}

char *
rw_unciv_style_format_entity (const RwUncivStyle *self, const RwValue *record,
                              const char *children_key, GPtrArray *children, const char *indent)
{
  g_autofree char *inner = g_strconcat (indent, self->step, NULL);
  g_autoptr (GPtrArray) parts = format_children (self, record, inner);

  if (children != NULL)
    {
      const char *list_indent = self->one_line ? indent : inner;
      g_autofree char *child_indent = g_strconcat (list_indent, self->step, NULL);
      g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);

      for (guint i = 0; i < children->len; i++)
        g_ptr_array_add (items, rw_unciv_style_format_entity (self, children->pdata[i], NULL, NULL,
                                                              child_indent));

      g_autofree char *name = format_key (self, children_key);
      g_autofree char *list = enclose (self, "[]", items, list_indent);

      g_ptr_array_add (parts, g_strconcat (name, list, NULL));
    }

  return enclose (self, "{}", parts, self->one_line ? NULL : indent);
}
