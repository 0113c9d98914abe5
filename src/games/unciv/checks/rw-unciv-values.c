/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/checks/rw-unciv-checker.h"

#include <math.h>

/* The plain values of terrains, nations, promotions, eras, speeds and the smaller kinds. */

/* Numbers with a floor. An id that starts with "*" stands for every field that ends in the rest. */
static const struct
{
  RwUncivKind kind;
  const char *id;
  int least;
  guint check;
} floors[] = {
  { RW_UNCIV_TECHS, "row", 1, 47 },
  { RW_UNCIV_TECH_COLUMNS, "columnNumber", 0, 53 },
  { RW_UNCIV_ERAS, "researchAgreementCost", 0, 56 },
  { RW_UNCIV_ERAS, "*Count", 0, 56 },
  { RW_UNCIV_ERAS, "startingGold", 0, 56 },
  { RW_UNCIV_ERAS, "startingCulture", 0, 56 },
  { RW_UNCIV_ERAS, "settlerPopulation", 1, 57 },
  { RW_UNCIV_SPEEDS, "modifier", 0, 65 },
  { RW_UNCIV_SPEEDS, "*Modifier", 0, 65 },
  { RW_UNCIV_SPEEDS, "dealDuration", 1, 66 },
  { RW_UNCIV_SPEEDS, "peaceDealDuration", 1, 66 },
  { RW_UNCIV_SPEEDS, "religiousPressureAdjacentCity", 0, 67 },
  { RW_UNCIV_RUINS, "weight", 0, 84 },
  { RW_UNCIV_PROMOTIONS, "row", -1, 88 },
  { RW_UNCIV_PROMOTIONS, "column", 0, 89 },
  { RW_UNCIV_DIFFICULTIES, "*Modifier", 0, 99 },
  { RW_UNCIV_DIFFICULTIES, "turnBarbariansCanEnterPlayerTiles", 0, 100 },
};

static void
check_floor (RwUncivChecker *self, guint check, RwEntity *entity, const RwField *field, int least)
{
  const RwValue *value = rw_value_get (rw_entity_get_record (entity), field->id);
  /* The game's message gives the number only where its check has a single field. */
  gboolean quoted = check == 47 || check == 53 || check == 57 || check == 88 || check == 89;

  if (value == NULL)
    value = field->default_value;
  if (value != NULL && value->type != RW_VALUE_INVALID && value->number < least)
    rw_unciv_report (self, check, RW_UNCIV_AT (entity, field->id), quoted ? value->text : NULL,
                     _ ("“%s” is %s, but must be at least %d."), field->label, value->text, least);
}

static void
check_floors (RwUncivChecker *self, RwEntity *entity)
{
  const RwKind *kind = rw_entity_get_kind (entity);

  for (gsize i = 0; i < G_N_ELEMENTS (floors); i++)
    for (guint j = 0; floors[i].kind == kind->index && j < kind->record->n_fields; j++)
      {
        const RwField *field = kind->record->fields[j];

        if (floors[i].id[0] == '*' ? g_str_has_suffix (field->id, floors[i].id + 1)
                                   : g_str_equal (field->id, floors[i].id))
          check_floor (self, floors[i].check, entity, field, floors[i].least);
      }
}

static void
check_movement_type (RwUncivChecker *self, RwEntity *unit_type)
{
  static const char *const types[] = { "Land", "Water", "Air", NULL };
  const RwValue *value = rw_entity_get_value (unit_type, "movementType");
  RwFinding *finding;

  if (value != NULL && g_strv_contains (types, value->text))
    return;

  finding = rw_unciv_report (
      self, 94, RW_UNCIV_AT (unit_type, "movementType"), value != NULL ? value->text : NULL,
      _ ("“%s” must be Land, Water or Air."), rw_unciv_label (unit_type, "movementType"));
  for (guint i = 0; value != NULL && types[i] != NULL; i++)
    if (g_ascii_strcasecmp (types[i], value->text) == 0)
      rw_unciv_offer_change (finding, TRUE, types[i]);
}

static void
check_belief_type (RwUncivChecker *self, RwEntity *belief)
{
  const RwValue *value = rw_entity_get_value (belief, "type");
  const char *type = value != NULL ? value->text : "None";

  if (g_str_equal (type, "None") || g_str_equal (type, "Any"))
    rw_unciv_report (self, 72, RW_UNCIV_AT (belief, "type"), type,
                     _ ("Its type must be Pantheon, Founder, Follower or Enhancer."));
}

