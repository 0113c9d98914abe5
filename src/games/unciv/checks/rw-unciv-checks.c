/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The order in which Unciv's checks run. It matters, since of several findings that the game words
 * alike only the first counts as the game's. */

#include "games/unciv/rw-unciv-private.h"

#include "games/unciv/checks/rw-unciv-checker.h"
#include "games/unciv/maps/rw-unciv-maps.h"

static void (*const checks_by_kind[RW_UNCIV_N_KINDS]) (RwUncivChecker *self, RwEntity *entity) = {
  [RW_UNCIV_UNITS] = rw_unciv_check_unit,
  [RW_UNCIV_BUILDINGS] = rw_unciv_check_building,
  [RW_UNCIV_IMPROVEMENTS] = rw_unciv_check_improvement,
  [RW_UNCIV_TERRAINS] = rw_unciv_check_terrain,
  [RW_UNCIV_NATIONS] = rw_unciv_check_nation,
  [RW_UNCIV_PROMOTIONS] = rw_unciv_check_contrast,
  [RW_UNCIV_POLICIES] = rw_unciv_check_policy,
  [RW_UNCIV_ERAS] = rw_unciv_check_era,
  [RW_UNCIV_SPEEDS] = rw_unciv_check_speed,
};

static void
check_fields (RwUncivChecker *self, RwEntity *entity, GArray *violations)
{
  RwUncivKind kind = rw_unciv_kind_of (entity);

  if (kind == RW_UNCIV_UNITS)
    rw_unciv_check_self_upgrade (self, entity);
  rw_unciv_report_violations (self, violations, RW_CONSTRAINT_REFERENCE);
  if (checks_by_kind[kind] != NULL)
    checks_by_kind[kind](self, entity);
  rw_unciv_report_violations (self, violations, RW_CONSTRAINT_REQUIRED);
}

/* Some of the game's messages do not name the kind, so a building shares its finding with a unit of
 * the same name. The game checks units first, then buildings, then improvements. A dry run of
 * the earlier namesakes tells which findings they would take. */
static void
dry_run_namesakes (RwUncivChecker *self, RwEntity *entity)
{
  static const RwUncivKind order[] = { RW_UNCIV_UNITS, RW_UNCIV_BUILDINGS };
  RwUncivKind kind = rw_unciv_kind_of (entity);
  guint n_earlier = kind == RW_UNCIV_IMPROVEMENTS ? 2 : kind == RW_UNCIV_BUILDINGS;

  self->dry_run = TRUE;
  for (guint i = 0; i < n_earlier; i++)
    {
      RwEntity *namesake = rw_unciv_checker_find (self, order[i], rw_entity_get_name (entity));

      if (namesake != NULL)
        {
          g_autoptr (GArray) violations = rw_check_list_violations (self->check, namesake);

          check_fields (self, namesake, violations);
        }
    }
  self->dry_run = FALSE;
}

static void
check_kept_entity (RwUncivChecker *self, RwEntity *entity, GArray *violations)
{
  dry_run_namesakes (self, entity);
  check_fields (self, entity, violations);
  rw_unciv_check_crashes (self, entity);
  rw_unciv_check_name (self, entity);
  rw_unciv_check_type (self, entity);
  rw_unciv_check_filters (self, entity);
  rw_unciv_check_uniques (self, entity);
  rw_unciv_check_pedia (self, entity);
  rw_unciv_report_violations (self, violations, RW_CONSTRAINT_VALID);
  rw_unciv_report_violations (self, violations, RW_CONSTRAINT_RANGE);
}

void
rw_unciv_check_entity (RwCheck *check, RwEntity *entity, GArray *violations)
{
  RwUncivChecker *self = rw_unciv_checker_get (check);

  rw_unciv_report_violations (self, violations, RW_CONSTRAINT_UNIQUE);
  if (rw_unciv_ruleset_contains (self->ruleset, entity))
    check_kept_entity (self, entity, violations);
}

/* The game checks what a mod inherits along with it, since a removal or an override may break it.
 */
static void
check_inherited (RwUncivChecker *self)
{
  GPtrArray *entities = self->ruleset->all;

  for (guint i = 0; i < entities->len; i++)
    if (!rw_unciv_checker_owns (self, entities->pdata[i]))
      {
        g_autoptr (GArray) violations = rw_check_list_violations (self->check, entities->pdata[i]);

        check_kept_entity (self, entities->pdata[i], violations);
      }
}

static void
report_skipped_checks (RwUncivChecker *self)
{
  RwUncivLocation home = rw_unciv_checker_locate_kind (self, RW_UNCIV_MOD_OPTIONS);
  const char *load_error = rw_unciv_vocabulary_get_load_error (rw_unciv_vocabulary_get ());

  if (load_error != NULL)
    rw_unciv_report_own (self, RW_SEVERITY_WARNING, "bad-vocabulary", home, "%s", load_error);

  if (!self->complete)
    rw_unciv_report_own (
        self, RW_SEVERITY_NOTE, "partial-check", home,
        _ ("This extension has no base ruleset, so these checks were skipped: names "
           "of techs, units, buildings and other entities, the tech and policy trees, "
           "unused tags, removals, and loops among promotions and events. Choose a "
           "base, or give one with --base, for the complete check."));
  else if (self->ruleset->lacking != 0)
    {
      g_autofree char *kinds =
          rw_schema_describe_kinds (rw_mod_get_schema (self->ruleset->mod), self->ruleset->lacking);

      rw_unciv_report_own (
          self, RW_SEVERITY_NOTE, "partial-check", home,
          _ ("This ruleset borrows from “%s”, which was not found, so what it borrows "
             "and the names of that were skipped: %s. Choose Vanilla as its base, or "
             "give it with --base, for the complete check."),
          RW_UNCIV_VANILLA, kinds);
    }
}

void
rw_unciv_check_mod (RwCheck *check)
{
  RwUncivChecker *self = rw_unciv_checker_get (check);

  rw_unciv_checker_find_crash (self);
  report_skipped_checks (self);
  check_inherited (self);

  rw_unciv_check_options (self);
  rw_unciv_check_places (self);
  rw_unciv_check_cycles (self);
  rw_unciv_check_free_buildings (self);
  rw_unciv_check_shared_names (self);
  rw_unciv_check_files (self);
  rw_unciv_check_art (self);
  rw_unciv_check_maps (check);

  if (self->complete)
    {
      rw_unciv_check_essentials (self);
      rw_unciv_check_policies (self);
      rw_unciv_check_event_loops (self);
    }
}

RwEntity *
rw_unciv_check_lookup (RwCheck *check, RwKindSet kinds, const char *name)
{
  RwUncivChecker *self = rw_unciv_checker_get (check);
  RwEntity *found = NULL;

  for (RwUncivKind kind = 0; found == NULL && kinds >> kind != 0; kind++)
    if (kinds & RW_UNCIV_BIT (kind))
      found = rw_unciv_checker_find (self, kind, name);

  return found;
}
