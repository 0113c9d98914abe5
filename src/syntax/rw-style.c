/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/rw-style.h"

#include "syntax/rw-line.h"
#include "syntax/rw-parser.h"
#include <string.h>

/* How far into a file to look for its indentation. */
#define MAX_SEARCH 16384

/* Learning the style */

static void
set_step (RwStyle *self, const char *blanks)
{
  gsize length = strspn (blanks, " \t");

  if (length > 0 && length < sizeof self->step)
    *(char *) mempcpy (self->step, blanks, length) = '\0';
}

/* Takes the indentation of the first indented line that starts a record or a member. */
static void
learn_step (RwStyle *self, RwDocument *document)
{
  const char *line = rw_document_get_text (document);
  const char *end = line + MIN (rw_document_get_length (document), MAX_SEARCH);

  for (; (line = memchr (line, '\n', end - line)) != NULL; line++)
    {
      char first = line[rw_skip_blanks (line, 1)];

      if (rw_is_blank (line[1])
          && (first == '{'
              || (self->dialect->prefers_quotes ? first == '"' : g_ascii_isalpha (first))))
        {
          set_step (self, line + 1);
          return;
        }
    }
}

static void
set_joiner (RwStyle *self, gboolean space_before, gboolean space_after)
{
  const char *mark = self->dialect->joiner;

  g_snprintf (self->joiner, sizeof self->joiner, "%s%s%s", space_before && *mark != '\0' ? " " : "",
              mark, space_after || *mark == '\0' ? " " : "");
}

void
rw_style_init (RwStyle *self, const RwDialect *dialect, RwDocument *document, const RwNode *model)
{
  const char *text = rw_document_get_text (document);
  const RwNode *first = model != NULL && model->type == RW_NODE_OBJECT ? model->first : NULL;

  *self = (RwStyle){
    .dialect = dialect,
    .newline = rw_document_get_newline (document),
    .step = "\t",
    .bare_names = !dialect->prefers_quotes,
  };
  set_joiner (self, FALSE, TRUE);
  learn_step (self, document);
  if (first == NULL)
    return;

  gboolean space_before = text[first->key_end] == ' ';

  set_joiner (self, space_before, space_before || first->start != first->key_end + 1);
  self->bare_names = !first->key_quoted;
  self->padded = first->key_start == model->start + 2;
  self->one_line = !rw_is_first_on_line (text, model->last->key_start);
  self->no_commas = first->next != NULL;
  for (const RwNode *member = first; member != NULL; member = member->next)
    self->no_commas &= member->comma == 0;

  if (!self->one_line)
    {
      g_autofree char *outer = rw_line_dup_indent (text, model->start);
      g_autofree char *inner = rw_line_dup_indent (text, model->last->key_start);

      if (g_str_has_prefix (inner, outer))
        set_step (self, inner + strlen (outer));
    }
}

/* Writing in it */

static gboolean
is_flag (const RwStyle *self, const RwValue *value)
{
  return value->type == RW_VALUE_BOOLEAN && *self->dialect->joiner == '\0';
}

gboolean
rw_style_omits (const RwStyle *self, const RwValue *value)
{
  return value == NULL || (is_flag (self, value) && value->number == 0);
}

/* Puts @parts between @brackets, on one line if @indent is NULL. */
static char *
enclose (const RwStyle *self, const char *brackets, GPtrArray *parts, const char *indent)
{
  GString *out = g_string_new_len (brackets, 1);
  gboolean padded = brackets[0] == '{' && self->padded && parts->len > 0;

  if (parts->len == 0)
    indent = NULL;

  for (guint i = 0; i < parts->len; i++)
    {
      if (i > 0 && (indent == NULL || !self->no_commas))
        g_string_append (out, self->dialect->separator);

      if (indent != NULL)
        g_string_append_printf (out, "%s%s%s", self->newline, indent, self->step);
      else if (i > 0 || padded)
        g_string_append_c (out, ' ');
      g_string_append (out, parts->pdata[i]);
    }

  if (indent != NULL)
    g_string_append_printf (out, "%s%s", self->newline, indent);
  else if (padded)
    g_string_append_c (out, ' ');

  return g_string_free (g_string_append_c (out, brackets[1]), FALSE);
}

/* (element-type utf8): the source of each child but that of the field @except (nullable). Those of
 * a record come in the order of its fields. */
