/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rules/rw-unciv-entities.h"

#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "model/rw-value-text.h"
#include <glib/gi18n.h>

char *
rw_unciv_dup_title (RwEntity *entity)
{
  if (rw_unciv_kind_of (entity) == RW_UNCIV_TECH_COLUMNS)
    return g_strdup_printf (_ ("Column %d"), (int) rw_unciv_get_number (entity, "columnNumber"));

  return rw_entity_get_kind (entity)->single ? g_strdup (rw_entity_get_kind (entity)->singular)
                                             : NULL;
}

static char *
dup_policy_role (RwEntity *policy)
{
  RwEntity *branch = rw_entity_get_parent (policy);

  if (branch == NULL)
    return g_strdup (_ ("Policy branch"));
  if (rw_unciv_is_finisher (policy))
    return g_strdup_printf (_ ("Finisher of %s"), rw_entity_get_name (branch));
  return g_strdup_printf (_ ("Policy of %s"), rw_entity_get_name (branch));
}

gboolean
rw_unciv_is_known_by_name (RwEntity *entity)
{
  static const char *const nations[] = { "Barbarians", "Spectator", NULL };
  static const char *const improvements[] = { "Road", "Railroad", "Repair",
                                              "Cancel improvement order", NULL };
  const char *name = rw_entity_get_name (entity);

  if (rw_unciv_kind_of (entity) == RW_UNCIV_NATIONS)
    return g_strv_contains (nations, name);
  return rw_unciv_kind_of (entity) == RW_UNCIV_IMPROVEMENTS
         && (g_str_has_prefix (name, "Remove ") || g_strv_contains (improvements, name));
}

char *
rw_unciv_dup_role (RwEntity *entity)
{
  const RwValue *record = rw_entity_get_record (entity);

  if (rw_unciv_is_known_by_name (entity))
    return g_strdup (_ ("The game knows it by this name"));

  switch (rw_unciv_kind_of (entity))
    {
    case RW_UNCIV_POLICIES:
      return dup_policy_role (entity);
    case RW_UNCIV_BUILDINGS:
      if (rw_value_get_boolean (record, "isWonder"))
        return g_strdup (_ ("World wonder"));
      return rw_value_get_boolean (record, "isNationalWonder") ? g_strdup (_ ("National wonder"))
                                                               : NULL;
    case RW_UNCIV_NATIONS:

      return rw_value_get (record, "cityStateType") != NULL ? g_strdup (_ ("City-state")) : NULL;
    default:
      return NULL;
    }
}

gboolean
rw_unciv_has_field (RwEntity *entity, const RwField *field)
{
  if (rw_entity_get_value (entity, field->id) != NULL)
    return TRUE;
  if (rw_field_get_extra (field, "obsolete") != NULL)
    return FALSE;
  if (rw_field_get_extra (field, "branch") != NULL)
    return rw_unciv_is_branch (entity);

  return !rw_unciv_is_branch (entity)
         || !g_strv_contains ((const char *const[]){ "row", "column", "requires", NULL },
                              field->id);
}

gboolean
rw_unciv_is_same_holder (RwEntity *a, RwEntity *b)
{
  if (a == NULL || b == NULL || rw_unciv_kind_of (a) != RW_UNCIV_TECH_COLUMNS)
    return a == b;
  return rw_unciv_get_number (a, "columnNumber") == rw_unciv_get_number (b, "columnNumber");
}

RwEntity *
rw_unciv_choose_parent (RwMod *mod, const RwKind *kind, const char *name)
{
  RwEntity *overridden =
      name != NULL && kind->parent != NULL ? rw_mod_lookup (mod, kind->bit, name) : NULL;

  if (overridden != NULL)
    return rw_entity_get_parent (overridden);
  if (kind->index != RW_UNCIV_TECHS)
    return NULL;

  GPtrArray *columns = rw_unciv_ruleset_get (mod)->entities[RW_UNCIV_TECH_COLUMNS];

  return columns->len > 0 ? columns->pdata[columns->len - 1] : NULL;
}

