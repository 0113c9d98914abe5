/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changing one value of an entry, in the notation and the columns that the author chose. */

#include "games/ctp2/art/rw-ctp2-library.h"
#include "games/ctp2/rules/rw-ctp2-script.h"
#include "syntax/rw-splice.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* One entry of the script while a value of it changes. */
typedef struct
{
  RwEdit *edit;
  RwEntity *entity;
  RwDocument *document;
  const char *text;
  const char *newline;
  RwSpan span;
  gboolean braced;
  /* Its tokens, less the braces. */
  const RwCtp2Token *values;
  guint n_values;
} Entry;

static void
replace (const Entry *self, RwSpan span, const char *text)
{
  rw_splice_span (self->edit, self->document, span, text);
}

static void
insert (const Entry *self, gsize offset, const char *text)
{
  replace (self, (RwSpan){ offset, offset }, text);
}

/* Where the text before value number @index ends, which may be at the opening brace. */
static gsize
end_before (const Entry *self, guint index)
{
  return index > 0 ? self->values[index - 1].end : self->span.start + self->braced;
}

/* A number keeps its base and its leading zeros, and a column stays aligned at the right. */
static void
keep_number_style (const Entry *self, const RwCtp2Token *token, gint64 number, RwSpan *span,
                   GString *out)
{
  const char *old = self->text + token->start;
  gsize width = token->end - token->start;

  if (!token->is_number)
    return;

  if (token->is_hex && token->number >= 0 && number >= 0 && *old != '+')
    {
      int prefix = *old == '$' ? 1 : 2;

      g_string_printf (out, "%.*s%0*X", prefix, old, (int) width - prefix, (guint) number);
    }
  else if (*old == '0' && width > 1 && number >= 0)
    g_string_printf (out, "%0*u", (int) width, (guint) number);

  if (span->start < 2 || old[-1] != ' ' || old[-2] != ' ')
    return;
  while (out->len < width)
    g_string_prepend_c (out, ' ');
  while (span->end - span->start < out->len && span->start >= 2
         && self->text[span->start - 2] == ' ')
    span->start--;
}

static void
write_token (const Entry *self, guint index, const RwField *field, const RwValue *old,
             const RwValue *value)
{
  const RwCtp2Token *token = &self->values[index];
  RwSpan span = { token->start, token->end };
  g_autoptr (GString) text = g_string_new (NULL);

  if (rw_value_equal (old, value))
    return;

  rw_ctp2_format_token (text, field, value);
  if (value->type == RW_VALUE_INTEGER && field->type != RW_FIELD_FLAGS)
    keep_number_style (self, token, (gint64) value->number, &span, text);
  replace (self, span, text->str);
}

/* Writes the tokens of @value from number @index on, over those that exist and into @missing for
 * the rest. */
static void
write_tokens (const Entry *self, guint index, const RwField *field, const RwValue *value,
              gboolean overwrite, GString *missing)
{
  const RwValue *old = rw_entity_get_value (self->entity, field->id);
  gboolean cells = field->type == RW_FIELD_CUSTOM;

  for (guint i = 0; i < (cells ? value->n_children : 1); i++)
    {
      const RwField *token_field = cells ? field->item : field;
      const RwValue *token = cells ? value->children[i] : value;

      if (index + i >= self->n_values)
        rw_ctp2_format_token (g_string_append_c (missing, ' '), token_field, token);
      else if (overwrite)
        write_token (self, index + i, token_field, cells && old != NULL ? old->children[i] : old,
                     token);
    }
}

static gboolean
remove_token (const Entry *self, guint index, const RwField *field, GError **error)
{
  const RwField *record = rw_entity_get_kind (self->entity)->record;
  const RwField *next =
      field->index + 1 < record->n_fields ? record->fields[field->index + 1] : NULL;

  if (next != NULL && !rw_ctp2_is_note (next)
      && rw_entity_get_value (self->entity, next->id) != NULL)
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("The script can give “%s” only after “%s”, so leave that out first"),
                    next->label, field->label);

  if (index < self->n_values)
    {
      RwSpan token = { self->values[index].start, self->values[index].end };

      replace (self,
               self->values[index].starts_line ? rw_ctp2_widen_to_lines (self->text, token, FALSE)
                                               : (RwSpan){ end_before (self, index), token.end },
               "");
    }
  return TRUE;
}

