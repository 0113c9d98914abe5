/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rw-unciv-entities.h"

#include "games/unciv/rw-unciv-ruleset.h"
#include <glib/gi18n.h>

char *
rw_unciv_dup_title (RwEntity *entity)
{
  if (rw_unciv_kind_of (entity) == RW_UNCIV_TECH_COLUMNS)
    return g_strdup_printf (_ ("Column %d"), (int) rw_value_get_integer (
                                                 rw_entity_get_record (entity), "columnNumber"));

  return rw_entity_get_kind (entity)->single ? g_strdup (rw_entity_get_kind (entity)->singular)
                                             : NULL;
}

static gboolean
is_finisher (RwEntity *policy)
{
  RwMod *mod = rw_entity_get_mod (policy);
  const RwKind *kind = rw_entity_get_kind (policy);
  guint next = rw_entity_get_index (policy) + 1;

  return next == rw_mod_count (mod, kind)
         || rw_unciv_is_branch (rw_mod_get_entity (mod, kind, next));
}

static char *
dup_policy_role (RwEntity *policy)
{
  RwEntity *branch = rw_entity_get_parent (policy);

  if (branch == NULL)
    return g_strdup (_ ("Policy branch"));
  if (is_finisher (policy))
    return g_strdup_printf (_ ("Finisher of %s"), rw_entity_get_name (branch));

  return g_strdup_printf (_ ("Policy of %s"), rw_entity_get_name (branch));
}

char *
rw_unciv_dup_role (RwEntity *entity)
{
  const RwValue *record = rw_entity_get_record (entity);
  const char *name = rw_entity_get_name (entity);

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
      if (g_str_equal (name, "Barbarians") || g_str_equal (name, "Spectator"))
        return g_strdup (_ ("The game knows it by this name"));
      return rw_value_get (record, "cityStateType") != NULL ? g_strdup (_ ("City-state")) : NULL;
    case RW_UNCIV_IMPROVEMENTS:
      if (g_str_has_prefix (name, "Remove ")
          || g_strv_contains ((const char *const[]){ "Road", "Railroad", "Repair",
                                                     "Cancel improvement order", NULL },
                              name))
        return g_strdup (_ ("The game knows it by this name"));
      return NULL;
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
