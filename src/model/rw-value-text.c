/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Validating values, and converting them from and to text and JSON. */

#include "model/rw-value-text.h"
#include "formats/rw-json.h"
#include "model/rw-mod.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

static gboolean
is_list_field (const RwField *field)
{
  return field->item != NULL && field->type != RW_FIELD_MAP;
}

static gboolean
fail_choice (const RwField *field, const char *text, GError **error)
{
  g_autoptr (GString) choices = g_string_new (NULL);

  for (guint i = 0; i < field->n_choices; i++)
    {
      rw_words_append_item (choices, field->choices[i].value);
      if (field->numeric)
        g_string_append_printf (choices, " (%s)", field->choices[i].label);
    }
  return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is not one of the choices: %s."), text,
                  choices->str);
}

/* Says what @text should have been. */
static gboolean
fail_type (const RwField *field, const char *text, GError **error)
{
  double number;

  if (field->type == RW_FIELD_CHOICE)
    return fail_choice (field, text, error);
  if (field->type == RW_FIELD_BOOLEAN)
    return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is neither true nor false."), text);
  if (field->type == RW_FIELD_REAL)
    return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is not a number."), text);
  if (field->numeric && (strchr (text, '%') != NULL || *text == '^'))
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("“%s” is a formula, but this takes only a whole number."), text);
  if (field->numeric && rw_words_to_real (text, &number) && ABS (number) > G_MAXINT32)
    return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is too large. Use a number from %d to %d."),
                    text, (int) MAX (field->min, G_MININT32), (int) MIN (field->max, G_MAXINT32));
  if (field->numeric)
    return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is not a whole number."), text);
  if (is_list_field (field))
    return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is not a list."), text);
  if (rw_field_is_container (field))
    return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is not an object such as {\"name\": 1}."),
                    text);
  return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is not allowed here."), text);
}

gboolean
rw_value_validate_range (const RwValue *self, double min, double max, GError **error)
{
  char low[G_ASCII_DTOSTR_BUF_SIZE], high[G_ASCII_DTOSTR_BUF_SIZE];

  if (self->number >= min && self->number <= max)
    return TRUE;

  rw_words_from_real (low, min);
  rw_words_from_real (high, max);
  if (self->number < min && max >= G_MAXINT32)
    return rw_fail (error, RW_ERROR_INVALID, _ ("%s is too small. Use %s or more."), self->text,
                    low);
  return rw_fail (error, RW_ERROR_INVALID, _ ("%s is out of range. Use a number from %s to %s."),
                  self->text, low, high);
}

static gboolean
validate_number (const RwValue *self, const RwField *field, GError **error)
{
  gboolean in_range = self->number >= field->min && self->number <= field->max;

  if (self->type != RW_VALUE_INTEGER
      && (self->type != RW_VALUE_REAL || field->type != RW_FIELD_REAL))
    return fail_type (field, self->text, error);
  if ((in_range && (field->type != RW_FIELD_CHOICE || field->has_range))
      || rw_field_find_choice (field, self->text) != NULL)
    return TRUE;
  if (field->type == RW_FIELD_CHOICE)
    return fail_choice (field, self->text, error);
  return rw_value_validate_range (self, field->min, field->max, error);
}

static gboolean
validate_text (const char *text, const RwField *field, GError **error)
{
  if (field->type == RW_FIELD_CHOICE && rw_field_find_choice (field, text) == NULL)
    return fail_choice (field, text, error);
  if (field->max_length > 0 && (guint) g_utf8_strlen (text, -1) > field->max_length)
    return rw_fail (error, RW_ERROR_LIMIT,
                    ngettext ("“%s” is too long. Use at most %u character.",
                              "“%s” is too long. Use at most %u characters.", field->max_length),
                    text, field->max_length);
  return TRUE;
}

static gboolean
validate_container (const RwValue *self, const RwField *field, GError **error)
{
  RwValueType wanted = is_list_field (field)         ? RW_VALUE_LIST
                       : field->type == RW_FIELD_MAP ? RW_VALUE_MAP
                                                     : RW_VALUE_RECORD;

  if (self->type != wanted)
    return fail_type (field, self->text, error);
  if (field->type == RW_FIELD_COLOUR && self->n_children != 3)
    return rw_fail (error, RW_ERROR_INVALID, _ ("A colour is three numbers: red, green and blue."));
  if (field->custom != NULL && !field->custom->validate (self, error))
    return FALSE;

  for (guint i = 0; i < self->n_children; i++)
    if (!rw_value_validate (self->children[i], self->children[i]->field, error))
      return FALSE;
  return TRUE;
}