static gboolean
write_field (const Entry *self, const RwField *field, const RwValue *value, GError **error)
{
  const RwField *record = rw_entity_get_kind (self->entity)->record;
  const RwValue *script = rw_ctp2_get_script (rw_edit_get_mod (self->edit));
  g_autoptr (GString) missing = g_string_new (NULL);
  guint index = 0;

  for (guint i = 0; i <= field->index; i++)
    {
      const RwField *member = record->fields[i];
      g_autoptr (RwValue) placeholder = rw_ctp2_new_placeholder (member, script);

      if (member == field && value == NULL && field->optional)
        return remove_token (self, index, field, error);
      if (member != field && member->type == RW_FIELD_TEXT
          && rw_entity_get_value (self->entity, member->id) == NULL)
        continue;

      write_tokens (self, index, member, member == field && value != NULL ? value : placeholder,
                    member == field, missing);
      index += member->type == RW_FIELD_CUSTOM ? RW_CTP2_N_CELLS : 1;
    }

  if (missing->len > 0)
    insert (self, end_before (self, self->n_values), missing->str);
  return TRUE;
}

static void
write_note (const Entry *self, const RwField *field, const RwValue *value)
{
  g_autoptr (GString) text = g_string_new (NULL);
  RwSpan line, old;

  /* The script's own notes may stand above its folder, or above its key colours. */
  gboolean found =
      rw_ctp2_find_note (self->text, self->span.start, field->id, &line, &old)
      || rw_ctp2_find_note (self->text, rw_line_find_start (self->text, self->span.end), field->id,
                            &line, &old);

  if (!found)
    line.start = line.end = rw_ctp2_widen_to_lines (self->text, self->span, FALSE).start;
  if (!rw_is_line_start (self->text, line.start))
    g_string_append (text, self->newline);

  if (value != NULL)
    rw_ctp2_format_note (text, field, value, self->newline);
  replace (self, line, value != NULL ? text->str : "");
}

static void
write_folder (const Entry *self, const RwField *field, const RwValue *value)
{
  const RwValue *old = rw_entity_get_value (self->entity, field->id);
  g_autoptr (GString) text = g_string_new (NULL);

  if (value != NULL)
    rw_ctp2_format_token (text, field, value);

  if (old != NULL && value != NULL)
    write_token (self, 0, field, old, value);
  else if (old != NULL)
    replace (self,
             rw_ctp2_widen_to_lines (self->text,
                                     (RwSpan){ self->values[0].start, self->values[0].end }, FALSE),
             "");
  else if (value != NULL)
    insert (self, rw_line_find_start (self->text, self->span.start),
            g_string_append (text, self->newline)->str);
}

static void
write_step (const Entry *self, guint index, const RwValue *old, const RwValue *step)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (self->braced)
    for (guint i = 0; i < old->n_children; i++)
      {
        const RwField *field = old->children[i]->field;
        const RwValue *value = rw_value_get (step, field->id);

        if (value != NULL)
          write_token (self, 3 * index + field->index, field, old->children[i], value);
      }
  else if (!rw_value_equal (old, step))
    {
      rw_ctp2_format_packed_step (text, step);
      replace (self, (RwSpan){ self->values[1 + index].start, self->values[1 + index].end },
               text->str);
    }
}

/* Puts the steps of @steps that lie between its @n_head first and @n_tail last ones in the place of
 * the tokens from number @first up to @end. */
