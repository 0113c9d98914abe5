/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Values and whole entries as the text of a script. */

#include "games/ctp2/rules/rw-ctp2-script.h"

#define COLUMN_WIDTH 6

gboolean
rw_ctp2_is_note (const RwField *field)
{
  return rw_field_get_extra (field, "note") != NULL;
}

RwValue *
rw_ctp2_new_placeholder (const RwField *field, const RwValue *script)
{
  if (field->type != RW_FIELD_COLOUR)
    return rw_value_new_default (field);

  const RwValue *usual = rw_value_get (script, field->id);
  return usual != NULL
             ? rw_value_copy (usual)
             : rw_value_new_default (rw_field_find (rw_ctp2_get_script_kind ()->record, field->id));
}

static gboolean
needs_quotes (const char *name)
{
  return *name == '\0' || *name == '$' || strpbrk (name, " \t,{}") != NULL
         || strstr (name, "//") != NULL || strstr (name, "\xc2\xa0") != NULL;
}

void
rw_ctp2_format_token (GString *out, const RwField *field, const RwValue *value)
{
  gboolean invalid = value->type == RW_VALUE_INVALID;

  if (!invalid && field->type == RW_FIELD_COLOUR)
    g_string_append_printf (out, "$%08X", GUINT32_SWAP_LE_BE (rw_value_to_rgb (value)) >> 8);
  else if (!invalid && field->type == RW_FIELD_FLAGS)
    for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
      g_string_append_c (out, (gint64) value->number >> side & 1 ? '1' : '0');
  else if (!invalid && needs_quotes (value->text))
    g_string_append_printf (out, "\"%s\"", value->text);
  else
    g_string_append (out, value->text);
}

void
rw_ctp2_format_note (GString *out, const RwField *field, const RwValue *value, const char *newline)
{
  g_string_append_printf (out, RW_CTP2_NOTE_PREFIX " %s %s%s", field->id, value->text, newline);
}

void
rw_ctp2_format_step (GString *out, const RwValue *step)
{
  RwCtp2Step numbers = rw_ctp2_step_get (step);

  g_string_append_printf (out, "%02u,%u,%04u", numbers.record, numbers.direction, numbers.tile);
}

void
rw_ctp2_format_packed_step (GString *out, const RwValue *step)
{
  g_string_append_printf (out, "$%08X", rw_ctp2_step_pack (rw_ctp2_step_get (step)));
}

/* Aligns a token at the right of its column, with at least one space before it. */
static void
format_column (GString *out, const RwField *field, const RwValue *value)
{
  g_autoptr (GString) token = g_string_new (NULL);

  rw_ctp2_format_token (token, field, value);
  g_string_append_printf (out, " %*s", COLUMN_WIDTH - 1, token->str);
}

/* The cells of a neighbourhood stand in three lines of their own. */
static void
format_cells (GString *out, const RwField *field, const RwValue *cells, const char *newline)
{
  for (guint i = 0; i < cells->n_children; i++)
    {
      if (i == 0 && !rw_is_line_start (out->str, out->len))
        g_string_append (out, newline);
      format_column (out, field->item, cells->children[i]);
      if (i % 3 == 2)
        g_string_append (out, newline);
    }
}

static void
format_fields (GString *out, const RwKind *kind, const RwValue *record, const RwValue *script,
               const char *newline)
{
  const RwField *const *fields = kind->record->fields;
  guint end = kind->record->n_fields;

  while (rw_ctp2_is_note (fields[end - 1])
         || (fields[end - 1]->optional && rw_value_get (record, fields[end - 1]->id) == NULL))
    end--;

  for (guint i = 0; i < end; i++)
    {
      const RwValue *value = rw_value_get (record, fields[i]->id);
      g_autoptr (RwValue) placeholder =
          value == NULL ? rw_ctp2_new_placeholder (fields[i], script) : NULL;

      if (fields[i]->type == RW_FIELD_CUSTOM)
        format_cells (out, fields[i], value != NULL ? value : placeholder, newline);
      else
        format_column (out, fields[i], value != NULL ? value : placeholder);
    }
  g_string_append (out, newline);
}

static void
format_head (GString *out, const RwValue *record, const char *newline)
{
  const RwField *const *fields = record->field->fields;
  const RwValue *folder = rw_value_get (record, "folder");

  if (folder != NULL)
    {
      rw_ctp2_format_token (out, fields[0], folder);
      g_string_append (out, newline);
    }

  for (guint i = 1; i <= 2; i++)
    {
      g_autoptr (RwValue) colour = rw_ctp2_new_placeholder (fields[i], record);

      rw_ctp2_format_token (out, fields[i], colour);
      g_string_append (out, i == 1 ? " " : newline);
    }
}

void
rw_ctp2_format_record (GString *out, const RwKind *kind, const RwValue *record,
                       const RwValue *script, const char *newline)
{
  /* TileEdit fails on a variation whose braces share a line, so each gets a line of its own. */
  gboolean braced = kind->index == RW_CTP2_RULES || kind->index == RW_CTP2_RIVERS
                    || kind->index == RW_CTP2_VARIATIONS;
  const RwValue *steps = rw_value_get_list (record, "steps");

  for (guint i = 0; i < record->n_children; i++)
    if (rw_ctp2_is_note (record->children[i]->field))
      rw_ctp2_format_note (out, record->children[i]->field, record->children[i], newline);

  if (braced)
    g_string_append_printf (out, "{%s", newline);

  if (kind == rw_ctp2_get_script_kind ())
    format_head (out, record, newline);
  else if (kind->index == RW_CTP2_VARIATIONS)
    for (guint i = 0; i < steps->n_children; i++)
      {
        rw_ctp2_format_step (g_string_append (out, "  "), steps->children[i]);
        g_string_append (out, newline);
      }
  else
    format_fields (out, kind, record, script, newline);

  if (braced)
    g_string_append_printf (out, "}%s", newline);
}
