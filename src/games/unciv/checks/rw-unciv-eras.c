/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Eras and speeds. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include <math.h>

static const RwUncivGameCheck era_bonuses = { 58, "WO", "ignored-value" };
static const RwUncivGameCheck bad_years = { 69, "E", "bad-value", RW_UNCIV_NAMELESS };
static const RwUncivGameCheck turns_out_of_order = { 70, "E", "bad-value", RW_UNCIV_NAMELESS };

/* Whether the game needs the very unit that the field @id of @era names. */
static gboolean
is_needed (RwUncivChecker *self, RwEntity *era, const char *id)
{
  static const char *const lists[] = { "playerBonusStartingUnits", "aiMajorCivBonusStartingUnits",
                                       "aiCityStateBonusStartingUnits" };
  GPtrArray *difficulties = self->ruleset->entities[RW_UNCIV_DIFFICULTIES];
  GPtrArray *units = self->ruleset->entities[RW_UNCIV_UNITS];

  if (g_str_equal (id, "startingSettlerUnit"))
    return !rw_unciv_context_any_has (self->context, RW_UNCIV_UNITS, "Founds a new city");
  if (g_str_equal (id, "startingWorkerUnit"))
    {
      /* Each era asks, so the search goes on from where it stopped. */
      while (self->first_worker < units->len
             && !rw_unciv_context_always_has (self->context, units->pdata[self->first_worker],
                                              "Can build [] improvements on tiles"))
        self->first_worker++;
      return rw_unciv_get_number (era, "startingWorkerCount") != 0
             && self->first_worker == units->len;
    }
  if (rw_unciv_get_number (era, "startingMilitaryUnitCount") != 0)
    return TRUE;

  for (guint i = 0; i < difficulties->len; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (lists); j++)
      RW_UNCIV_FOR_EACH (unit, rw_entity_get_record (difficulties->pdata[i]), lists[j])
        if (g_str_equal (unit->text, "Era Starting Unit"))
          return TRUE;
  return FALSE;
}

/* The game minds a missing unit only if it needs it. */
static void
check_starting_unit (RwUncivChecker *self, RwEntity *era, const char *id)
{
  const RwField *field = rw_field_find (rw_entity_get_kind (era)->record, id);
  RwUncivGameCheck check = rw_unciv_game_check_from_field (field, RW_CONSTRAINT_REFERENCE);
  const char *name = rw_unciv_get_text (era, id);

  if (rw_unciv_checker_find (self, RW_UNCIV_UNITS, name) != NULL)
    return;

  if (rw_entity_get_value (era, id) != NULL)
    rw_unciv_require (self, era, id, rw_unciv_get_mention (era, id), !is_needed (self, era, id));
  else if (is_needed (self, era, id))
    rw_unciv_report (self, &check, RW_UNCIV_AT (era, id), name,
                     _ ("“%s” is “%s” unless you set it, but there is no such unit."), field->label,
                     name);
}

void
rw_unciv_check_era (RwUncivChecker *self, RwEntity *era)
{
  if (rw_unciv_count_items (era, "friendBonus") + rw_unciv_count_items (era, "allyBonus") > 0)
    rw_unciv_report (
        self, &era_bonuses,
        RW_UNCIV_AT (era,
                     rw_unciv_count_items (era, "friendBonus") > 0 ? "friendBonus" : "allyBonus"),
        NULL,
        _ ("The game no longer takes city-state bonuses from eras. Give them to the city-state "
           "types."));
  if (!self->complete)
    return;

  check_starting_unit (self, era, "startingSettlerUnit");
  check_starting_unit (self, era, "startingWorkerUnit");
  check_starting_unit (self, era, "startingMilitaryUnit");
}

void
rw_unciv_check_speed (RwUncivChecker *self, RwEntity *speed)
{
  double previous = 0;

  RW_UNCIV_FOR_EACH (row, rw_entity_get_record (speed), "turns")
    {
      const RwValue *years = rw_value_get (row, "yearsPerTurn");
      const RwValue *until = rw_value_get (row, "untilTurn");

      if (years != NULL && years->type != RW_VALUE_INVALID && years->number <= 0)
        rw_unciv_submit (self,
                         &(RwUncivReport){ .check = &bad_years,
                                           .location = RW_UNCIV_ON (speed, years),
                                           .subject = years->text,
                                           .detail = "" },
                         _ ("The years per turn must be above 0."));
      if (until == NULL || until->type == RW_VALUE_INVALID)
        continue;

      if (trunc (until->number) <= previous)
        {
          g_autofree char *pair = g_strdup_printf ("%.0f %.0f", trunc (until->number), previous);

          rw_unciv_submit (self,
                           &(RwUncivReport){ .check = &turns_out_of_order,
                                             .location = RW_UNCIV_ON (speed, until),
                                             .subject = pair,
                                             .detail = until->text },

                           _ ("This row ends at turn %s, but must end after turn %.0f."),
                           until->text, previous);
        }
      previous = trunc (until->number);
    }
}

/* An era's number is its position in its own file, and merging does not change it. */
void
rw_unciv_check_era_order (RwUncivChecker *self)
{
  GPtrArray *eras = self->ruleset->entities[RW_UNCIV_ERAS];

  for (guint i = 0; i < eras->len && self->ruleset->base != self->ruleset->mod; i++)
    if (rw_unciv_checker_owns (self, eras->pdata[i]) && rw_entity_get_index (eras->pdata[i]) != i)
      rw_unciv_submit (
          self,
          &(RwUncivReport){
              .severity = RW_SEVERITY_WARNING,
              .code = "era-order",
              .location = RW_UNCIV_AT (eras->pdata[i], "name"),
              .cause = _ ("The game numbers eras by their place in their own file, so it mixes up "
                          "their order. List the base’s eras in this file too.") },
          _ ("It is era %u of the ruleset, but the game takes it for era %u, which is its place in "
             "this file. List the base’s eras before it."),
          i + 1, rw_entity_get_index (eras->pdata[i]) + 1);
}