static void
exchange_steps (const Entry *self, guint first, guint end, const RwValue *steps, guint n_head,
                guint n_tail)
{
  gsize before = end_before (self, first);
  gsize next = first < self->n_values ? self->values[first].start : self->span.end - 1;
  gsize after = end < self->n_values ? self->values[end].start : self->span.end - 1;
  gsize last = end_before (self, end);
  gboolean own_lines = self->braced && rw_line_find_end (self->text, before) < next
                       && rw_line_find_end (self->text, last) < after;
  g_autofree char *next_line = g_strconcat (self->newline, "  ", NULL);
  RwListFormat format = {
    .before = own_lines ? "  " : " ",
    .between = own_lines ? next_line : " ",
    .after = own_lines ? self->newline : "",
    .empty = "",
    .append = self->braced ? rw_ctp2_format_step : rw_ctp2_format_packed_step,
  };
  RwSpan span = { before, last };

  if (own_lines)
    {
      span.start = rw_line_find_start (self->text, next);
      span.end = end > first ? rw_line_find_next (self->text, last) : span.start;
    }
  rw_splice_items (self->edit, self->document, span, steps, n_head, n_tail, &format);
}

static void
write_steps (const Entry *self, const RwField *field, const RwValue *value)
{
  const RwValue *old = rw_entity_get_value (self->entity, field->id);
  g_autoptr (RwValue) none = rw_value_new_container (field);
  const RwValue *steps = value != NULL ? value : none;
  guint n_head = 0, n_tail = 0;

  if (old->n_children == steps->n_children)
    {
      for (guint i = 0; i < steps->n_children; i++)
        write_step (self, i, old->children[i], steps->children[i]);
      return;
    }

  rw_value_diff_lists (old, steps, &n_head, &n_tail);
  if (self->braced)
    exchange_steps (self, 3 * n_head, 3 * (old->n_children - n_tail), steps, n_head, n_tail);
  else
    {
      g_autoptr (RwValue) count = rw_value_new_integer (steps->n_children);

      write_token (self, 0, field, NULL, count);
      exchange_steps (self, 1 + n_head, self->n_values - n_tail, steps, n_head, n_tail);
    }
}

gboolean
rw_ctp2_write_value (RwEdit *edit, RwEntity *entity, const RwField *field, const RwValue *value,
                     GError **error)
{
  RwDocument *document = rw_entity_get_document (entity);
  Entry self = {
    .edit = edit,
    .entity = entity,
    .document = document,
    .text = rw_document_get_text (document),
    .newline = rw_document_get_newline (document),
    .span = rw_entity_get_span (entity, rw_entity_get_record (entity)),
  };
  g_autoptr (GArray) tokens = rw_ctp2_tokenize (self.text, self.span.start, self.span.end);

  if (value != NULL && value->type == RW_VALUE_TEXT && strpbrk (value->text, "\"\r\n") != NULL)
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("A name in the script cannot hold a double quote or a line break"));

  self.braced = self.text[self.span.start] == '{';
  self.values = &g_array_index (tokens, RwCtp2Token, self.braced);
  self.n_values =
      tokens->len - self.braced
      - (g_array_index (tokens, RwCtp2Token, tokens->len - 1).type == RW_CTP2_TOKEN_CLOSE);

  /* Cut-outs that look as if TileEdit's export had reversed them are read in reverse. Where the
   * author sets such ones on purpose, a note says that they are exact. */
  if (field->type == RW_FIELD_FLAGS && value != NULL
      && rw_ctp2_tile_looks_reversed (entity, (guint) value->number))
    {
      g_autoptr (RwValue) yes = rw_value_new_boolean (TRUE);

      write_note (&self, rw_field_find (rw_entity_get_kind (entity)->record, "exact-cut-outs"),
                  yes);
    }

  if (rw_ctp2_is_note (field))
    write_note (&self, field, value);
  else if (field->type == RW_FIELD_TEXT)
    write_folder (&self, field, value);
  else if (field->type == RW_FIELD_LIST)
    write_steps (&self, field, value);
  else
    return write_field (&self, field, value, error);
  return TRUE;
}
