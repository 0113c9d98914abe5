/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The order in which Unciv's checks run. It matters, since of several findings that the game words
 * alike only the first counts as the game's. */

#include "games/unciv/rw-unciv-private.h"

#include "games/unciv/checks/rw-unciv-checker.h"
#include "games/unciv/maps/rw-unciv-maps.h"
#include "games/unciv/uniques/rw-unciv-release.h"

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
check_new_fields (RwUncivChecker *self, RwEntity *entity)
{
  const RwValue *record = rw_entity_get_record (entity);

  for (guint i = 0; i < record->n_children; i++)
    {
      const RwField *field = record->children[i]->field;
      g_autofree char *message =
          rw_unciv_describe_too_new (self->ruleset->mod, rw_field_get_extra (field, "added-after"));

      if (message != NULL)
        rw_unciv_report_own (self, RW_SEVERITY_NOTE, "needs-newer-game",
                             RW_UNCIV_AT (entity, field->id), "%s", message);
    }
}

static void
check_kept_entity (RwUncivChecker *self, RwEntity *entity, GArray *violations)
{
  dry_run_namesakes (self, entity);
  check_fields (self, entity, violations);
  if (!self->is_below)
    rw_unciv_check_crashes (self, entity);
  check_new_fields (self, entity);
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
    if (self->is_below || !rw_unciv_checker_owns (self, entities->pdata[i]))
      {
        g_autoptr (GArray) violations = rw_check_list_violations (self->check, entities->pdata[i]);

        check_kept_entity (self, entities->pdata[i], violations);
      }
}

/* The game's checks that may blame an entity of a base. */
void
rw_unciv_check_rules (RwUncivChecker *self)
{
  check_inherited (self);
  rw_unciv_check_places (self);
  rw_unciv_check_cycles (self);
  rw_unciv_check_shared_names (self);
  if (self->complete)
    {
      rw_unciv_check_policies (self);
      rw_unciv_check_event_loops (self);
    }
}

static gboolean
has_unknown_unique (RwUncivChecker *self, const RwValue *value)
{
  for (guint i = 0; i < value->n_children; i++)
    if (has_unknown_unique (self, value->children[i]))
      return TRUE;
  if (value->type != RW_VALUE_TEXT || g_strcmp0 (value->field->syntax, "unique") != 0)
    return FALSE;

  const RwUncivUnique *unique = rw_unciv_context_split (self->context, value->text);

  for (guint i = 0; i < unique->n_modifiers; i++)
    if (unique->modifiers[i].type == NULL && unique->modifiers[i].removed == NULL)
      return TRUE;
  return unique->type == NULL && unique->removed == NULL
         && !rw_unciv_context_uses_tag (self->context, unique->shape)
         && rw_unciv_find_learnt_template (self->ruleset->mod, unique->shape) == NULL;
}

static void
report_newer_game (RwUncivChecker *self)
{
  GPtrArray *entities = self->ruleset->all;
  gboolean any = FALSE;

  for (guint i = 0; i < entities->len && !any; i++)
    any = rw_unciv_checker_owns (self, entities->pdata[i])
          && has_unknown_unique (self, rw_entity_get_record (entities->pdata[i]));

  const char *version = any ? rw_unciv_get_game_version (self->ruleset->mod) : NULL;

  if (version != NULL && rw_unciv_compare_versions (version, RW_UNCIV_KNOWN_VERSION) > 0)
    rw_unciv_report_own (self, RW_SEVERITY_NOTE, "newer-game",
                         rw_unciv_checker_locate_kind (self, RW_UNCIV_MOD_OPTIONS),
                         _ ("Your Unciv %s is newer than Rulewright’s list of uniques, which is "
                            "that of %s, so an unknown unique may be a new one. Import the game’s "
                            "uniques.md in Unciv Setup to be sure."),
                         version, RW_UNCIV_KNOWN_VERSION);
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
  report_newer_game (self);
  rw_unciv_check_rules (self);

  rw_unciv_check_options (self);
  rw_unciv_check_free_buildings (self);
  rw_unciv_check_trigger_loops (self);
  rw_unciv_check_research (self);

  rw_unciv_check_files (self);
  rw_unciv_check_art (self);
  rw_unciv_check_settings_files (self);
  rw_unciv_check_translations (self);
  rw_unciv_check_maps (check);

  if (self->complete)
    {
      rw_unciv_check_essentials (self);
      rw_unciv_check_start (self);
      rw_unciv_check_era_order (self);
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

guint
rw_unciv_hash_context (RwMod *mod)
{
  return rw_unciv_context_hash_tags (rw_unciv_context_get (mod));
}

static gpointer
collect_unknown_fields (RwMod *base)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (base);
  GHashTable *causes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < findings->len; i++)
    if (g_str_equal (rw_finding_get_code (findings->pdata[i]), "unknown-field"))
      g_hash_table_add (causes, g_strdup (rw_finding_get_cause (findings->pdata[i])));
  return causes;
}

