/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-plain.h"

#include "games/great-nations/rules/rw-gn-line.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <string.h>

static gboolean
check_characters (const char *text, gboolean may_hold_comma, GError **error)
{
  gsize length = strlen (text);

  for (gsize i = 0; i < length; i++)
    if (g_ascii_iscntrl (text[i]) && text[i] != '\t')
      return rw_fail (error, RW_ERROR_REFUSED,
                      _ ("A text cannot hold a line break or another control character"));

  if (strchr (text, ';') != NULL)
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("“%s” cannot be written: a semicolon starts a comment"), text);
  if (may_hold_comma ? g_str_has_suffix (text, ",") : strchr (text, ',') != NULL)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” cannot be written: a comma separates items"),
                    text);
  if (length > 0 && (g_ascii_isspace (text[0]) || g_ascii_isspace (text[length - 1])))
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("“%s” cannot be written: spaces at either end do not count"), text);

  return TRUE;
}

static gboolean
check_not_numbers (const char *text, gboolean lettered, GError **error)
{
  RwGnText line = { text, strlen (text) };

  if (rw_gn_line_scan (line, 0, FALSE).type == RW_GN_LINE_NUMBERS
      || rw_gn_line_scan (line, 0, lettered).type == RW_GN_LINE_NUMBERS)
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("“%s” cannot be written: it would be read as a line of numbers"), text);

  return TRUE;
}

static gboolean
check_text (const char *text, gboolean may_hold_comma, gboolean may_be_empty, GError **error)
{
  if (!may_be_empty && text[0] == '\0')
    return rw_fail (error, RW_ERROR_REFUSED, _ ("A name cannot be empty"));
  if (g_str_equal (text, "-"))
    return rw_fail (error, RW_ERROR_REFUSED, _ ("“-” cannot be written: it stands for nothing"));

  return check_characters (text, may_hold_comma, error);
}

static gboolean
check_list (const RwValue *list, gboolean lettered, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; i < list->n_children; i++)
    if (!check_text (list->children[i]->text, FALSE, FALSE, error))
      return FALSE;

  rw_gn_plain_append_value (line, list, NULL);
  return check_not_numbers (line->str, lettered, error);
}

gboolean
rw_gn_plain_check (const RwKind *kind, const RwField *field, const RwValue *value, GError **error)
{
  const RwGnLayout *layout = rw_gn_layout_get (kind);
  guint slot = rw_gn_layout_find (layout, field->id);
  gboolean is_key = field == kind->key;

  if (field->type == RW_FIELD_LIST)
    return check_list (value, layout->lettered, error);
  if (field->type != RW_FIELD_TEXT)
    return TRUE;

  if (rw_gn_layout_is_numbers (layout, slot))
    {
      if (g_utf8_strlen (value->text, -1) != 1)
        return rw_fail (error, RW_ERROR_REFUSED, _ ("A work’s letter is one character"));

      return check_characters (value->text, FALSE, error);
    }

  return check_text (value->text, !is_key && layout->slots[slot].n_fields == 1, !is_key, error)

         && check_not_numbers (value->text, layout->lettered, error);
}

void
rw_gn_plain_append_value (GString *out, const RwValue *value, RwMod *mod)
{
  if (value->n_children == 0)
    g_string_append (out, value->text[0] != '\0' ? value->text : "-");

  for (guint i = 0; i < value->n_children; i++)
    {
      const RwValue *item = value->children[i];
      RwEntity *target = mod != NULL && item->field->targets != 0
                             ? rw_mod_lookup (mod, item->field->targets, item->text)
                             : NULL;

      if (i > 0)
        g_string_append_c (out, ',');
      g_string_append (out, target != NULL ? rw_entity_get_name (target) : item->text);
    }
}

void
rw_gn_plain_append_record (GString *out, const RwKind *kind, const RwValue *record, RwMod *mod,
                           const char *newline)
{
  const RwGnLayout *layout = rw_gn_layout_get (kind);

  for (guint slot = 0; slot < layout->n_slots; slot++)
    {
      for (guint i = 0; i < layout->slots[slot].n_fields; i++)
        {
          const char *id = layout->slots[slot].fields[i];
          const RwValue *value = rw_value_get (record, id);
          g_autoptr (RwValue) fallback =
              value == NULL ? rw_value_new_default (rw_field_find (kind->record, id)) : NULL;

          if (i > 0)
            g_string_append_c (out, ',');
          rw_gn_plain_append_value (out, value != NULL ? value : fallback, mod);
        }

      g_string_append (out, newline);
    }
}
