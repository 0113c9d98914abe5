/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rules/rw-unciv-derived.h"

#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/uniques/rw-unciv-unique.h"
#include <glib/gi18n.h>

/* The later of @column (nullable) and the column of the tech called @name (nullable). */
static RwEntity *
choose_later (RwMod *mod, RwEntity *column, const char *name)
{
  RwEntity *tech = rw_mod_lookup (mod, RW_UNCIV_BIT (RW_UNCIV_TECHS), name);
  RwEntity *other = tech != NULL ? rw_entity_get_parent (tech) : NULL;

  if (column == NULL || other == NULL)
    return column != NULL ? column : other;
  return rw_unciv_get_number (other, "columnNumber") > rw_unciv_get_number (column, "columnNumber")
             ? other
             : column;
}

RwEntity *
rw_unciv_find_latest_column (RwMod *mod, RwEntity *entity)
{
  const RwValue *uniques = rw_value_get_list (rw_entity_get_record (entity), "uniques");
  RwEntity *column = choose_later (mod, NULL, rw_unciv_get_text (entity, "requiredTech"));

  for (guint i = 0; i < uniques->n_children; i++)
    {
      if (strstr (uniques->children[i]->text, "<after discovering [") == NULL)
        continue;

      g_autoptr (RwUncivUnique) unique = rw_unciv_unique_new (uniques->children[i]->text);

      if (rw_unciv_unique_is (unique, "Only available")
          || rw_unciv_unique_is (unique, "Can only be built"))
        for (guint j = 0; j < unique->n_modifiers; j++)
          if (rw_unciv_unique_is (&unique->modifiers[j], "after discovering []"))
            column = choose_later (mod, column, unique->modifiers[j].parameters[0].text);
    }
  return column;
}

gboolean
rw_unciv_always_has (RwEntity *entity, const char *shape)
{
  g_autoptr (GPtrArray) uniques = rw_unciv_list_uniques (entity, shape);

  for (guint i = 0; i < uniques->len; i++)
    if (rw_unciv_unique_is_unconditional (uniques->pdata[i]))
      return TRUE;
  return FALSE;
}

/* Whether the number in @field is its default, which a value that cannot be read is not. */
static gboolean
has_default (RwEntity *entity, const RwField *field)
{
  const RwValue *value = rw_entity_get_value (entity, field->id);

  return value == NULL || rw_value_equal (value, field->default_value);
}

/* (nullable): the cost @id of @column (nullable), unless the column leaves it open too. */
static RwValue *
take_cost (RwEntity *column, const char *id)
{
  if (column == NULL
      || has_default (column, rw_field_find (rw_entity_get_kind (column)->record, id)))
    return NULL;
  return rw_value_new_integer ((gint64) rw_unciv_get_number (column, id));
}

static RwValue *
derive_cost (RwMod *mod, RwEntity *entity, const char **source)
{
  if (rw_unciv_kind_of (entity) == RW_UNCIV_TECHS)
    {
      *source = _ ("from its column");
      return take_cost (rw_entity_get_parent (entity), "techCost");
    }
  if (rw_unciv_kind_of (entity) != RW_UNCIV_BUILDINGS
      || rw_unciv_always_has (entity, "Unbuildable"))
    return NULL;

  *source = _ ("from its tech’s column");
  return take_cost (rw_unciv_find_latest_column (mod, entity),
                    rw_unciv_is_wonder (entity) ? "wonderCost" : "buildingCost");
}

/* A policy that names no requirement requires its branch. */
static RwValue *
derive_requirements (RwEntity *policy, const RwField *field, const char **source)
{
  if (rw_unciv_is_branch (policy) || rw_entity_get_value (policy, field->id) != NULL)
    return NULL;

  RwValue *list = rw_value_new_container (field);

  rw_value_append (list, rw_value_new_text (rw_entity_get_name (rw_unciv_get_branch (policy)), -1));
  *source = _ ("from its branch");
  return list;
}

/* An extension inherits each constant that it leaves at its default. */
static RwValue *
derive_constants (RwMod *mod, RwEntity *options, const RwField *field, const char **source)
{
  const RwUncivRuleset *ruleset = rw_unciv_ruleset_get (mod);
  const RwValue *own = rw_entity_get_value (options, field->id);
  RwValue *merged = NULL;

  if (rw_entity_get_mod (options) != mod || (own != NULL && own->type != RW_VALUE_RECORD))
    return NULL;

  for (guint i = 0; i < field->n_fields; i++)
    {
      const RwField *member = field->fields[i];
      const RwValue *constants = rw_unciv_ruleset_find_constants (ruleset, member->id);

      if (constants == NULL || constants == own)
        continue;
      if (merged == NULL)
        merged = own != NULL ? rw_value_copy (own) : rw_value_new_container (field);
      rw_value_set_member (merged, member, rw_value_copy (rw_value_get (constants, member->id)));
    }
  *source = _ ("with those of its base");
  return merged;
}

RwValue *
rw_unciv_derive_value (RwMod *mod, RwEntity *entity, const RwField *field, const char **source)
{
  if (g_str_equal (field->id, "cost"))
    return has_default (entity, field) ? derive_cost (mod, entity, source) : NULL;
  if (g_str_equal (field->id, "requires"))
    return derive_requirements (entity, field, source);
  if (g_str_equal (field->id, "constants"))
    return derive_constants (mod, entity, field, source);
  return NULL;
}

const char *
rw_unciv_get_era (RwMod *mod, RwEntity *entity)
{
  RwUncivKind kind = rw_unciv_kind_of (entity);
  RwEntity *holder = NULL;

  if (kind == RW_UNCIV_POLICIES)
    holder = rw_unciv_get_branch (entity);
  else if (kind == RW_UNCIV_BUILDINGS || kind == RW_UNCIV_UNITS)
    holder = rw_unciv_find_latest_column (mod, entity);

  return holder != NULL ? rw_unciv_get_text (holder, "era") : NULL;
}
