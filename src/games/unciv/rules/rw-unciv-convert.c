/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Converts parsed values as the game's loader does, and reports where that fails or surprises. */

#include "games/unciv/rules/rw-unciv-reading.h"

#include "games/unciv/rules/rw-unciv-write.h"
#include "games/unciv/uniques/rw-unciv-type.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <math.h>

static gboolean
has_extra (const RwField *field, const char *name)
{
  return rw_field_get_extra (field, name) != NULL;
}

static gboolean
is_sequence (const RwField *field)
{
  return field->type == RW_FIELD_LIST || field->type == RW_FIELD_COLOUR;
}

static gboolean
is_keyed (const RwField *field)
{
  return field->type == RW_FIELD_MAP || field->type == RW_FIELD_RECORD;
}

static gboolean
holds_uniques (const RwField *field)
{
  return g_strcmp0 ((field->item != NULL ? field->item : field)->syntax, "unique") == 0;
}

/* What messages call the value at @place: the nearest name in the file. */
static const char *
get_name (RwPlace place)
{
  const RwValue *value = place.container;

  if (place.key != NULL)
    return place.key;

  while (value != NULL && value->key == NULL)
    value = value->parent;

  return value != NULL ? value->key : "";
}

static void
set_text_fix (RwFinding *finding, RwFixSafety safety, const RwNode *node, const char *source)
{
  g_autofree char *label = g_strdup_printf (_ ("Change to %s"), source);

  rw_finding_set_splice_fix (finding, safety, label, node->end - node->start, source);
}

/* Scalars */

static gboolean
parse_integer (const RwNode *node, double *number)
{
  gint32 whole;

  if (node->type == RW_NODE_NUMBER)
    {
      *number = g_ascii_strtod (node->text, NULL);
      return TRUE;
    }

  if (node->type != RW_NODE_STRING || !rw_unciv_parse_integer (node->text, &whole))
    return FALSE;

  *number = (double) whole;
  return TRUE;
}

static gboolean
parse_real (const RwNode *node, double *number)
{
  return (node->type == RW_NODE_NUMBER || node->type == RW_NODE_STRING)
         && rw_unciv_parse_float (node->text, number);
}

gboolean
rw_unciv_node_suits (const RwNode *node, const RwField *field)
{
  double number;

  if (field->type == RW_FIELD_INTEGER)
    return parse_integer (node, &number);
  if (field->type == RW_FIELD_REAL)
    return parse_real (node, &number);
  if (node->type == RW_NODE_NULL)
    return field->type != RW_FIELD_BOOLEAN;
  if (is_sequence (field))
    return node->type == RW_NODE_LIST;
  if (is_keyed (field))
    return node->type == RW_NODE_OBJECT
           || (node->type == RW_NODE_LIST && node->first == NULL && has_extra (field, "counter"));
  if (rw_node_is_container (node))
    return FALSE;
  if (field->type == RW_FIELD_CHOICE && !has_extra (field, "loose"))
    return rw_field_find_choice (field, node->text) != NULL;

  return node->text[0] != '\0' || !has_extra (field, "character");
}

static RwValue *
convert_integer (RwBinder *self, const RwNode *node, RwPlace place)
{
  double number = 0;

  parse_integer (node, &number);

  gint32 read = (gint32) CLAMP (number, G_MININT32, G_MAXINT32);

  if (read == number)
    return rw_value_new_integer (read);

  /* Java wraps a whole number that is too big, and clamps a fraction. */
  if (strpbrk (node->text, ".eE") == NULL)
    read = (gint32) (guint32) g_ascii_strtoll (node->text, NULL, 10);

  g_autofree char *written = rw_binder_dup_excerpt (self, node);
  g_autofree char *meant = g_strdup_printf ("%d", read);
  RwFinding *finding = rw_binder_report (
      self, RW_SEVERITY_WARNING, "odd-integer", place,
      _ ("“%s” of “%s” takes a whole number of up to 32 bits, so the game reads %s as %s."),
      get_name (place), self->title, written, meant);

  set_text_fix (finding, RW_FIX_SUGGESTED, node, meant);
  return rw_value_new_integer (read);
}