/* A field that we do not know, but that the game's own rulesets have, is one that it has learnt. */
gboolean
rw_unciv_is_refuted (RwMod *mod, RwFinding *finding)
{
  GPtrArray *bases = rw_mod_get_bases (mod);

  if (!g_str_equal (rw_finding_get_code (finding), "unknown-field"))
    return FALSE;
  for (guint i = 0; i < bases->len; i++)
    if (rw_unciv_mod_is_built_in (bases->pdata[i])
        && g_hash_table_contains (rw_mod_get_derived (bases->pdata[i], collect_unknown_fields,
                                                      (GDestroyNotify) g_hash_table_unref),
                                  rw_finding_get_cause (finding)))
      return TRUE;
  return FALSE;
}

/* clang-format off */
const RwCodeHarm rw_unciv_harms[] = {
  { "cannot-start", RW_HARM_CRASH },
  { "early-condition", RW_HARM_CRASH },
  { "endless-free-building", RW_HARM_CRASH },
  { "endless-research", RW_HARM_CRASH },
  { "endless-trigger", RW_HARM_CRASH },
  { "game-crash", RW_HARM_CRASH },
  { "generation-fails", RW_HARM_CRASH },
  { "null-value", RW_HARM_CRASH },
  { "river-too-short", RW_HARM_CRASH },
  { "uneven-fertility", RW_HARM_CRASH },
  { "unplayable-map", RW_HARM_CRASH },
  { "unreadable-map", RW_HARM_CRASH },
  { "duplicate-field", RW_HARM_IGNORED },
  { "duplicate-name", RW_HARM_IGNORED },
  { "empty-range", RW_HARM_IGNORED },
  { "feature-removed", RW_HARM_IGNORED },
  { "feature-unplaced", RW_HARM_IGNORED },
  { "garbled-unique", RW_HARM_IGNORED },
  { "idle-removal", RW_HARM_IGNORED },
  { "idle-start-bias", RW_HARM_IGNORED },
  { "ignored-mod-options", RW_HARM_IGNORED },
  { "joined-entries", RW_HARM_IGNORED },
  { "misplaced-modifier", RW_HARM_IGNORED },
  { "misplaced-unique", RW_HARM_IGNORED },
  { "misspelt-folder", RW_HARM_IGNORED },
  { "not-a-modifier", RW_HARM_IGNORED },
  { "not-offered", RW_HARM_IGNORED },
  { "obsolete-field", RW_HARM_IGNORED },
  { "odd-boolean", RW_HARM_IGNORED },
  { "removed-unique", RW_HARM_IGNORED },
  { "stray-file", RW_HARM_IGNORED },
  { "unbalanced-modifier", RW_HARM_IGNORED },
  { "unknown-field", RW_HARM_IGNORED },
  { "unknown-filter", RW_HARM_IGNORED },
  { "unknown-modifier", RW_HARM_IGNORED },
  { "unknown-name", RW_HARM_IGNORED },
  { "unknown-quest", RW_HARM_IGNORED },
  { "unknown-unique", RW_HARM_IGNORED },
  { "unused-tag", RW_HARM_IGNORED },
  { "wrong-type", RW_HARM_IGNORED },
  { "bad-link", RW_HARM_DOUBT },
  { "low-contrast", RW_HARM_DOUBT },
  { "needs-newer-game", RW_HARM_DOUBT },
  { "newer-game", RW_HARM_DOUBT },
  { "partial-check", RW_HARM_DOUBT },
  { "pedia-conflict", RW_HARM_DOUBT },
  { 0 },
};
/* clang-format on */
