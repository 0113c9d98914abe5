/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finding the names of entities in uniques and filters, for the index of references. */

#include "games/unciv/rw-unciv-private.h"

#include "games/unciv/uniques/rw-unciv-expression.h"
#include "games/unciv/uniques/rw-unciv-filter.h"
#include "games/unciv/uniques/rw-unciv-link.h"
#include "games/unciv/uniques/rw-unciv-type.h"

/* One value of a slot, which starts @offset bytes into the scanned text. */
typedef struct
{
  RwScan *scan;
  const char *slot;
  const char *text;
  gsize offset;
} Place;

static void scan_slot (RwScan *scan, const char *slot, const char *text, gsize offset);

/* A keyword names nothing, even where an entity is called the same: "Civilian" means every civilian
 * unit, and must stay when the unit type of that name is renamed. */
static void
scan_leaf (const Place *place, const char *value, gsize offset)
{
  const char *rest = place->slot;
  const RwUncivType *type;
  RwKindSet kinds = 0;

  while ((type = rw_unciv_slot_next_type (&rest)) != NULL)
    {
      if (rw_unciv_type_has_keyword (type, value))
        return;

      for (guint i = 0; i < type->wrappers->len; i++)
        {
          const RwUncivWrapper *wrapper = type->wrappers->pdata[i];
          g_autofree char *name = rw_unciv_wrapper_dup_name (wrapper, value);

          if (name != NULL)
            {
              rw_scan_add (place->scan, offset + strlen (wrapper->prefix), strlen (name),
                           RW_UNCIV_BIT (wrapper->kind));
              return;
            }
        }
      kinds |= type->names;
    }

  if (kinds != 0 && value[0] != '\0')
    rw_scan_add (place->scan, offset, strlen (value), kinds);
}

static void
scan_filter (const Place *place)
{
  g_autoptr (GArray) leaves = rw_unciv_filter_list_leaves (place->text);

  for (guint i = 0; i < leaves->len; i++)
    scan_leaf (place, g_array_index (leaves, RwUncivParameter, i).text,
               place->offset + g_array_index (leaves, RwUncivParameter, i).offset);
}

/* What the author wrote in @text counts, not what the game makes of a garbled unique. */
static void
scan_parameter (RwScan *scan, const char *slot, const RwUncivParameter *parameter, const char *text,
                gsize offset)
{
  g_autofree char *written = g_strndup (text + parameter->offset, parameter->length);

  scan_slot (scan, slot, written, offset + parameter->offset);
}

static gboolean
scan_sentence (const Place *place, const char *type)
{
  g_autoptr (RwUncivUnique) split = rw_unciv_unique_new (place->text);
  const RwUncivUnique *sentence = rw_unciv_find_sentence (type, split);

  for (guint i = 0; sentence != NULL && i < split->n_parameters; i++)
    scan_parameter (place->scan, sentence->parameters[i].text, &split->parameters[i], place->text,
                    place->offset);
  return sentence != NULL;
}

static gboolean
scan_expression (const Place *place)
{
  g_autoptr (GArray) terms = rw_unciv_expression_parse (place->text, NULL);

  for (guint i = 0; terms != NULL && i < terms->len; i++)
    scan_slot (place->scan, "countable", g_array_index (terms, RwUncivParameter, i).text,
               place->offset + g_array_index (terms, RwUncivParameter, i).offset);
  return terms != NULL;
}

static void
scan_link (const Place *place)
{
  const RwKind *kind = rw_unciv_link_find_kind (place->text);
  gsize start = strcspn (place->text, "/") + 1;

  /* The game lists the religions among the beliefs. */
  if (kind != NULL)
    rw_scan_add (place->scan, place->offset + start, strlen (place->text) - start,
                 kind->bit
                     | (kind->index == RW_UNCIV_BELIEFS ? RW_UNCIV_BIT (RW_UNCIV_RELIGIONS) : 0));
}

/* Mods suppress the game's warning on early obsolescence by quoting it whole, with its four names.
 */
static void
scan_quotation (const Place *place)
{
  static const struct
  {
    RwUncivKind kind;
    const char *words_after;
  } parts[] = {
    { RW_UNCIV_UNITS, " is supposed to automatically upgrade at tech " },
    { RW_UNCIV_TECHS, ", and therefore " },
    { RW_UNCIV_TECHS, " for its upgrade " },
    { RW_UNCIV_UNITS, " may not yet be researched" },
  };
  const char *name = place->text + (place->text[0] == '*');

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      const char *end = strstr (name, parts[i].words_after);

      if (end == NULL || end == name)
        return;

      rw_scan_add (place->scan, place->offset + (name - place->text), end - name,
                   RW_UNCIV_BIT (parts[i].kind));
      name = end + strlen (parts[i].words_after);
    }
}

