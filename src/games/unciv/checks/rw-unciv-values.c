/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/checks/rw-unciv-checker.h"

#include <math.h>

/* The plain values of terrains, nations, promotions, eras, speeds and the smaller kinds. */

static const RwUncivGameCheck no_settler = { 7, "E", "no-settler" };
static const RwUncivGameCheck no_land = { 41, "E", "no-land" };
static const RwUncivGameCheck base_occurs_on = { 42, "WO", "ignored-value" };
static const RwUncivGameCheck occurs_on_wonder = { 44, "WO", "wrong-kind" };
static const RwUncivGameCheck wonder_on_feature = { 46, "W", "wrong-kind" };
static const RwUncivGameCheck era_bonuses = { 58, "WO", "ignored-value" };
static const RwUncivGameCheck no_eras = { 59, "E", "no-eras" };
static const RwUncivGameCheck bad_years = { 69, "E", "bad-value", RW_UNCIV_NAMELESS };
static const RwUncivGameCheck turns_out_of_order = { 70, "E", "bad-value", RW_UNCIV_NAMELESS };
static const RwUncivGameCheck bad_belief_type = { 72, "E", "bad-value" };
static const RwUncivGameCheck bad_colour = { 74, "E", "bad-value" };
static const RwUncivGameCheck low_contrast = { 75, "WO", "low-contrast",
                                               .phrase = "colors do not contrast enough" };
static const RwUncivGameCheck no_ruin_rewards = { 86, "E", "no-ruin-rewards" };
static const RwUncivGameCheck no_ruins = { 87, "W", "no-ruins", RW_UNCIV_MOD_WIDE };
static const RwUncivGameCheck bad_movement_type = { 94, "E", "bad-value" };

static void
check_movement_type (RwUncivChecker *self, RwEntity *unit_type)
{
  const RwValue *value = rw_entity_get_value (unit_type, "movementType");
  RwFinding *finding;

  if (value != NULL && rw_field_find_choice (value->field, value->text) != NULL)
    return;

  finding =
      rw_unciv_report (self, &bad_movement_type, RW_UNCIV_AT (unit_type, "movementType"),
                       value != NULL ? value->text : NULL, _ ("“%s” must be Land, Water or Air."),
                       rw_unciv_label (unit_type, "movementType"));
  for (guint i = 0; value != NULL && i < value->field->n_choices; i++)
    if (g_ascii_strcasecmp (value->field->choices[i].value, value->text) == 0)
      rw_unciv_offer_change (finding, TRUE, value->field->choices[i].value);
}

static void
check_belief_type (RwUncivChecker *self, RwEntity *belief)
{
  const RwValue *value = rw_entity_get_value (belief, "type");
  const char *type = value != NULL ? value->text : "None";

  if (g_str_equal (type, "None") || g_str_equal (type, "Any"))
    rw_unciv_report (self, &bad_belief_type, RW_UNCIV_AT (belief, "type"), type,
                     _ ("Its type must be Pantheon, Founder, Follower or Enhancer."));
}

void
rw_unciv_check_type (RwUncivChecker *self, RwEntity *entity)
{
  if (rw_unciv_kind_of (entity) == RW_UNCIV_UNIT_TYPES)
    check_movement_type (self, entity);
  if (rw_unciv_kind_of (entity) == RW_UNCIV_BELIEFS)
    check_belief_type (self, entity);
}

static RwUncivMention
mention_of (RwEntity *entity, const char *id)
{
  const RwValue *value = rw_value_get (rw_entity_get_record (entity), id);

  return (RwUncivMention){ value != NULL ? value->text : NULL, value };
}

/* Terrains */

static gboolean
has_type (RwEntity *terrain, const char *type)
{
  return terrain != NULL && g_strcmp0 (rw_unciv_text (terrain, "type"), type) == 0;
}

void
rw_unciv_check_terrain (RwUncivChecker *self, RwEntity *terrain)
{
  RwUncivMention ground = mention_of (terrain, "turnsInto");
  RwEntity *under = rw_unciv_checker_find (self, RW_UNCIV_TERRAINS, ground.name);
  gboolean wonder = has_type (terrain, "NaturalWonder");

  if (!self->complete)
    return;

  if ((has_type (terrain, "Land") || has_type (terrain, "Water"))
      && rw_unciv_count (terrain, "occursOn") > 0)
    rw_unciv_report (self, &base_occurs_on, RW_UNCIV_AT (terrain, "occursOn"), NULL,
                     _ ("A land or water terrain lies on no other, so “%s” has no effect."),
                     rw_unciv_label (terrain, "occursOn"));
  RW_UNCIV_FOR_EACH (item, rw_entity_get_record (terrain), "occursOn")
    if (has_type (rw_unciv_checker_find (self, RW_UNCIV_TERRAINS, item->text), "NaturalWonder"))
      rw_unciv_report (self, &occurs_on_wonder, RW_UNCIV_ON (terrain, item), item->text,
                       _ ("Nothing can occur on “%s”, which is a natural wonder."), item->text);

  rw_unciv_require (self, terrain, "turnsInto", ground, !wonder);
  if (wonder && under != NULL && !has_type (under, "Land") && !has_type (under, "Water"))
    rw_unciv_report (self, &wonder_on_feature, RW_UNCIV_ON (terrain, ground.value), ground.name,
                     _ ("It turns its tile into “%s”, which is no land or water terrain."),
                     ground.name);
}

