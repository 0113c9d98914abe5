/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rules/rw-unciv-kinds.h"
#include "model/rw-mod.h"

RwEntity *
rw_unciv_get_branch (RwEntity *policy)
{
  return rw_unciv_is_branch (policy) ? policy : rw_entity_get_parent (policy);
}

gboolean
rw_unciv_is_finisher (RwEntity *policy)
{
  RwMod *mod = rw_entity_get_mod (policy);
  const RwKind *kind = rw_entity_get_kind (policy);
  guint next = rw_entity_get_index (policy) + 1;

  return !rw_unciv_is_branch (policy)
         && (next == rw_mod_count (mod, kind)
             || rw_unciv_is_branch (rw_mod_get_entity (mod, kind, next)));
}

gboolean
rw_unciv_has_finisher_name (RwEntity *entity)
{
  return rw_unciv_kind_of (entity) == RW_UNCIV_POLICIES && !rw_unciv_is_branch (entity)
         && g_str_has_suffix (rw_entity_get_name (entity), RW_UNCIV_FINISHER_SUFFIX);
}

gboolean
rw_unciv_is_wonder (RwEntity *building)
{
  const RwValue *record = rw_entity_get_record (building);

  return rw_value_get_boolean (record, "isWonder")
         || rw_value_get_boolean (record, "isNationalWonder");
}

static gpointer
load_schema (gpointer unused)
{
  return (gpointer) rw_schema_get (RW_UNCIV_SCHEMA, NULL);
}

const RwSchema *
rw_unciv_get_schema (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_schema, NULL);
}

const RwKind *
rw_unciv_get_kind (RwUncivKind kind)
{
  return &rw_unciv_get_schema ()->kinds[kind];
}

const char *
rw_unciv_get_text (RwEntity *entity, const char *id)
{
  return rw_value_get_text (rw_entity_get_record (entity), id);
}

double
rw_unciv_get_number (RwEntity *entity, const char *id)
{
  return rw_value_get_real (rw_entity_get_record (entity), id);
}

GStrv
rw_unciv_dup_extras (const RwField *field, const char *name)
{
  const char *text = rw_field_get_extra (field, name);
  GStrv items = g_strsplit (text != NULL ? text : "", "|", -1);

  for (guint i = 0; items[i] != NULL; i++)
    g_strstrip (items[i]);
  return items;
}

int
rw_unciv_find_name (const char *const *names, const char *name, int fallback)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_strcmp0 (names[i], name) == 0)
      return i;
  return fallback;
}