gboolean
rw_value_validate (const RwValue *self, const RwField *field, GError **error)
{
  if (rw_field_is_container (field))
    return validate_container (self, field, error);
  if (field->numeric)
    return validate_number (self, field, error);
  if (field->custom != NULL && !field->custom->validate (self, error))
    return FALSE;
  if (self->type != (field->type == RW_FIELD_BOOLEAN ? RW_VALUE_BOOLEAN : RW_VALUE_TEXT))
    return fail_type (field, self->text, error);
  return validate_text (self->text, field, error);
}

static gboolean
folds_to (const char *label, const char *folded)
{
  g_autofree char *own = rw_words_fold (label);

  return g_str_equal (own, folded);
}

static const RwChoice *
match_choice (const RwField *field, const char *text)
{
  const RwChoice *exact = rw_field_find_choice (field, text);

  if (exact != NULL || field->n_choices == 0)
    return exact;

  g_autofree char *folded = rw_words_fold (text);
  const RwChoice *end = field->choices + field->n_choices;

  for (const RwChoice *choice = field->choices; choice < end; choice++)
    if (folds_to (choice->english, folded) || g_ascii_strcasecmp (choice->value, text) == 0)
      return choice;
  for (const RwChoice *choice = field->choices; choice < end; choice++)
    if (folds_to (choice->label, folded))
      return choice;
  return NULL;
}

static gboolean
parse_integer (const RwField *field, const char *text, gint64 *number)
{
  if (rw_words_to_integer (text, number))
    return TRUE;
  if (g_ascii_strncasecmp (text, "0x", 2) == 0)
    return g_ascii_string_to_signed (text + 2, 16, 0, G_MAXINT64, number, NULL);

  const RwChoice *choice = match_choice (field, text);
  if (choice != NULL)
    *number = choice->number;
  return choice != NULL;
}

static RwValue *
parse_flags (const RwField *field, const char *text)
{
  g_auto (GStrv) parts = g_strsplit_set (text, ",|", -1);
  gint64 flags = 0, bits;

  for (guint i = 0; parts[i] != NULL; i++)
    {
      if (!parse_integer (field, g_strstrip (parts[i]), &bits))
        return NULL;
      flags |= bits;
    }
  return rw_value_new_integer (flags);
}

static RwValue *
parse_boolean (const char *text)
{
  static const char *const words[] = { "false", "true", "no", "yes", "off", "on", "0", "1" };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (text, words[i]) == 0)
      return rw_value_new_boolean (i % 2);

  g_autofree char *folded = rw_words_fold (text);
  gboolean yes = folds_to (_ ("Yes"), folded);

  return yes || folds_to (_ ("No"), folded) ? rw_value_new_boolean (yes) : NULL;
}

/* Where the locale has a decimal comma, that is also what the keypad types. */
static RwValue *
parse_real (const char *text)
{
  g_autofree char *plain = g_strdup (text);
  double real;

  if (g_str_equal (localeconv ()->decimal_point, ","))
    g_strdelimit (plain, ",", '.');
  return rw_words_to_real (plain, &real) ? rw_value_new_real (real) : NULL;
}

static RwValue *
parse_custom (const RwCustomType *type, const char *text)
{
  g_autofree char *canonical = type->normalize (text);

  return canonical != NULL ? rw_value_new_text (canonical, -1) : NULL;
}

/* What does not parse comes back as an invalid value, which validation then explains. */
static RwValue *
parse_scalar (const RwField *field, const char *text)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  RwValue *value = NULL;
  gint64 whole;

  if (field->type == RW_FIELD_FLAGS)
    value = parse_flags (field, trimmed);
  else if (field->type == RW_FIELD_BOOLEAN)
    value = parse_boolean (trimmed);
  else if (field->custom != NULL && field->custom->normalize != NULL)
    value = parse_custom (field->custom, trimmed);
  else if (field->type == RW_FIELD_REAL)
    value = parse_real (trimmed);
  else if (field->numeric)
    value = parse_integer (field, trimmed, &whole) ? rw_value_new_integer (whole) : NULL;
  else if (field->type == RW_FIELD_CHOICE)
    {
      const RwChoice *choice = match_choice (field, trimmed);

      value = choice != NULL ? rw_value_new_text (choice->value, -1) : NULL;
    }
  else if (!rw_field_is_container (field))
    value = rw_value_new_text (text, -1);

  return value != NULL ? value : rw_value_new_invalid (text, -1);
}