static GPtrArray *
format_children (const RwStyle *self, const RwValue *value, const RwField *except,
                 const char *indent)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func (g_free);
  gboolean is_record = value->type == RW_VALUE_RECORD;

  for (guint i = 0; i < (is_record ? value->field->n_fields : value->n_children); i++)
    {
      const RwValue *child =
          is_record ? rw_value_get (value, value->field->fields[i]->id) : value->children[i];

      if (rw_style_omits (self, child) || (is_record && value->field->fields[i] == except))
        continue;

      if (child->type == RW_VALUE_LIST && self->dialect->list_brackets == NULL)
        for (guint j = 0; j < child->n_children; j++)
          g_ptr_array_add (parts, rw_style_format (self, child->key, child->children[j], indent));
      else
        g_ptr_array_add (parts, rw_style_format (self, child->key, child, indent));
    }

  return parts;
}

static char *
format_container (const RwStyle *self, const RwValue *value, const char *indent)
{
  const RwDialect *dialect = self->dialect;
  const char *brackets = value->type == RW_VALUE_LIST ? dialect->list_brackets : "{}";
  gboolean one_scalar = value->n_children == 1 && !rw_value_is_container (value->children[0]);
  RwStyle flat = *self;

  flat.one_line = TRUE;

  g_autoptr (GPtrArray) flat_parts = format_children (&flat, value, NULL, indent);
  g_autofree char *line = enclose (self, brackets, flat_parts, NULL);

  if (self->one_line || strlen (line) <= dialect->max_inline
      || (one_scalar && dialect->max_inline > 0))
    return g_steal_pointer (&line);

  g_autofree char *inner = g_strconcat (indent, self->step, NULL);
  g_autoptr (GPtrArray) parts = format_children (self, value, NULL, inner);

  return enclose (self, brackets, parts, indent);
}

/* Whether the text of a value that did not convert can be written again as it was typed. */
static gboolean
is_valid_source (const RwDialect *dialect, const char *text)
{
  g_auto (RwParser) parser = { 0 };

  if (*text != '{' && (dialect->list_brackets == NULL || *text != dialect->list_brackets[0]))
    return rw_classify_bare_word (text) != RW_NODE_STRING;

  rw_parser_init (&parser, dialect, text, strlen (text));
  return rw_parser_read (&parser) != NULL && parser.faults->len == 0;
}

static char *
format_value (const RwStyle *self, const RwValue *value, const char *indent)
{
  if (rw_value_is_container (value))
    return format_container (self, value, indent);
  if (value->type == RW_VALUE_INVALID ? is_valid_source (self->dialect, value->text)
                                      : value->type != RW_VALUE_TEXT)
    return g_strdup (value->text);

  if (self->dialect->format_text != NULL)
    return self->dialect->format_text (value, self->newline);
  return rw_dialect_format_word (self->dialect, value->text,
                                 !self->dialect->prefers_quotes
                                     && value->field->type != RW_FIELD_TEXT);
}

char *
rw_style_format (const RwStyle *self, const char *key, const RwValue *value, const char *indent)
{
  if (key == NULL)
    return format_value (self, value, indent);

  g_autofree char *name = rw_dialect_format_word (self->dialect, key, self->bare_names);

  if (is_flag (self, value))
    return g_steal_pointer (&name);

  g_autofree char *source = format_value (self, value, indent);
  const char *joiner = self->dialect->choice_joiner;
  gboolean is_listed_choice = joiner != NULL && value->key == NULL && value->parent != NULL
                              && value->field->type == RW_FIELD_CHOICE;

  return g_strconcat (name, is_listed_choice ? joiner : "", self->joiner, source, NULL);
}

char *
rw_style_format_record (const RwStyle *self, const RwKind *kind, const RwValue *record,
                        const char *children_key, GPtrArray *children, const char *indent)
{
  const RwDialect *dialect = self->dialect;
  const RwField *heading = dialect->name_key == NULL ? kind->key : NULL;
  g_autofree char *inner = g_strconcat (indent, self->step, NULL);
  g_autoptr (GPtrArray) parts = format_children (self, record, heading, inner);

  if (children != NULL)
    {
      const char *list_indent = self->one_line ? indent : inner;
      g_autofree char *child_indent = g_strconcat (list_indent, self->step, NULL);
      g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);

      for (guint i = 0; i < children->len; i++)
        g_ptr_array_add (items, rw_style_format_record (self, kind, children->pdata[i], NULL, NULL,
                                                        child_indent));

      g_autofree char *name = rw_dialect_format_word (dialect, children_key, self->bare_names);
      g_autofree char *list = enclose (self, dialect->list_brackets, items, list_indent);

      g_ptr_array_add (parts, g_strconcat (name, self->joiner, list, NULL));
    }

  g_autofree char *block = enclose (self, "{}", parts, self->one_line ? NULL : indent);
  const char *name = heading != NULL ? rw_value_get_text (record, heading->id) : NULL;

  return name != NULL ? g_strjoin (" ", name, block, NULL) : g_steal_pointer (&block);
}
