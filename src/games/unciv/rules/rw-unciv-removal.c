/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rules/rw-unciv-ruleset.h"

#include "games/unciv/uniques/rw-unciv-filter.h"
#include "games/unciv/uniques/rw-unciv-type.h"
#include "games/unciv/uniques/rw-unciv-unique.h"
#include "util/rw-limits.h"

/* The entity that a filter is tested against. */
typedef struct
{
  const RwUncivRuleset *ruleset;
  RwEntity *entity;
  const RwValue *record;
} Subject;

static gboolean
equals (const char *filter, const char *word)
{
  return g_strcmp0 (filter, word) == 0;
}

static gboolean
field_equals (const Subject *self, const char *filter, const char *id)
{
  return equals (filter, rw_value_get_text (self->record, id));
}

/* Whether a unique of @entity (nullable) has the shape @tag. */
static gboolean
has_tag (RwEntity *entity, const char *tag)
{
  g_autoptr (GPtrArray) uniques = rw_unciv_list_uniques (entity, tag);

  for (guint i = 0; i < uniques->len; i++)
    {
      char first = ((RwUncivUnique *) uniques->pdata[i])->text[0];

      if (first == tag[0] || first == '<' || first == ' ')
        return TRUE;
    }
  return FALSE;
}

static gboolean
needs_tech (const Subject *self, const char *tech)
{
  g_autoptr (GPtrArray) uniques = rw_unciv_list_uniques (self->entity, "Only available");

  g_ptr_array_extend_and_steal (uniques, rw_unciv_list_uniques (self->entity, "Can only be built"));
  for (guint i = 0; i < uniques->len; i++)
    {
      const RwUncivUnique *unique = uniques->pdata[i];

      for (guint j = 0; j < unique->n_modifiers; j++)
        if (rw_unciv_unique_is (&unique->modifiers[j], "after discovering []")
            && equals (tech, unique->modifiers[j].parameters[0].text))
          return TRUE;
    }
  return field_equals (self, tech, "requiredTech");
}

static gboolean
has_stats_unique (const Subject *self, const char *stat)
{
  static const char *const shapes[] = { "[] per [] population []", "[] from [] tiles []",
                                        "[] from [] tiles without [] []", NULL };
  const RwValue *uniques = rw_value_get_list (self->record, "uniques");

  for (guint i = 0; i < uniques->n_children; i++)
    {
      g_autoptr (RwUncivUnique) unique = rw_unciv_unique_new (uniques->children[i]->text);

      if (!g_strv_contains (shapes, unique->shape))
        continue;

      g_auto (GStrv) amounts = g_strsplit (unique->parameters[0].text, ", ", -1);

      for (guint j = 0; amounts[j] != NULL; j++)
        if (amounts[j][0] == '+' && g_str_has_suffix (amounts[j], stat))
          return TRUE;
    }

  return FALSE;
}

static gboolean
raises_stat (const Subject *self, const char *filter)
{
  const char *slot = "stat";

  if (!rw_unciv_type_has_keyword (rw_unciv_slot_next_type (&slot), filter))
    return FALSE;

  g_autofree char *id = g_ascii_strdown (filter, -1);
  const RwValue *percent = rw_value_get (rw_value_get (self->record, "percentStatBonus"), id);

  return rw_value_get_real (self->record, id) > 0 || (percent != NULL && percent->number > 0)
         || has_stats_unique (self, filter);
}

static gboolean
matches_building (const Subject *self, const char *filter)
{
  gboolean world = rw_value_get_boolean (self->record, "isWonder");
  gboolean national = rw_value_get_boolean (self->record, "isNationalWonder");

  if (equals (filter, "Building") || equals (filter, "Buildings"))
    return !world && !national;
  if (equals (filter, "Wonder") || equals (filter, "Wonders"))
    return world || national;
  if (equals (filter, "National Wonder") || equals (filter, "National"))
    return national;
  if (equals (filter, "World Wonder") || equals (filter, "World"))
    return world;

  return field_equals (self, filter, "replaces") || raises_stat (self, filter);
}

static gboolean matches_compound (const Subject *self, const char *filter, guint depth);