static RwValue *from_json (const RwField *field, JsonNode *node, GError **error);

static gboolean
add_json_members (RwValue *self, JsonObject *object, GError **error)
{
  g_autoptr (GList) names = json_object_get_members (object);

  for (GList *l = names; l != NULL; l = l->next)
    {
      const RwField *field =
          self->type == RW_VALUE_MAP ? self->field->item : rw_field_find (self->field, l->data);

      if (field == NULL)
        return rw_fail (error, RW_ERROR_INVALID, _ ("There is no field “%s”."), (char *) l->data);

      RwValue *child = from_json (field, json_object_get_member (object, l->data), error);
      if (child == NULL)
        return FALSE;
      if (self->type == RW_VALUE_MAP)
        rw_value_set_entry (self, l->data, child);
      else
        rw_value_set_member (self, field, child);
    }
  return TRUE;
}

static RwValue *
from_json (const RwField *field, JsonNode *node, GError **error)
{
  if (JSON_NODE_HOLDS_ARRAY (node) && is_list_field (field))
    {
      g_autoptr (RwValue) list = rw_value_new_container (field);
      JsonArray *array = json_node_get_array (node);

      for (guint i = 0; i < json_array_get_length (array); i++)
        {
          RwValue *item = from_json (field->item, json_array_get_element (array, i), error);

          if (item == NULL)
            return NULL;
          rw_value_append (list, item);
        }
      return g_steal_pointer (&list);
    }
  if (JSON_NODE_HOLDS_OBJECT (node) && rw_field_is_container (field) && !is_list_field (field))
    {
      g_autoptr (RwValue) object = rw_value_new_container (field);

      return add_json_members (object, json_node_get_object (node), error)
                 ? g_steal_pointer (&object)
                 : NULL;
    }
  if (JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == G_TYPE_STRING)
    return parse_scalar (field, json_node_get_string (node));

  g_autofree char *text = rw_json_to_text (node, FALSE);
  return JSON_NODE_HOLDS_VALUE (node) ? parse_scalar (field, text)
                                      : rw_value_new_invalid (text, -1);
}

/* Splits at commas outside brackets, since an item such as “[+1 Gold, +1 Food]” holds its own. */
static RwValue *
parse_items (const RwField *field, const char *text)
{
  RwValue *list = rw_value_new_container (field);
  const char *start = text;
  int depth = 0;

  for (const char *p = text;; p++)
    {
      depth += (*p == '[') - (depth > 0 && *p == ']');
      if (*p != '\0' && (*p != ',' || depth > 0))
        continue;

      g_autofree char *item = g_strstrip (g_strndup (start, p - start));
      if (*item != '\0')
        rw_value_append (list, parse_scalar (field->item, item));
      if (*p == '\0')
        return list;
      start = p + 1;
    }
}

static RwValue *
parse_container (const RwField *field, const char *text, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  guint64 rgb;

  if (*trimmed == '\0' || g_str_equal (trimmed, "-"))
    return rw_value_new_container (field);
  if (field->type == RW_FIELD_COLOUR && *trimmed == '#' && strlen (trimmed) == 7
      && g_ascii_string_to_unsigned (trimmed + 1, 16, 0, 0xffffff, &rgb, NULL))
    {
      RwValue *colour = rw_value_new_container (field);

      for (int shift = 16; shift >= 0; shift -= 8)
        rw_value_append (colour, rw_value_new_integer ((gint64) (rgb >> shift & 0xff)));
      return colour;
    }

  if (*trimmed == '[' || *trimmed == '{')
    {
      g_autoptr (JsonNode) node = rw_json_parse (trimmed);

      if (node != NULL)
        return from_json (field, node, error);
      if (trimmed[1 + strspn (trimmed + 1, " \t\r\n")] == '"')
        {
          g_set_error (error, RW_ERROR, RW_ERROR_INVALID, _ ("“%s” is not valid JSON."), trimmed);
          return NULL;
        }
    }
  return is_list_field (field) ? parse_items (field, trimmed) : rw_value_new_invalid (text, -1);
}

RwValue *
rw_value_parse (const RwField *field, const char *text, GError **error)
{
  if (!g_utf8_validate (text, -1, NULL))
    {
      g_set_error (error, RW_ERROR, RW_ERROR_INVALID, _ ("The value is not UTF-8 text."));
      return NULL;
    }

  g_autoptr (RwValue) value = rw_field_is_container (field) ? parse_container (field, text, error)
                                                            : parse_scalar (field, text);
  if (value == NULL || !rw_value_validate (value, field, error))
    return NULL;
  value->field = field;
  return g_steal_pointer (&value);
}