static RwValue *
convert_real (RwBinder *self, const RwField *field, const RwNode *node, RwPlace place)
{
  double number = 0;

  parse_real (node, &number);
  if (!isfinite (number))
    {
      rw_binder_report (
          self, RW_SEVERITY_WARNING, "odd-number", place,
          _ ("“%s” of “%s” is not a finite number, so every sum that it enters is spoilt."),
          get_name (place), self->title);
      return rw_value_new_invalid (node->text, -1);
    }

  if (node->type != RW_NODE_NUMBER && has_extra (field, "bare"))
    {
      char buffer[G_ASCII_DTOSTR_BUF_SIZE];
      RwFinding *finding = rw_unciv_report_failure (
          self, "157", "wrong-type", place,
          _ ("“%s” of “%s” must be a plain number without quotes, or the game’s checker crashes."),
          get_name (place), self->title);

      set_text_fix (finding, RW_FIX_SAFE, node, rw_words_from_real (buffer, number));
    }

  return rw_value_new_real (number);
}

static RwValue *
convert_boolean (RwBinder *self, const RwNode *node, RwPlace place)
{
  static const char *const yes[] = { "1", "yes", "y", "on", NULL };
  static const char *const no[] = { "0", "no", "n", "off", NULL };
  gboolean truth = g_ascii_strcasecmp (node->text, "true") == 0;

  if (truth || g_ascii_strcasecmp (node->text, "false") == 0)
    return rw_value_new_boolean (truth);

  g_autofree char *written = rw_binder_dup_excerpt (self, node);
  g_autofree char *word = g_ascii_strdown (written, -1);
  RwFinding *finding =
      rw_binder_report (self, RW_SEVERITY_WARNING, "odd-boolean", place,
                        _ ("“%s” of “%s” takes true or false, so the game reads “%s” as false."),
                        get_name (place), self->title, written);

  if (g_strv_contains (no, word))
    set_text_fix (finding, RW_FIX_SAFE, node, "false");
  else if (strchr (word, ':') == NULL)
    set_text_fix (finding, g_strv_contains (yes, word) ? RW_FIX_SAFE : RW_FIX_SUGGESTED, node,
                  "true");

  return rw_value_new_boolean (FALSE);
}

static RwValue *
convert_scalar (RwBinder *self, const RwField *field, const RwNode *node, RwPlace place)
{
  if (field->type == RW_FIELD_INTEGER)
    return convert_integer (self, node, place);
  if (field->type == RW_FIELD_REAL)
    return convert_real (self, field, node, place);
  if (field->type == RW_FIELD_BOOLEAN)
    return convert_boolean (self, node, place);
  if (field->max_length == 1)
    return rw_value_new_text (node->text, g_utf8_next_char (node->text) - node->text);

  return rw_value_new_text (node->text, -1);
}

/* Values that do not convert */

static void
report_wrong_choice (RwBinder *self, const RwField *field, const RwNode *node, RwPlace place,
                     const char *written)
{
  g_autoptr (GString) choices = g_string_new (NULL);
  RwNearest nearest;

  rw_nearest_init (&nearest, node->text);
  for (guint i = 0; i < field->n_choices; i++)
    {
      rw_words_append_item (choices, field->choices[i].value);
      rw_nearest_consider (&nearest, field->choices[i].value);
    }

  RwFinding *finding = rw_unciv_report_failure (
      self, "L2", "wrong-type", place,
      _ ("“%s” of “%s” is “%s”, but must be spelt exactly as one of these: %s."), get_name (place),
      self->title, written, choices->str);

  if (nearest.best != NULL)
    {
      g_autofree char *source = rw_unciv_quote (nearest.best);

      set_text_fix (finding,
                    g_ascii_strcasecmp (nearest.best, node->text) == 0 ? RW_FIX_SAFE
                                                                       : RW_FIX_SUGGESTED,
                    node, source);
    }
}

