/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-target.h"

#include "games/unciv/rules/rw-unciv-kinds.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

#define T(name) RW_UNCIV_TARGET_##name

/* In the order of #RwUncivTarget. */
static const struct
{
  const char *name;
  const char *label;
  RwUncivTarget parent;
} all_targets[] = {
  { "Triggerable", N_ ("one-time effects"), T (NONE) },
  { "Global", N_ ("whatever acts on a whole civilization"), T (TRIGGERABLE) },
  { "Nation", N_ ("nations"), T (GLOBAL) },
  { "Era", N_ ("eras"), T (GLOBAL) },
  { "Tech", N_ ("techs"), T (GLOBAL) },
  { "Policy", N_ ("policies"), T (GLOBAL) },
  { "FounderBelief", N_ ("founder and enhancer beliefs"), T (GLOBAL) },
  { "Resource", N_ ("resources"), T (GLOBAL) },
  { "CityState", N_ ("city-state bonuses"), T (GLOBAL) },
  { "Building", N_ ("buildings"), T (GLOBAL) },
  { "Wonder", N_ ("wonders"), T (BUILDING) },
  { "GlobalUniques", N_ ("global uniques"), T (GLOBAL) },
  { "Speed", N_ ("game speeds"), T (GLOBAL_UNIQUES) },
  { "Difficulty", N_ ("difficulties"), T (GLOBAL_UNIQUES) },
  { "FollowerBelief", N_ ("pantheon and follower beliefs"), T (TRIGGERABLE) },
  { "Improvement", N_ ("improvements"), T (TRIGGERABLE) },
  { "UnitTriggerable", N_ ("one-time effects on a unit"), T (TRIGGERABLE) },
  { "Ruins", N_ ("ruin rewards"), T (UNIT_TRIGGERABLE) },
  { "EventChoice", N_ ("event choices"), T (UNIT_TRIGGERABLE) },
  { "UnitAction", N_ ("unit actions"), T (UNIT_TRIGGERABLE) },
  { "Unit", N_ ("units"), T (UNIT_ACTION) },
  { "UnitType", N_ ("unit types"), T (UNIT) },
  { "Promotion", N_ ("promotions"), T (UNIT) },
  { "Terrain", N_ ("terrains"), T (NONE) },
  { "Personality", N_ ("personalities"), T (NONE) },
  { "Tutorial", N_ ("tutorials"), T (NONE) },
  { "Event", N_ ("events"), T (NONE) },
  { "ModOptions", N_ ("mod options"), T (NONE) },
  { "Conditional", N_ ("conditions"), T (NONE) },
  { "TriggerCondition", N_ ("triggers"), T (NONE) },
  { "UnitTriggerCondition", N_ ("unit triggers"), T (NONE) },
  { "UnitActionModifier", N_ ("costs and limits of unit actions"), T (NONE) },
  { "MetaModifier", N_ ("other modifiers"), T (NONE) },
};

G_STATIC_ASSERT (G_N_ELEMENTS (all_targets) == RW_UNCIV_TARGET_NONE);

RwUncivTarget
rw_unciv_target_from_name (const char *name)
{
  RwUncivTarget target = 0;

  while (target < T (NONE) && !g_str_equal (all_targets[target].name, name))
    target++;

  return target;
}

const char *
rw_unciv_target_get_name (RwUncivTarget target)
{
  return target < T (NONE) ? all_targets[target].name : "";
}

char *
rw_unciv_targets_describe (RwUncivTargets targets)
{
  GString *words = g_string_new (NULL);

  for (RwUncivTarget target = 0; target < T (NONE); target++)
    if (targets & RW_UNCIV_TARGET_BIT (target))
      rw_words_append_item (words, _ (all_targets[target].label));

  return g_string_free (words, FALSE);
}

RwUncivTargets
rw_unciv_target_get_accepted (RwUncivTarget target)
{
  RwUncivTargets accepted = 0;

  for (; target < T (NONE); target = all_targets[target].parent)
    accepted |= RW_UNCIV_TARGET_BIT (target);

  return accepted;
}

RwUncivTarget
rw_unciv_target_of_holder (RwEntity *entity, const RwField *field)
{
  const char *name = rw_field_get_extra (field->item != NULL ? field->item : field, "target");
  const RwValue *record = rw_entity_get_record (entity);

  if (rw_unciv_kind_of (entity) == RW_UNCIV_BUILDINGS && rw_unciv_is_wonder (entity))
    return T (WONDER);

  if (rw_unciv_kind_of (entity) == RW_UNCIV_BELIEFS)
    {
      const char *type = rw_value_get_text (record, "type");

      if (g_str_equal (type, "Founder") || g_str_equal (type, "Enhancer"))
        return T (FOUNDER_BELIEF);
    }

  return name != NULL ? rw_unciv_target_from_name (name) : T (NONE);
}
