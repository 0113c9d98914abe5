/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a game needs in order to start, and the game's own checker does not ask for. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include <math.h>

/* The radius of a Huge map, which has the most natural wonders. */
#define HUGE_RADIUS 40

#define refuse(self, place, ...)                                                                   \
  rw_unciv_report_own (self, RW_SEVERITY_ERROR, "cannot-start", place, __VA_ARGS__)

static void
check_nations (RwUncivChecker *self)
{
  GPtrArray *nations = self->ruleset->entities[RW_UNCIV_NATIONS];
  RwEntity *options = rw_unciv_mod_get_options (self->ruleset->mod);

  for (guint i = 0; i < nations->len; i++)
    if (rw_unciv_removal_matches (self->ruleset, nations->pdata[i], "Major"))
      return;

  refuse (self,
          options != NULL && rw_unciv_count_items (options, "nationsToRemove") > 0
              ? RW_UNCIV_AT (options, "nationsToRemove")
              : rw_unciv_checker_locate_kind (self, RW_UNCIV_NATIONS),
          _ ("There is no nation to play, so the game crashes when it starts. It needs one that is "
             "no city-state."));
}

static void
check_movement (RwUncivChecker *self)
{
  GPtrArray *units = self->ruleset->entities[RW_UNCIV_UNITS];

  for (guint i = 0; i < units->len; i++)
    if (rw_unciv_get_number (units->pdata[i], "movement") > 0)
      return;
  if (units->len > 0)
    refuse (self, rw_unciv_checker_locate_kind (self, RW_UNCIV_UNITS),
            _ ("No unit has any movement, so nobody can found a city or take a turn. Set "
               "“movement”, which is 0 where it is left out."));
}

static gboolean
difficulty_gives_settler (RwUncivChecker *self)
{
  GPtrArray *difficulties = self->ruleset->entities[RW_UNCIV_DIFFICULTIES];

  for (guint i = 0; i < difficulties->len; i++)
    RW_UNCIV_FOR_EACH (name, rw_entity_get_record (difficulties->pdata[i]),
                       "playerBonusStartingUnits")
      {
        RwEntity *unit = rw_unciv_checker_find (self, RW_UNCIV_UNITS, name->text);

        if (unit != NULL && rw_unciv_context_has (self->context, unit, "Founds a new city"))
          return TRUE;
      }
  return FALSE;
}

static void
check_settlers (RwUncivChecker *self)
{
  GPtrArray *eras = self->ruleset->entities[RW_UNCIV_ERAS];
  gboolean first_only = rw_unciv_context_any_has (self->context, RW_UNCIV_MOD_OPTIONS,
                                                  "Can only start games from the starting era");

  if (difficulty_gives_settler (self))
    return;
  for (guint i = 0; i < eras->len && (i == 0 || !first_only); i++)
    if (rw_unciv_get_number (eras->pdata[i], "startingSettlerCount") == 0)
      refuse (self, RW_UNCIV_AT (eras->pdata[i], "startingSettlerCount"),
              _ ("A game that starts in this era has no settlers, and no difficulty gives any, so "
                 "nobody can found a city."));
}

/* The game draws until it has enough, and never draws one without weight. */
static void
check_wonders (RwUncivChecker *self)
{
  GPtrArray *terrains = self->ruleset->entities[RW_UNCIV_TERRAINS];
  double wanted = round (
      rw_unciv_ruleset_get_constant (self->ruleset, "naturalWonderCountMultiplier") * HUGE_RADIUS
      + rw_unciv_ruleset_get_constant (self->ruleset, "naturalWonderCountAddedConstant"));
  g_autoptr (GPtrArray) weightless = g_ptr_array_new ();
  guint n_weighted = 0;

  for (guint i = 0; i < terrains->len; i++)
    {
      RwEntity *terrain = terrains->pdata[i];

      if (g_strcmp0 (rw_unciv_get_text (terrain, "type"), "NaturalWonder") != 0)
        continue;
      if (rw_unciv_get_number (terrain, "weight") == 0)
        g_ptr_array_add (weightless, terrain);
      n_weighted += rw_unciv_get_number (terrain, "weight") > 0;
    }

  for (guint i = 0; i < weightless->len && n_weighted < wanted; i++)
    rw_unciv_report_own (self, n_weighted == 0 ? RW_SEVERITY_ERROR : RW_SEVERITY_WARNING,
                         "cannot-start", RW_UNCIV_AT (weightless->pdata[i], "weight"), "%s",
                         n_weighted == 0
                             ? _ ("No natural wonder has a weight, so the game hangs while it "
                                  "draws them for a map. Give it a weight above 0.")
                             : _ ("Large maps take more natural wonders than have a weight, so the "
                                  "game can hang while it draws them. Give it a weight above 0."));
}

void
rw_unciv_check_start (RwUncivChecker *self)
{
  check_nations (self);
  check_movement (self);
  check_settlers (self);
  check_wonders (self);
}