/* Reports `[255 0 0]` and `cost: 60 food: 1`, where a bare number has swallowed what follows it. */
static gboolean
report_run_on (RwBinder *self, const RwNode *node, RwPlace place)
{
  gsize length = strcspn (node->text, " \t");
  const char *rest = node->text + length + strspn (node->text + length, " \t");
  g_autofree char *first = g_strndup (node->text, length);

  if (node->quoted || rw_classify_bare_word (first) != RW_NODE_NUMBER
      || (node->key != NULL ? strchr (rest, ':') == NULL : !g_ascii_isdigit (*rest)))
    return FALSE;

  /* As in [1 000], which is one number. */
  gboolean is_thousands = rest[0] == '0' && g_ascii_isdigit (rest[1]);

  place.offset += length;
  rw_finding_set_splice_fix (
      rw_unciv_report_failure (
          self, "L2", "syntax", place,
          _ ("A comma is missing here, so the game takes what follows for a part of this number.")),
      is_thousands ? RW_FIX_SUGGESTED : RW_FIX_SAFE, _ ("Add the Comma"), 0, ",");
  return TRUE;
}

/* Whether what stands in place of a list is one item of it, and neither several nor none. */
static gboolean
is_one_item (const RwField *field, const RwNode *node)
{
  static const char *const nothing[] = { "", "-", "0", "false", "no", "none", NULL };
  g_autofree char *word = g_strstrip (g_ascii_strdown (node->text, -1));
  int depth = 0;

  for (const char *at = word; *at != '\0'; at++)
    {
      depth += (*at == '[' || *at == '<') - (*at == ']' || *at == '>');
      if (depth == 0 && strchr (",;\n", *at) != NULL)
        return FALSE;
    }
  return !g_strv_contains (nothing, word) && (word[0] != '[' || holds_uniques (field));
}

void
rw_unciv_report_mismatch (RwBinder *self, const RwField *field, const RwNode *node, RwPlace place)
{
  g_autofree char *written = rw_binder_dup_excerpt (self, node);

  if (field->type == RW_FIELD_CHOICE && !rw_node_is_container (node))
    {
      report_wrong_choice (self, field, node, place, written);
      return;
    }
  if ((field->type == RW_FIELD_INTEGER || field->type == RW_FIELD_REAL)
      && report_run_on (self, node, place))
    return;

  RwFinding *finding = rw_unciv_report_failure (
      self, "L2", "wrong-type", place,
      field->type == RW_FIELD_INTEGER ? _ ("“%s” of “%s” must be a whole number, but is “%s”.")
      : field->type == RW_FIELD_REAL ? _ ("“%s” of “%s” must be a number, but is “%s”.")
      : field->type == RW_FIELD_BOOLEAN ? _ ("“%s” of “%s” must be true or false, but is “%s”.")
      : field->type == RW_FIELD_COLOUR ? _ (
            "“%s” of “%s” must be a list of red, green and blue, as in [255, 128, 0], but is “%s”.")
      : field->type == RW_FIELD_LIST
          ? _ ("“%s” of “%s” must be a list in square brackets, but is “%s”.")
      : is_keyed (field) ? _ ("“%s” of “%s” must hold fields between braces, but has “%s”.")
      : field->max_length == 1 ? _ ("“%s” of “%s” must be one character, but is “%s”.")
                               : _ ("“%s” of “%s” must hold a single text, but has “%s”."),
      get_name (place), self->title, written);
  const RwNode *only = node->type == RW_NODE_LIST && node->first == node->last ? node->first : NULL;

  if (field->type == RW_FIELD_LIST && rw_unciv_node_suits (node, field->item))
    {
      g_autofree char *source = g_strdup_printf ("[%.*s]", (int) (node->end - node->start),
                                                 self->parser.text + node->start);

      rw_finding_set_splice_fix (finding,
                                 is_one_item (field, node) ? RW_FIX_SAFE : RW_FIX_SUGGESTED,
                                 _ ("Put It in a List"), node->end - node->start, source);
    }
  else if (only != NULL && rw_unciv_node_suits (only, field))
    {
      g_autofree char *source =
          g_strndup (self->parser.text + only->start, only->end - only->start);

      rw_finding_set_splice_fix (finding, RW_FIX_SAFE, _ ("Take It Out of the List"),
                                 node->end - node->start, source);
    }
}

