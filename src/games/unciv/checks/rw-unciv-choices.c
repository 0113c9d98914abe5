/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Choices that the game loads, but then objects to. */

#include "games/unciv/checks/rw-unciv-checker.h"

static const RwUncivGameCheck bad_belief_type = { 72, "E", "bad-value" };
static const RwUncivGameCheck bad_movement_type = { 94, "E", "bad-value" };

static void
check_movement_type (RwUncivChecker *self, RwEntity *unit_type)
{
  const RwValue *value = rw_entity_get_value (unit_type, "movementType");

  if (value != NULL && rw_field_find_choice (value->field, value->text) != NULL)
    return;

  RwUncivReport report = { .check = &bad_movement_type,
                           .location = RW_UNCIV_AT (unit_type, "movementType"),
                           .subject = value != NULL ? value->text : NULL,
                           .safe = TRUE };

  for (guint i = 0; value != NULL && i < value->field->n_choices; i++)
    if (g_ascii_strcasecmp (value->field->choices[i].value, value->text) == 0)
      report.fix = value->field->choices[i].value;
  rw_unciv_submit (self, &report, _ ("“%s” must be Land, Water or Air."),
                   rw_unciv_get_label (unit_type, "movementType"));
}

void
rw_unciv_check_type (RwUncivChecker *self, RwEntity *entity)
{
  const RwValue *value = rw_entity_get_value (entity, "type");
  const char *type = value != NULL ? value->text : "None";

  if (rw_unciv_kind_of (entity) == RW_UNCIV_UNIT_TYPES)
    check_movement_type (self, entity);
  if (rw_unciv_kind_of (entity) == RW_UNCIV_BELIEFS
      && (g_str_equal (type, "None") || g_str_equal (type, "Any")))
    rw_unciv_report (self, &bad_belief_type, RW_UNCIV_AT (entity, "type"), type,
                     _ ("Its type must be Pantheon, Founder, Follower or Enhancer."));
}

void
rw_unciv_check_nation (RwUncivChecker *self, RwEntity *nation)
{
  RwUncivMention personality = rw_unciv_get_mention (nation, "personality");

  rw_unciv_check_colours (self, nation);
  if (rw_unciv_get_text (nation, "cityStateType") == NULL)
    rw_unciv_require (self, nation, "personality", personality, FALSE);
  else if (self->complete && personality.value != NULL
           && rw_field_find_choice (personality.value->field, personality.name) == NULL)
    {
      RwUncivGameCheck check =
          rw_unciv_game_check_from_field (personality.value->field, RW_CONSTRAINT_REFERENCE);

      rw_unciv_report (self, &check, RW_UNCIV_ON (nation, personality.value), personality.name,
                       _ ("A city-state’s personality must be Friendly, Neutral, Hostile or "
                          "Irrational, not “%s”."),
                       personality.name);
    }
}