/* New entities start with what the game insists on, where there is an obvious value. */

static void
set_integer (RwValue *record, const char *id, gint64 number)
{
  rw_value_set_path (record, id, rw_value_new_integer (number));
}

static void
set_default_era (const RwUncivRuleset *ruleset, RwValue *record)
{
  GPtrArray *eras = ruleset->entities[RW_UNCIV_ERAS];
  const char *era = rw_value_get_text (record, "era");

  if ((era == NULL || era[0] == '\0') && eras->len > 0)
    rw_value_set_path (record, "era", rw_value_new_text (rw_entity_get_name (eras->pdata[0]), -1));
}

static void
prepare_column (const RwUncivRuleset *ruleset, RwValue *record)
{
  GPtrArray *columns = ruleset->entities[RW_UNCIV_TECH_COLUMNS];
  const RwValue *last =
      columns->len > 0 ? rw_entity_get_record (columns->pdata[columns->len - 1]) : NULL;
  gint64 number = 0;

  for (guint i = 0; last != NULL && i < last->n_children; i++)
    if (rw_value_get (record, last->children[i]->key) == NULL
        || rw_value_get (record, last->children[i]->key)->text[0] == '\0')
      rw_value_set_member (record, last->children[i]->field, rw_value_copy (last->children[i]));

  for (guint i = 0; i < columns->len; i++)
    number = MAX (number, (gint64) rw_unciv_get_number (columns->pdata[i], "columnNumber") + 1);

  set_integer (record, "columnNumber", number);
  set_default_era (ruleset, record);
}

/* The row below all techs of a column, all policies of a branch, or all promotions. */
static gint64
find_free_row (const RwUncivRuleset *ruleset, RwUncivKind kind, RwEntity *parent)
{
  GPtrArray *entities = ruleset->entities[kind];
  gint64 row = 1;

  for (guint i = 0; i < entities->len; i++)
    if (rw_unciv_is_same_holder (rw_entity_get_parent (entities->pdata[i]), parent))
      row = MAX (row, (gint64) rw_unciv_get_number (entities->pdata[i], "row") + 1);

  return row;
}

void
rw_unciv_prepare_record (RwMod *mod, const RwKind *kind, RwValue *record, RwEntity *parent)
{
  const RwUncivRuleset *ruleset = rw_unciv_ruleset_get (mod);
  const char *name = kind->key != NULL ? rw_value_get_text (record, "name") : NULL;

  if (parent == NULL)
    parent = rw_unciv_choose_parent (mod, kind, name);

  /* An override starts as it is. */
  if (name != NULL && record->n_children > 1 && rw_mod_lookup (mod, kind->bit, name) != NULL)
    return;

  if (kind->index == RW_UNCIV_TECH_COLUMNS)
    prepare_column (ruleset, record);
  else if (kind->index == RW_UNCIV_POLICIES && parent == NULL)
    set_default_era (ruleset, record);
  else if (kind->parent != NULL)
    set_integer (record, "row", find_free_row (ruleset, kind->index, parent));

  /* A copy of a promotion cannot share its place. */
  if (kind->index == RW_UNCIV_PROMOTIONS && rw_value_get_integer (record, "row") >= 0)
    set_integer (record, "row", find_free_row (ruleset, kind->index, NULL));
  if (kind->index == RW_UNCIV_POLICIES && parent != NULL && rw_value_get (record, "column") == NULL)
    set_integer (record, "column", 1);
  if (kind->index == RW_UNCIV_NATIONS && rw_value_get (record, "innerColor") == NULL
      && record->n_children == 2)
    rw_value_set_path (
        record, "innerColor",
        rw_value_parse (rw_field_find (kind->record, "innerColor"), "255,255,255", NULL));
}