static gboolean
matches_unit (const Subject *self, const char *filter, guint depth)
{
  RwEntity *type = rw_unciv_ruleset_lookup (self->ruleset, RW_UNCIV_UNIT_TYPES,
                                            rw_value_get_text (self->record, "unitType"));
  const char *moves_on = type != NULL ? rw_unciv_get_text (type, "movementType") : NULL;
  gboolean ranged = rw_value_get_integer (self->record, "rangedStrength") > 0;
  gboolean melee = !ranged && rw_value_get_integer (self->record, "strength") > 0;

  if (equals (filter, "Melee"))
    return melee;
  if (equals (filter, "Ranged"))
    return ranged;
  if (equals (filter, "Civilian") || equals (filter, "Military"))
    return (ranged || melee) == equals (filter, "Military");
  if (equals (filter, "Land") || equals (filter, "Water") || equals (filter, "Air"))
    return equals (filter, moves_on);
  if (equals (filter, "non-air"))
    return !equals ("Air", moves_on);
  if (equals (filter, "Nuclear Weapon"))
    return has_tag (self->entity, "Nuclear weapon of Strength []");
  if (equals (filter, "Great Person"))
    return has_tag (self->entity, "Great Person - []");
  if (equals (filter, "Religious"))
    return has_tag (self->entity, "Religious Unit");
  if (field_equals (self, filter, "unitType") || field_equals (self, filter, "replaces")
      || needs_tech (self, filter) || has_tag (type, filter))
    return TRUE;

  const char *space = strchr (filter, ' ');

  if (space == NULL || !equals (space, " units"))
    return FALSE;

  g_autofree char *word = g_ascii_strdown (filter, space - filter);

  word[0] = g_ascii_toupper (word[0]);
  return matches_compound (self, word, depth + 1);
}

static gboolean
matches_nation (const Subject *self, const char *filter)
{
  const char *name = rw_entity_get_name (self->entity);
  gboolean city_state = rw_value_get (self->record, "cityStateType") != NULL;

  if (equals (filter, "Major"))
    return !city_state && !equals (name, "Barbarians") && !equals (name, "Spectator");

  return city_state && (equals (filter, "City-State") || equals (filter, "City-States"));
}

static gboolean
is_whole_branch (const Subject *self, const char *filter)
{
  g_autofree char *words =
      g_strdup_printf ("[%s] branch", rw_entity_get_name (rw_unciv_get_branch (self->entity)));

  return equals (filter, words);
}

static gboolean
matches_single (const Subject *self, const char *filter, guint depth)
{
  if (equals (filter, rw_entity_get_name (self->entity)) || equals (filter, "All")
      || equals (filter, "all") || has_tag (self->entity, filter))
    return TRUE;

  switch (rw_unciv_kind_of (self->entity))
    {
    case RW_UNCIV_BUILDINGS:
      return matches_building (self, filter);
    case RW_UNCIV_UNITS:
      return matches_unit (self, filter, depth);
    case RW_UNCIV_TECHS:
      return equals (filter, rw_unciv_get_text (rw_entity_get_parent (self->entity), "era"));
    case RW_UNCIV_NATIONS:
      return matches_nation (self, filter);
    case RW_UNCIV_POLICIES:
      return is_whole_branch (self, filter);
    case RW_UNCIV_BELIEFS:
      return field_equals (self, filter, "type");
    default:
      return FALSE;
    }
}

static gboolean
matches_compound (const Subject *self, const char *filter, guint depth)
{
  RwUncivKind kind = rw_unciv_kind_of (self->entity);
  gboolean negated = FALSE;
  g_auto (GStrv) parts = rw_unciv_filter_split (filter, &negated);

  if (depth > RW_MAX_NESTING)
    return FALSE;

  for (guint i = 0; parts != NULL && parts[i] != NULL; i++)
    if (!matches_compound (self, parts[i], depth + 1))
      return negated;
  if (parts != NULL)
    return !negated;

  if (depth == 0 || kind == RW_UNCIV_BUILDINGS || kind == RW_UNCIV_UNITS)
    return matches_single (self, filter, depth);
  /* For other kinds the game compares the parts wrongly, so that only a nation's tags can match. */
  return kind == RW_UNCIV_NATIONS && has_tag (self->entity, filter);
}

gboolean
rw_unciv_removal_matches (const RwUncivRuleset *ruleset, RwEntity *entity, const char *filter)
{
  Subject subject = { .ruleset = ruleset,
                      .entity = entity,
                      .record = rw_entity_get_record (entity) };

  if (rw_unciv_kind_of (entity) == RW_UNCIV_RELIGIONS)
    return equals (filter, rw_entity_get_name (entity));

  return matches_compound (&subject, filter, 0);
}
