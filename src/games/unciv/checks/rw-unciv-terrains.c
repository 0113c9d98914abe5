/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Terrains, and what every ruleset needs before a game can start. */

#include "games/unciv/checks/rw-unciv-checker.h"

static const RwUncivGameCheck no_settler = { 7, "E", "no-settler" };
static const RwUncivGameCheck no_land = { 41, "E", "no-land" };
static const RwUncivGameCheck base_occurs_on = { 42, "WO", "ignored-value" };
static const RwUncivGameCheck occurs_on_wonder = { 44, "WO", "wrong-kind" };
static const RwUncivGameCheck wonder_on_feature = { 46, "W", "wrong-kind" };
static const RwUncivGameCheck no_eras = { 59, "E", "no-eras" };
static const RwUncivGameCheck no_ruin_rewards = { 86, "E", "no-ruin-rewards" };
static const RwUncivGameCheck no_ruins = { 87, "W", "no-ruins" };

static gboolean
has_type (RwEntity *terrain, const char *type)
{
  return terrain != NULL && g_strcmp0 (rw_unciv_get_text (terrain, "type"), type) == 0;
}

void
rw_unciv_check_terrain (RwUncivChecker *self, RwEntity *terrain)
{
  RwUncivMention ground = rw_unciv_get_mention (terrain, "turnsInto");
  RwEntity *under = rw_unciv_checker_find (self, RW_UNCIV_TERRAINS, ground.name);
  gboolean wonder = has_type (terrain, "NaturalWonder");

  if (!self->complete)
    return;

  if ((has_type (terrain, "Land") || has_type (terrain, "Water"))
      && rw_unciv_count_items (terrain, "occursOn") > 0)
    rw_unciv_report (self, &base_occurs_on, RW_UNCIV_AT (terrain, "occursOn"), NULL,
                     _ ("A land or water terrain lies on no other, so “%s” has no effect."),
                     rw_unciv_get_label (terrain, "occursOn"));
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

static gboolean
has_land (RwUncivChecker *self)
{
  GPtrArray *terrains = self->ruleset->entities[RW_UNCIV_TERRAINS];

  for (guint i = 0; i < terrains->len; i++)
    if (has_type (terrains->pdata[i], "Land")
        && !rw_value_get_boolean (rw_entity_get_record (terrains->pdata[i]), "impassable")
        && !rw_unciv_context_always_has (self->context, terrains->pdata[i],
                                         "Doesn't generate naturally"))
      return TRUE;

  return FALSE;
}

void
rw_unciv_check_essentials (RwUncivChecker *self)
{
  gboolean ruins = rw_unciv_context_any_has (self->context, RW_UNCIV_IMPROVEMENTS,
                                             "Provides a random bonus when entered");
  gboolean rewards = self->ruleset->entities[RW_UNCIV_RUINS]->len > 0;

  if (!rw_unciv_context_any_has (self->context, RW_UNCIV_UNITS, "Founds a new city"))
    rw_unciv_report (self, &no_settler, rw_unciv_checker_locate_kind (self, RW_UNCIV_UNITS), NULL,
                     _ ("No unit has the unique “Founds a new city”, so nobody could found one."));
  if (!has_land (self))
    rw_unciv_report (self, &no_land, rw_unciv_checker_locate_kind (self, RW_UNCIV_TERRAINS), NULL,
                     _ ("Maps need a land terrain that is passable and is generated naturally, and "
                        "there is none."));
  if (self->ruleset->entities[RW_UNCIV_ERAS]->len == 0)
    rw_unciv_report (self, &no_eras, rw_unciv_checker_locate_kind (self, RW_UNCIV_ERAS), NULL,
                     _ ("A ruleset needs at least one era, and cannot borrow them."));

  if (ruins && !rewards && !(self->ruleset->lacking & RW_UNCIV_BIT (RW_UNCIV_RUINS)))
    rw_unciv_report (self, &no_ruin_rewards, rw_unciv_checker_locate_kind (self, RW_UNCIV_RUINS),
                     NULL,
                     _ ("An improvement has “Provides a random bonus when entered”, but there are "
                        "no ruin rewards to give."));
  if (rewards && !ruins)
    rw_unciv_report (self, &no_ruins, rw_unciv_checker_locate_kind (self, RW_UNCIV_RUINS), NULL,
                     _ ("There are ruin rewards, but no improvement has “Provides a random bonus "
                        "when entered”, so nobody finds them."));
}