/* Colours */

static const RwValue *
get_colour (RwEntity *entity, const char *id)
{
  const RwValue *value = rw_value_get (rw_entity_get_record (entity), id);

  return value != NULL ? value
                       : rw_field_find (rw_entity_get_kind (entity)->record, id)->default_value;
}

static double
get_luminance (const RwValue *colour)
{
  static const double weights[] = { 0.2126, 0.7152, 0.0722 };
  double luminance = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (weights); i++)
    {
      double channel = CLAMP (colour->children[i]->number / 255, 0, 1);

      luminance +=
          weights[i] * (channel < 0.03928 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4));
    }

  return luminance;
}

static void
check_contrast (RwUncivChecker *self, RwEntity *entity)
{
  const RwValue *inner = get_colour (entity, "innerColor");
  const RwValue *outer = get_colour (entity, "outerColor");
  double first, second, contrast;

  if (inner == NULL || outer == NULL || inner->n_children < 3 || outer->n_children < 3)
    return;

  first = get_luminance (inner);
  second = get_luminance (outer);
  contrast = (MAX (first, second) + 0.05) / (MIN (first, second) + 0.05);
  if (contrast < 3)
    rw_unciv_report (self, &low_contrast,
                     RW_UNCIV_AT (entity, rw_entity_get_value (entity, "innerColor") != NULL
                                              ? "innerColor"
                                              : "outerColor"),
                     NULL,
                     _ ("Its two colours are hard to tell apart: their contrast is %.1f, and "
                        "should be 3 or more. Make one lighter or the other darker."),
                     floor (contrast * 10) / 10);
}

static gboolean
check_colour (RwUncivChecker *self, RwEntity *nation, const char *id)
{
  const RwValue *colour = rw_entity_get_value (nation, id);
  gboolean sound;

  if (colour == NULL || colour->type == RW_VALUE_INVALID)
    return TRUE;

  sound = colour->n_children == 3;
  for (guint i = 0; i < colour->n_children; i++)
    sound &= colour->children[i]->number >= 0 && colour->children[i]->number <= 255;
  if (!sound)
    rw_unciv_report (self, &bad_colour, RW_UNCIV_ON (nation, colour), id,
                     _ ("“%s” must be three numbers from 0 to 255: red, green and blue."),
                     colour->field->label);

  return sound;
}

void
rw_unciv_check_promotion (RwUncivChecker *self, RwEntity *promotion)
{
  check_contrast (self, promotion);
}