void
rw_unciv_check_limits (RwUncivChecker *self, RwEntity *entity)
{
  check_floors (self, entity);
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
    rw_unciv_report (self, 42, RW_UNCIV_AT (terrain, "occursOn"), NULL,
                     _ ("A land or water terrain lies on no other, so “%s” has no effect."),
                     rw_unciv_label (terrain, "occursOn"));
  RW_UNCIV_FOR_EACH (item, rw_entity_get_record (terrain), "occursOn")
    if (has_type (rw_unciv_checker_find (self, RW_UNCIV_TERRAINS, item->text), "NaturalWonder"))
      rw_unciv_report (self, 44, RW_UNCIV_ON (terrain, item), item->text,
                       _ ("Nothing can occur on “%s”, which is a natural wonder."), item->text);

  rw_unciv_require (self, wonder ? 45 : 0, terrain, ground, RW_UNCIV_TERRAINS);
  if (wonder && under != NULL && !has_type (under, "Land") && !has_type (under, "Water"))
    rw_unciv_report (self, 46, RW_UNCIV_ON (terrain, ground.value), ground.name,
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
    rw_unciv_report (self, 75,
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
    rw_unciv_report (self, 74, RW_UNCIV_ON (nation, colour), id,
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
  const char *name = rw_entity_get_name (nation);
  RwUncivMention personality = mention_of (nation, "personality");
  gboolean outer_sound = check_colour (self, nation, "outerColor");

  if (check_colour (self, nation, "innerColor") && outer_sound)
    check_contrast (self, nation);
  if (rw_unciv_count (nation, "cities") == 0 && !g_str_equal (name, "Barbarians")
      && !g_str_equal (name, "Spectator"))
    rw_unciv_report (self, 73, RW_UNCIV_AT (nation, "cities"), NULL,
                     _ ("It needs at least one city name."));

  if (rw_unciv_text (nation, "cityStateType") == NULL)
    rw_unciv_require (self, 79, nation, personality, RW_UNCIV_PERSONALITIES);
  else if (self->complete && personality.value != NULL
           && rw_field_find_choice (personality.value->field, personality.name) == NULL)
    rw_unciv_report (self, 79, RW_UNCIV_ON (nation, personality.value), personality.name,
                     _ ("A city-state’s personality must be Friendly, Neutral, Hostile or "
                        "Irrational, not “%s”."),
                     personality.name);
}

/* Eras */

static gboolean
has_worker (RwUncivChecker *self)
{
  GPtrArray *units = self->ruleset->entities[RW_UNCIV_UNITS];

  /* Each era asks, so the search goes on from where it stopped. */
  while (self->first_worker < units->len
         && !rw_unciv_lexicon_always_has (self->lexicon, units->pdata[self->first_worker],
                                          "Can build [] improvements on tiles"))
    self->first_worker++;

  return self->first_worker < units->len;
}

static gboolean
has_settler (RwUncivChecker *self)
{
  return rw_unciv_lexicon_any_has (self->lexicon, RW_UNCIV_UNITS, "Founds a new city");
}

static gboolean
grants_era_unit (RwUncivChecker *self)
{
  static const char *const lists[] = { "playerBonusStartingUnits", "aiMajorCivBonusStartingUnits",
                                       "aiCityStateBonusStartingUnits" };
  GPtrArray *difficulties = self->ruleset->entities[RW_UNCIV_DIFFICULTIES];

  for (guint i = 0; i < difficulties->len; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (lists); j++)
      RW_UNCIV_FOR_EACH (unit, rw_entity_get_record (difficulties->pdata[i]), lists[j])
        if (g_str_equal (unit->text, "Era Starting Unit"))
          return TRUE;

  return FALSE;
}

static gboolean
lacks_unit (RwUncivChecker *self, RwEntity *era, const char *id)
{
  return rw_unciv_checker_find (self, RW_UNCIV_UNITS, rw_unciv_text (era, id)) == NULL;
}

/* The game minds only if it would need the unit and has no other to take. */
static void
report_starting_unit (RwUncivChecker *self, guint check, RwEntity *era, const char *id,
                      gboolean needed)
{
  const char *name = rw_unciv_text (era, id);

  if (rw_entity_get_value (era, id) != NULL)
    rw_unciv_require (self, needed ? check : 0, era, mention_of (era, id), RW_UNCIV_UNITS);
  else if (needed)
    rw_unciv_report (self, check, RW_UNCIV_AT (era, id), name,
                     _ ("“%s” is “%s” unless you set it, but there is no such unit."),
                     rw_unciv_label (era, id), name);
}

void
rw_unciv_check_era (RwUncivChecker *self, RwEntity *era)
{
  if (rw_unciv_count (era, "friendBonus") + rw_unciv_count (era, "allyBonus") > 0)
    rw_unciv_report (
        self, 58,
        RW_UNCIV_AT (era, rw_unciv_count (era, "friendBonus") > 0 ? "friendBonus" : "allyBonus"),
        NULL,
        _ ("The game no longer takes city-state bonuses from eras. Give them to the city-state "
           "types."));
  if (!self->complete)
    return;

  if (lacks_unit (self, era, "startingSettlerUnit"))
    report_starting_unit (self, 62, era, "startingSettlerUnit", !has_settler (self));
  if (lacks_unit (self, era, "startingWorkerUnit"))
    report_starting_unit (self, 63, era, "startingWorkerUnit",
                          rw_unciv_number (era, "startingWorkerCount") != 0 && !has_worker (self));
  if (lacks_unit (self, era, "startingMilitaryUnit"))
    report_starting_unit (self, 64, era, "startingMilitaryUnit",
                          rw_unciv_number (era, "startingMilitaryUnitCount") != 0
                              || grants_era_unit (self));
}

/* Speeds */

void
rw_unciv_check_speed (RwUncivChecker *self, RwEntity *speed)
{
  double previous = 0;

  if (rw_unciv_count (speed, "turns") == 0)
    rw_unciv_report (self, 68, RW_UNCIV_AT (speed, "turns"), NULL,
                     _ ("“%s” needs at least one row."), rw_unciv_label (speed, "turns"));

  RW_UNCIV_FOR_EACH (row, rw_entity_get_record (speed), "turns")
    {
      const RwValue *years = rw_value_get (row, "yearsPerTurn");
      const RwValue *until = rw_value_get (row, "untilTurn");

      if (years != NULL && years->type != RW_VALUE_INVALID && years->number <= 0)
        rw_unciv_submit (self,
                         &(RwUncivReport){ 69, .spot = RW_UNCIV_ON (speed, years),
                                           .subject = years->text, .detail = "" },
                         _ ("The years per turn must be above 0."));
      if (until == NULL || until->type == RW_VALUE_INVALID)
        continue;

      if (trunc (until->number) <= previous)
        {
          g_autofree char *pair = g_strdup_printf ("%.0f %.0f", trunc (until->number), previous);
          g_autofree char *message = g_strdup_printf (
              _ ("This row ends at turn %s, but must end after turn %.0f."), until->text, previous);

          rw_unciv_submit (self,
                           &(RwUncivReport){ 70, .spot = RW_UNCIV_ON (speed, until),
                                             .subject = pair, .detail = until->text },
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

  if (!has_settler (self))
    rw_unciv_report (self, 7, rw_unciv_checker_get_home (self, RW_UNCIV_UNITS), NULL,
                     _ ("No unit has the unique “Founds a new city”, so nobody could found one."));
  if (!has_land (self))
    rw_unciv_report (self, 41, rw_unciv_checker_get_home (self, RW_UNCIV_TERRAINS), NULL,
                     _ ("Maps need a land terrain that is passable and is generated naturally, and "
                        "there is none."));
  if (self->ruleset->entities[RW_UNCIV_ERAS]->len == 0)
    rw_unciv_report (self, 59, rw_unciv_checker_get_home (self, RW_UNCIV_ERAS), NULL,
                     _ ("A ruleset needs at least one era, and cannot borrow them."));

  if (ruins && !rewards && !(self->ruleset->lacking & RW_UNCIV_BIT (RW_UNCIV_RUINS)))
    rw_unciv_report (self, 86, rw_unciv_checker_get_home (self, RW_UNCIV_RUINS), NULL,
                     _ ("An improvement has “Provides a random bonus when entered”, but there are "
                        "no ruin rewards to give."));
  if (rewards && !ruins)
    rw_unciv_report (self, 87, rw_unciv_checker_get_home (self, RW_UNCIV_RUINS), NULL,
                     _ ("There are ruin rewards, but no improvement has “Provides a random bonus "
                        "when entered”, so nobody finds them."));
}
