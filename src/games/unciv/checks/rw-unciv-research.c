/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A tech that can be researched again and again, and costs nothing, keeps a turn from ending. */

#include "games/unciv/checks/rw-unciv-checker.h"

#define DISCOUNT "[]% Science cost of researching new Technologies"

static void
report (RwUncivChecker *self, RwUncivLocation location, gboolean certain, const char *tech)
{
  rw_unciv_report_own (self, certain ? RW_SEVERITY_ERROR : RW_SEVERITY_WARNING, "endless-research",
                       location,
                       certain ? _ ("This leaves “%s” without a cost. It can be researched again "
                                    "and again, so the game hangs once a player reaches it.")
                               : _ ("While its conditions hold, this leaves “%s” without a cost. "
                                    "It can be researched again and again, so the game can hang."),
                       tech);
}

static void
check_modifiers (RwUncivChecker *self, RwEntity *entity, const char *tech)
{
  static const char *const factors[] = { "scienceCostModifier", "researchCostModifier" };
  double percent;

  for (gsize i = 0; i < G_N_ELEMENTS (factors); i++)
    {
      const RwValue *factor = rw_entity_get_value (entity, factors[i]);

      if (factor != NULL && factor->type != RW_VALUE_INVALID && factor->number == 0)
        report (self, RW_UNCIV_ON (entity, factor), TRUE, tech);
    }

  RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, rw_entity_get_record (entity), DISCOUNT)
    if (rw_unciv_parse_float (iter.unique->parameters[0].text, &percent) && percent <= -100)
      report (self, RW_UNCIV_ON (entity, iter.value),
              rw_unciv_unique_is_unconditional (iter.unique), tech);
}

void
rw_unciv_check_research (RwUncivChecker *self)
{
  GPtrArray *techs = self->ruleset->entities[RW_UNCIV_TECHS];
  const char *repeatable = NULL;

  for (guint i = 0; i < techs->len; i++)
    {
      RwEntity *tech = techs->pdata[i];
      double cost = rw_unciv_get_number (tech, "cost");

      if (!rw_unciv_context_has (self->context, tech, RW_UNCIV_REPEATABLE))
        continue;
      repeatable = rw_entity_get_name (tech);
      if ((cost != 0 ? cost : rw_unciv_get_number (rw_entity_get_parent (tech), "techCost")) <= 0)
        rw_unciv_report_own (
            self, RW_SEVERITY_ERROR, "endless-research", RW_UNCIV_AT (tech, "cost"),
            _ ("It costs nothing and can be researched again and again, so the game hangs once a "
               "player reaches it. Give it, or its column, a cost."));
    }

  for (guint i = 0; repeatable != NULL && i < self->ruleset->all->len; i++)
    check_modifiers (self, self->ruleset->all->pdata[i], repeatable);
}
