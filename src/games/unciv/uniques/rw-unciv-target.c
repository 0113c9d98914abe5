/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-target.h"

#include "games/unciv/rules/rw-unciv-kinds.h"
#include "util/rw-words.h"

static const RwField *const *
get_targets (void)
{
  return rw_schema_find_record (rw_unciv_get_schema (), "targets")->fields;
}

RwUncivTarget
rw_unciv_target_from_name (const char *name)
{
  const RwField *const *targets = get_targets ();
  RwUncivTarget target = 0;

  while (target < RW_UNCIV_TARGET_NONE && g_strcmp0 (targets[target]->id, name) != 0)
    target++;

  return target;
}

const char *
rw_unciv_target_get_name (RwUncivTarget target)
{
  return target < RW_UNCIV_TARGET_NONE ? get_targets ()[target]->id : "";
}

RwUncivTargets
rw_unciv_targets_parse (const char *names)
{
  g_auto (GStrv) each = g_strsplit (names, ",", -1);
  RwUncivTargets targets = 0;

  for (guint i = 0; each[i] != NULL; i++)
    {
      RwUncivTarget target = rw_unciv_target_from_name (g_strstrip (each[i]));

      targets |= target != RW_UNCIV_TARGET_NONE ? RW_UNCIV_TARGET_BIT (target) : 0;
    }
  return targets != 0 ? targets : RW_UNCIV_ANY_TARGETS;
}

char *
rw_unciv_targets_describe (RwUncivTargets targets)
{
  GString *words = g_string_new (NULL);

  for (RwUncivTarget target = 0; target < RW_UNCIV_TARGET_NONE; target++)
    if (targets & RW_UNCIV_TARGET_BIT (target))
      rw_words_append_item (words, get_targets ()[target]->label);

  return g_string_free (words, FALSE);
}

RwUncivTargets
rw_unciv_target_get_accepted (RwUncivTarget target)
{
  static RwUncivTargets accepted[RW_UNCIV_TARGET_NONE + 1];
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      /* A parent comes before its children. */
      for (RwUncivTarget each = 0; each < RW_UNCIV_TARGET_NONE; each++)
        accepted[each] = RW_UNCIV_TARGET_BIT (each)
                         | accepted[rw_unciv_target_from_name (
                             rw_field_get_extra (get_targets ()[each], "parent"))];
      g_once_init_leave (&ready, 1);
    }
  return accepted[target];
}

RwUncivTarget
rw_unciv_target_of_holder (RwEntity *entity, const RwField *field)
{
  const char *name = rw_field_get_extra (field->item != NULL ? field->item : field, "target");

  if (rw_unciv_kind_of (entity) == RW_UNCIV_BUILDINGS && rw_unciv_is_wonder (entity))
    return RW_UNCIV_TARGET_WONDER;

  if (rw_unciv_kind_of (entity) == RW_UNCIV_BELIEFS)
    {
      const char *type = rw_unciv_get_text (entity, "type");

      if (g_str_equal (type, "Founder") || g_str_equal (type, "Enhancer"))
        return RW_UNCIV_TARGET_FOUNDER_BELIEF;
    }

  return rw_unciv_target_from_name (name);
}