/* Whether the game's own default is null, so that writing it does no harm. */
static gboolean
may_be_null (const RwField *field)
{
  return (field->type == RW_FIELD_REFERENCE && field->default_value == NULL)
         || field->type == RW_FIELD_COLOUR || has_extra (field, "needed")
         || has_extra (field, "nullable");
}

static void
report_null (RwBinder *self, const RwField *field, const RwNode *node, RwPlace place)
{
  RwFinding *finding;

  gboolean is_harmless = place.container->type == RW_VALUE_RECORD && may_be_null (field);

  if (!is_harmless && (field->type == RW_FIELD_LIST || place.container->type == RW_VALUE_LIST))
    finding =
        rw_unciv_report_failure (self, "157", "null-value", place,
                                 _ ("“%s” of “%s” has null, on which the game’s checker crashes."),
                                 get_name (place), self->title);
  else if (!is_harmless)
    finding =
        rw_binder_report (self, RW_SEVERITY_WARNING, "null-value", place,
                          _ ("“%s” of “%s” has null, which the game loads but may crash on later."),
                          get_name (place), self->title);
  else
    return;

  if (place.container->type == RW_VALUE_LIST)
    rw_finding_set_value_fix (finding, RW_FIX_SAFE, _ ("Remove It"), NULL);
  else
    rw_finding_set_fix (finding, RW_FIX_SAFE, _ ("Remove It"), rw_unciv_fix_remove, NULL);
}

/* Any value */

/* (nullable): what the game reads for @node. It looks into an object that stands where none
 * belongs. */
static const RwNode *
unwrap (RwBinder *self, const RwField *field, const RwNode *node, RwPlace place)
{
  if (node->type != RW_NODE_OBJECT || is_keyed (field) || field->type == RW_FIELD_INTEGER
      || field->type == RW_FIELD_REAL || field->type == RW_FIELD_BOOLEAN)
    return node;

  const RwNode *inner = rw_node_find (node, is_sequence (field) ? "items" : "value");

  if (inner != NULL || is_sequence (field))
    return inner != NULL ? inner : node;

  if (place.container->type == RW_VALUE_LIST)
    rw_finding_set_harm (
        rw_unciv_report_failure (self, "157", "wrong-type", place,
                                 _ ("“%s” of “%s” has braces where a text belongs, on which the "
                                    "game’s checker crashes."),
                                 get_name (place), self->title),
        RW_HARM_CRASH);
  else
    rw_binder_report (self, RW_SEVERITY_WARNING, "wrong-type", place,
                      _ ("“%s” of “%s” must be a text, so the game reads these braces as null."),
                      get_name (place), self->title);
  return NULL;
}

RwValue *
rw_unciv_convert (RwBinder *self, const RwField *field, const RwNode **contents, RwPlace place)
{
  const RwNode *outer = *contents;
  const RwNode *node = unwrap (self, field, outer, place);

  if (node == NULL)
    return rw_binder_new_invalid (self, outer);

  if (!rw_unciv_node_suits (node, field))
    {
      if (has_extra (field, "counter")
          && (node->type == RW_NODE_STRING || node->type == RW_NODE_NUMBER))
        rw_binder_report (self, RW_SEVERITY_WARNING, "wrong-type", place,
                          _ ("“%s” of “%s” needs names with numbers between braces, so the "
                             "game reads this as none."),
                          get_name (place), self->title);
      else
        rw_unciv_report_mismatch (self, field, node, place);
      return rw_binder_new_invalid (self, outer);
    }

  if (node->type == RW_NODE_NULL)
    {
      report_null (self, field, node, place);
      return place.container->type == RW_VALUE_RECORD ? NULL : rw_binder_new_invalid (self, outer);
    }

  *contents = node;
  return rw_node_is_container (node) ? rw_value_new_container (field)
                                     : convert_scalar (self, field, node, place);
}