static void
scan_slot (RwScan *scan, const char *slot, const char *text, gsize offset)
{
  Place place = { scan, slot, text, offset };
  RwUncivGrammar grammar = RW_UNCIV_GRAMMAR_PLAIN;
  const RwUncivType *type;
  RwKindSet kinds = 0;

  if (g_str_equal (slot, "validationWarning"))
    scan_quotation (&place);

  while ((type = rw_unciv_slot_next_type (&slot)) != NULL)
    {
      grammar = MAX (grammar, type->grammar);
      kinds |= type->names;
    }
  if ((kinds == 0 && grammar <= RW_UNCIV_GRAMMAR_FILTER)
      || rw_unciv_expression_is_too_complex (text))
    return;

  if (grammar == RW_UNCIV_GRAMMAR_LINK)
    scan_link (&place);
  else if (grammar == RW_UNCIV_GRAMMAR_MILESTONE)
    scan_sentence (&place, "milestone");
  else if (grammar == RW_UNCIV_GRAMMAR_FILTER)
    scan_filter (&place);
  else if (grammar == RW_UNCIV_GRAMMAR_PLAIN
           || (!scan_sentence (&place, "countable") && !scan_expression (&place)))
    scan_leaf (&place, text, offset);
}

void
rw_unciv_scan_text (const RwSchema *schema, const RwValue *value, RwScan *scan)
{
  if (!g_str_equal (value->field->syntax, "unique"))
    {
      scan_slot (scan, value->field->syntax, value->text, 0);
      return;
    }

  g_autoptr (RwUncivUnique) unique = rw_unciv_unique_new (value->text);

  for (guint i = 0; i <= unique->n_modifiers; i++)
    {
      const RwUncivUnique *part = i == 0 ? unique : &unique->modifiers[i - 1];
      /* A removed unique counts too, so that it still names the right things once it is updated. */
      const RwUncivTemplate *template = part->type != NULL ? part->type : part->removed;

      for (guint j = 0; template != NULL && j < part->n_parameters; j++)
        scan_parameter (scan, template->slots[j], &part->parameters[j], value->text, 0);
    }
}

/* Whether the name is all that one of the brackets of @part holds. */
static gboolean
is_parameter_of (const RwReference *reference, const RwUncivUnique *part)
{
  for (guint i = 0; i < part->n_parameters; i++)
    if (part->parameters[i].offset == reference->offset
        && part->parameters[i].length == reference->length)
      return TRUE;

  return FALSE;
}

/* (nullable): the condition of an "Only available" or the like that @reference stands in. */
static const RwUncivUnique *
find_condition (const RwReference *reference, const RwUncivUnique *unique)
{
  if (!rw_unciv_unique_is (unique, "Only available")
      && !rw_unciv_unique_is (unique, "Can only be built"))
    return NULL;

  for (guint i = 0; i < unique->n_modifiers; i++)
    if (is_parameter_of (reference, &unique->modifiers[i]))
      return &unique->modifiers[i];

  return NULL;
}

gboolean
rw_unciv_is_requirement (const RwReference *reference)
{
  g_autoptr (RwUncivUnique) unique = rw_unciv_unique_new (reference->value->text);
  const RwUncivUnique *condition = find_condition (reference, unique);

  return condition != NULL && strstr (condition->shape, " not ") == NULL
         && strstr (condition->shape, "without") == NULL
         && !g_str_has_prefix (condition->shape, "before");
}

/* A condition of "Only available" goes as a required building does. Any other unique would apply
 * more widely without its condition. */
static char *
drop_condition (const RwReference *reference, const RwUncivUnique *unique)
{
  const RwUncivUnique *condition = find_condition (reference, unique);

  if (condition == NULL)
    return NULL;
  if (unique->n_modifiers == 1)
    return g_strdup ("");

  gsize start = condition->offset - 1, end = condition->offset + strlen (condition->text) + 1;
  while (start > 0 && unique->text[start - 1] == ' ')
    start--;

  g_autofree char *head = g_strndup (unique->text, start);
  return g_strchug (g_strconcat (head, unique->text + MIN (end, strlen (unique->text)), NULL));
}

char *
rw_unciv_drop_mention (const RwReference *reference)
{
  const char *text = reference->value->text;

  /* Without one of its parts, a filter would match other things than the author chose. */
  if (!g_str_equal (reference->value->field->syntax, "unique"))
    return strchr (text, '{') == NULL && strstr (text, "non-[") == NULL ? g_strdup ("") : NULL;

  g_autoptr (RwUncivUnique) unique = rw_unciv_unique_new (text);

  if (unique->n_modifiers > 0)
    return drop_condition (reference, unique);
  return is_parameter_of (reference, unique) && strstr (unique->shape, " without []") == NULL
             ? g_strdup ("")
             : NULL;
}