static const char *
get_canonical_name (const RwField *field, const char *name, RwMod *mod)
{
  RwEntity *target = mod != NULL && field != NULL && field->type == RW_FIELD_REFERENCE
                         ? rw_mod_lookup (mod, field->targets, name)
                         : NULL;

  return target != NULL ? rw_entity_get_name (target) : name;
}

JsonNode *
rw_value_to_json (const RwValue *self, RwMod *mod)
{
  JsonNode *node = json_node_alloc ();

  if (self->type == RW_VALUE_BOOLEAN)
    return json_node_init_boolean (node, self->number != 0);
  if (self->type == RW_VALUE_INTEGER || self->type == RW_VALUE_REAL)
    {
      gint64 whole;

      return rw_words_to_integer (self->text, &whole) ? json_node_init_int (node, whole)
                                                      : json_node_init_double (node, self->number);
    }
  if (!rw_value_is_container (self))
    return json_node_init_string (node, get_canonical_name (self->field, self->text, mod));

  if (self->type == RW_VALUE_LIST)
    {
      g_autoptr (JsonArray) array = json_array_sized_new (self->n_children);

      for (guint i = 0; i < self->n_children; i++)
        json_array_add_element (array, rw_value_to_json (self->children[i], mod));
      return json_node_init_array (node, array);
    }

  /* A record's members come in the schema's order, so that equal data gives equal output. */
  g_autoptr (JsonObject) object = json_object_new ();
  gboolean is_record = self->type == RW_VALUE_RECORD;

  for (guint i = 0; i < (is_record ? self->field->n_fields : self->n_children); i++)
    {
      const RwValue *child =
          is_record ? rw_value_get (self, self->field->fields[i]->id) : self->children[i];

      if (child != NULL)
        json_object_set_member (object, get_canonical_name (self->field->key, child->key, mod),
                                rw_value_to_json (child, mod));
    }
  return json_node_init_object (node, object);
}

static gboolean
is_plain_item (const RwValue *item)
{
  const char *text = item->text;

  return *text != '\0' && strpbrk (text, ",[]{\r\n") == NULL && !g_str_equal (text, "-")
         && !g_ascii_isspace (text[0]) && !g_ascii_isspace (text[strlen (text) - 1]);
}

char *
rw_value_to_text (const RwValue *self)
{
  g_autoptr (GString) text = g_string_new (self->text);
  gboolean plain = self->type != RW_VALUE_MAP && self->type != RW_VALUE_RECORD;

  for (guint i = 0; plain && i < self->n_children; i++)
    {
      plain = is_plain_item (self->children[i]);
      g_string_append_printf (text, "%s%s", i > 0 ? "," : "", self->children[i]->text);
    }
  if (plain)
    return g_strdup (text->str);

  g_autoptr (JsonNode) node = rw_value_to_json (self, NULL);
  return rw_json_to_text (node, FALSE);
}

static void
describe_flags (const RwValue *self, GString *text)
{
  gint64 rest = (gint64) self->number;

  for (guint i = 0; i < self->field->n_choices; i++)
    if ((rest & self->field->choices[i].number) != 0)
      {
        rw_words_append_item (text, self->field->choices[i].label);
        rest &= ~self->field->choices[i].number;
      }
  if (rest != 0)
    g_string_append_printf (text, "%s0x%" G_GINT64_MODIFIER "X", text->len > 0 ? ", " : "", rest);
}

char *
rw_value_describe (const RwValue *self)
{
  const RwChoice *choice =
      self->field != NULL ? rw_field_find_choice (self->field, self->text) : NULL;
  GString *text = g_string_new (NULL);

  if (self->type == RW_VALUE_BOOLEAN)
    g_string_append (text, self->number != 0 ? _ ("Yes") : _ ("No"));
  else if (self->type == RW_VALUE_INTEGER && self->field != NULL
           && self->field->type == RW_FIELD_FLAGS)
    describe_flags (self, text);
  else
    g_string_append (text, choice != NULL ? choice->label : self->text);

  for (guint i = 0; i < self->n_children; i++)
    {
      const RwValue *child = self->children[i];
      g_autofree char *inner = rw_value_describe (child);

      if (i > 0)
        g_string_append (text, ", ");
      if (child->key != NULL)
        g_string_append_printf (
            text, "%s: ", self->type == RW_VALUE_MAP ? child->key : child->field->label);
      g_string_append (text, inner);
    }
  return g_string_free (text, FALSE);
}