void
rw_unciv_check_nation (RwUncivChecker *self, RwEntity *nation)
{
  RwUncivMention personality = mention_of (nation, "personality");
  gboolean outer_sound = check_colour (self, nation, "outerColor");

  if (check_colour (self, nation, "innerColor") && outer_sound)
    check_contrast (self, nation);

  if (rw_unciv_text (nation, "cityStateType") == NULL)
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

/* Eras */

static gboolean
needs_worker_unit (RwUncivChecker *self, RwEntity *era)
{
  GPtrArray *units = self->ruleset->entities[RW_UNCIV_UNITS];

  /* Each era asks, so the search goes on from where it stopped. */
  while (self->first_worker < units->len
         && !rw_unciv_lexicon_always_has (self->lexicon, units->pdata[self->first_worker],
                                          "Can build [] improvements on tiles"))
    self->first_worker++;

  return rw_unciv_number (era, "startingWorkerCount") != 0 && self->first_worker == units->len;
}

static gboolean
needs_settler_unit (RwUncivChecker *self, RwEntity *era)
{
  return !rw_unciv_lexicon_any_has (self->lexicon, RW_UNCIV_UNITS, "Founds a new city");
}

static gboolean
needs_military_unit (RwUncivChecker *self, RwEntity *era)
{
  static const char *const lists[] = { "playerBonusStartingUnits", "aiMajorCivBonusStartingUnits",
                                       "aiCityStateBonusStartingUnits" };
  GPtrArray *difficulties = self->ruleset->entities[RW_UNCIV_DIFFICULTIES];

  if (rw_unciv_number (era, "startingMilitaryUnitCount") != 0)
    return TRUE;

  for (guint i = 0; i < difficulties->len; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (lists); j++)
      RW_UNCIV_FOR_EACH (unit, rw_entity_get_record (difficulties->pdata[i]), lists[j])
        if (g_str_equal (unit->text, "Era Starting Unit"))
          return TRUE;

  return FALSE;
}

/* The game minds a missing unit only if it has @needed that very one. */
static void
check_starting_unit (RwUncivChecker *self, RwEntity *era, const char *id,
                     gboolean (*needed) (RwUncivChecker *self, RwEntity *era))
{
  const RwField *field = rw_field_find (rw_entity_get_kind (era)->record, id);
  RwUncivGameCheck check = rw_unciv_game_check_from_field (field, RW_CONSTRAINT_REFERENCE);
  const char *name = rw_unciv_text (era, id);

  if (rw_unciv_checker_find (self, RW_UNCIV_UNITS, name) != NULL)
    return;

  if (rw_entity_get_value (era, id) != NULL)
    rw_unciv_require (self, era, id, mention_of (era, id), !needed (self, era));
  else if (needed (self, era))
    rw_unciv_report (self, &check, RW_UNCIV_AT (era, id), name,
                     _ ("“%s” is “%s” unless you set it, but there is no such unit."), field->label,
                     name);
}

void
rw_unciv_check_era (RwUncivChecker *self, RwEntity *era)
{
  if (rw_unciv_count (era, "friendBonus") + rw_unciv_count (era, "allyBonus") > 0)
    rw_unciv_report (
        self, &era_bonuses,
        RW_UNCIV_AT (era, rw_unciv_count (era, "friendBonus") > 0 ? "friendBonus" : "allyBonus"),
        NULL,
        _ ("The game no longer takes city-state bonuses from eras. Give them to the city-state "
           "types."));
  if (!self->complete)
    return;

  check_starting_unit (self, era, "startingSettlerUnit", needs_settler_unit);
  check_starting_unit (self, era, "startingWorkerUnit", needs_worker_unit);
  check_starting_unit (self, era, "startingMilitaryUnit", needs_military_unit);
}

/* Speeds */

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
                                           .spot = RW_UNCIV_ON (speed, years),
                                           .subject = years->text,
                                           .detail = "" },
                         _ ("The years per turn must be above 0."));
      if (until == NULL || until->type == RW_VALUE_INVALID)
        continue;

      if (trunc (until->number) <= previous)
        {
          g_autofree char *pair = g_strdup_printf ("%.0f %.0f", trunc (until->number), previous);
          g_autofree char *message = g_strdup_printf (
              _ ("This row ends at turn %s, but must end after turn %.0f."), until->text, previous);

          rw_unciv_submit (self,
                           &(RwUncivReport){ .check = &turns_out_of_order,
                                             .spot = RW_UNCIV_ON (speed, until),
                                             .subject = pair,
                                             .detail = until->text },
                           message);
        }
      previous = trunc (until->number);
    }
}

/* What every ruleset needs */

static gboolean
has_land (RwUncivChecker *self)
{
  GPtrArray *terrains = self->ruleset->entities[RW_UNCIV_TERRAINS];

  for (guint i = 0; i < terrains->len; i++)
    if (has_type (terrains->pdata[i], "Land")
        && !rw_value_get_boolean (rw_entity_get_record (terrains->pdata[i]), "impassable")
        && !rw_unciv_lexicon_always_has (self->lexicon, terrains->pdata[i],
                                         "Doesn't generate naturally"))
      return TRUE;

  return FALSE;
}

void
rw_unciv_check_essentials (RwUncivChecker *self)
{
  gboolean ruins = rw_unciv_lexicon_any_has (self->lexicon, RW_UNCIV_IMPROVEMENTS,
                                             "Provides a random bonus when entered");
  gboolean rewards = self->ruleset->entities[RW_UNCIV_RUINS]->len > 0;

  if (!rw_unciv_lexicon_any_has (self->lexicon, RW_UNCIV_UNITS, "Founds a new city"))
    rw_unciv_report (self, &no_settler, rw_unciv_checker_get_home (self, RW_UNCIV_UNITS), NULL,
                     _ ("No unit has the unique “Founds a new city”, so nobody could found one."));
  if (!has_land (self))
    rw_unciv_report (self, &no_land, rw_unciv_checker_get_home (self, RW_UNCIV_TERRAINS), NULL,
                     _ ("Maps need a land terrain that is passable and is generated naturally, and "
                        "there is none."));
  if (self->ruleset->entities[RW_UNCIV_ERAS]->len == 0)
    rw_unciv_report (self, &no_eras, rw_unciv_checker_get_home (self, RW_UNCIV_ERAS), NULL,
                     _ ("A ruleset needs at least one era, and cannot borrow them."));

  if (ruins && !rewards && !(self->ruleset->lacking & RW_UNCIV_BIT (RW_UNCIV_RUINS)))
    rw_unciv_report (self, &no_ruin_rewards, rw_unciv_checker_get_home (self, RW_UNCIV_RUINS), NULL,
                     _ ("An improvement has “Provides a random bonus when entered”, but there are "
                        "no ruin rewards to give."));
  if (rewards && !ruins)
    rw_unciv_report (self, &no_ruins, rw_unciv_checker_get_home (self, RW_UNCIV_RUINS), NULL,
                     _ ("There are ruin rewards, but no improvement has “Provides a random bonus "
                        "when entered”, so nobody finds them."));
}
