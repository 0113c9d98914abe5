/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a problem becomes a finding: whether the mod suppresses it, whether the game's own checker
 * would report it too, and with which keys. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/checks/rw-unciv-failure.h"

static RwUncivChecker *
checker_new (RwUncivContext *context)
{
  RwUncivChecker *self = g_new0 (RwUncivChecker, 1);

  self->context = context;
  self->ruleset = rw_unciv_context_get_ruleset (self->context);
  self->complete = self->ruleset->base != NULL;
  self->seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->patterns = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  return self;
}

static gpointer
build (RwMod *mod)
{
  return checker_new (rw_unciv_context_get (mod));
}

static void
destroy (gpointer data)
{
  RwUncivChecker *self = data;

  g_hash_table_unref (self->seen);
  g_hash_table_unref (self->patterns);
  g_clear_pointer (&self->owners, g_ptr_array_unref);
  g_clear_pointer (&self->inherited, g_hash_table_unref);
  g_free (self);
}

RwUncivChecker *
rw_unciv_checker_get (RwCheck *check)
{
  RwUncivChecker *self = rw_check_get_state (check, build, destroy);

  self->check = check;
  return self->below != NULL ? self->below : self;
}

gboolean
rw_unciv_checker_owns (RwUncivChecker *self, RwEntity *entity)
{
  return rw_entity_get_mod (entity) == self->ruleset->mod;
}

RwEntity *
rw_unciv_checker_find (RwUncivChecker *self, RwUncivKind kind, const char *name)
{
  return rw_unciv_ruleset_lookup (self->ruleset, kind, name);
}

RwUncivLocation
rw_unciv_checker_locate_kind (RwUncivChecker *self, RwUncivKind kind)
{
  RwMod *mod = self->ruleset->mod;
  const RwKind *kinds = rw_mod_get_schema (mod)->kinds;
  GPtrArray *documents = rw_mod_get_documents (mod);
  const char *home = NULL;

  for (guint i = 0; i < documents->len; i++)
    {
      const char *path = rw_document_get_path (documents->pdata[i]);

      if (!rw_document_exists (documents->pdata[i]))
        continue;
      if (g_str_has_suffix (kinds[kind].file, path))
        return RW_UNCIV_IN_FILE (path);
      if (home == NULL || g_str_has_suffix (kinds[RW_UNCIV_MOD_OPTIONS].file, path))
        home = path;
    }

  return RW_UNCIV_IN_FILE (home != NULL ? home : kinds[RW_UNCIV_MOD_OPTIONS].file);
}

guint
rw_unciv_count_items (RwEntity *entity, const char *id)
{
  return rw_value_get_list (rw_entity_get_record (entity), id)->n_children;
}

const char *
rw_unciv_get_label (RwEntity *entity, const char *id)
{
  return rw_field_find (rw_entity_get_kind (entity)->record, id)->label;
}

RwUncivMention
rw_unciv_get_mention (RwEntity *entity, const char *id)
{
  const RwValue *value = rw_entity_get_value (entity, id);

  return (RwUncivMention){ value != NULL ? value->text : NULL, value };
}

void
rw_unciv_checker_find_crash (RwUncivChecker *self)
{
  if (self->crash_known)
    return;

  self->crash_known = TRUE;
  self->game_fails = rw_unciv_pick_first_failure (self->ruleset->mod) != NULL;
  if (!self->game_fails)
    self->fatal_value = rw_unciv_find_fatal_value (self);
  self->game_fails |= self->fatal_value != NULL;
}

/* The game leaves the name out for city-state bonuses, and event choices rarely have one. */
static const char *
get_blamed_name (const RwUncivReport *report)
{
  RwEntity *entity = report->location.entity;

  if (entity == NULL || (report->check->flags & RW_UNCIV_NAMELESS))
    return "";
  if (report->name != NULL)
    return report->name;
  if (report->unique == NULL)
    return rw_entity_get_name (entity);

  const RwValue *holder = report->location.value->parent->parent;
  if (holder != rw_entity_get_record (entity))
    return rw_value_get (holder, "name") != NULL ? rw_value_get (holder, "name")->text : "";

  return rw_unciv_kind_of (entity) == RW_UNCIV_CITY_STATE_TYPES ? "" : rw_entity_get_name (entity);
}

/* The game reports each message once, however many places have it. Returns whether this is the
 * first place with this one. */
static gboolean
is_first (RwUncivChecker *self, const RwUncivReport *report)
{
  const RwUncivGameCheck *check = report->check;
  gboolean nameless = check->flags & RW_UNCIV_NAMELESS;
  RwEntity *entity = report->location.entity;
  int kind =
      entity == NULL || nameless || check->same_as != 0 ? -1 : (int) rw_unciv_kind_of (entity);
  gpointer owner;
  char *key =
      g_strdup_printf ("%u %d %p %s\n%s", check->same_as != 0 ? check->same_as : check->number,
                       kind, nameless ? NULL : (gconstpointer) report->unique,
                       get_blamed_name (report), report->subject != NULL ? report->subject : "");

  /* A key from a dry run is kept for its entity, which still reports it when it is checked. */
  gboolean first = g_hash_table_lookup_extended (self->seen, key, NULL, &owner)
                       ? owner != NULL && owner == entity && !self->dry_run
                       : TRUE;

  if (first)
    g_hash_table_insert (self->seen, key, self->dry_run ? entity : NULL);
  else
    g_free (key);

  return first;
}

/* The game drops a policy that shares its name or place with a later one, and then checks only
 * its place in the tree. */
static gboolean
is_lost_policy (RwUncivChecker *self, const RwUncivReport *report)
{
  RwEntity *entity = report->location.entity;

  return entity != NULL && rw_unciv_kind_of (entity) == RW_UNCIV_POLICIES
         && !(report->check->flags & RW_UNCIV_POLICY_TREE)
         && rw_unciv_checker_find (self, RW_UNCIV_POLICIES, rw_entity_get_name (entity)) != entity;
}

/* Whether the game's own checker reports this, with the bases that the mod has now. */
static gboolean
game_reports (RwUncivChecker *self, const RwUncivReport *report)
{
  gboolean alone = report->check->flags & RW_UNCIV_STANDALONE;

  return report->check->number != 0 && (!alone || self->ruleset->layers->len == 1)
         && !is_lost_policy (self, report) && is_first (self, report);
}

static char *
dup_place_key (const RwUncivReport *report)
{
  const RwUncivLocation *location = &report->location;

  return g_strdup_printf (
      "%s %p %p %s %s", report->code, (void *) location->entity, (const void *) location->value,
      location->path != NULL ? location->path : "", report->subject != NULL ? report->subject : "");
}

/* Whether a base draws @report without the mod too, so that the author neither wrote nor broke it.
 * Another mod's errors still count, since they keep this one from being played. */
static gboolean
is_inherited_fault (RwUncivChecker *self, const RwUncivReport *report)
{
  RwEntity *entity = report->location.entity;

  if (entity == NULL || rw_unciv_checker_owns (self, entity)
      || (report->severity == RW_SEVERITY_ERROR
          && !rw_unciv_mod_is_built_in (rw_entity_get_mod (entity))))
    return FALSE;

  if (self->inherited == NULL)
    {
      g_autoptr (RwUncivRuleset) ruleset = rw_unciv_ruleset_new_below (self->ruleset->mod);
      g_autoptr (RwUncivContext) context = rw_unciv_context_new (ruleset);

      self->inherited = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      self->below = checker_new (context);
      self->below->check = self->check;
      self->below->is_below = TRUE;
      self->below->inherited = g_hash_table_ref (self->inherited);
      rw_unciv_check_rules (self->below);
      g_clear_pointer (&self->below, destroy);
    }

  g_autofree char *key = dup_place_key (report);

  return g_hash_table_contains (self->inherited, key);
}

static char *
prefix_with_entity (RwUncivChecker *self, const RwUncivReport *report, const char *message)
{
  RwEntity *entity = report->location.entity;
  g_autofree char *title = rw_entity_dup_title (entity);
  g_autofree char *who = rw_unciv_ellipsize (title, -1);
  g_autofree char *unique =
      report->unique != NULL ? rw_unciv_ellipsize (report->unique->text, -1) : NULL;

  if (!rw_unciv_checker_owns (self, entity))
    {
      g_free (title);
      title = who;
      /* Translators: an entity, and the other mod that it comes from. */
      who =
          g_strdup_printf (_ ("%s (from %s)"), title, rw_mod_get_name (rw_entity_get_mod (entity)));
    }

  /* Translators: an entity, one of its uniques, and what is wrong with that. */
  if (unique != NULL)
    return g_strdup_printf (_ ("%s, “%s”: %s"), who, unique, message);

  /* Translators: an entity, and what is wrong with it. */
  return g_strdup_printf (_ ("%s: %s"), who, message);
}

RwFinding *
rw_unciv_add_finding (RwUncivChecker *self, const RwUncivReport *report, RwSeverity severity,
                      const char *message)
{
  const RwUncivLocation *location = &report->location;

  if (location->entity == NULL)
    return rw_check_report_file (self->check, severity, report->code, location->path, 0, "%s",
                                 message);

  g_autofree char *whole = prefix_with_entity (self, report, message);
  RwFinding *finding = location->value != NULL
                           ? rw_check_report_value (self->check, severity, report->code,
                                                    location->entity, location->value, "%s", whole)
                           : rw_check_report (self->check, severity, report->code, location->entity,
                                              location->path, "%s", whole);
  g_autofree char *unique =
      report->unique != NULL ? rw_unciv_ellipsize (report->unique->text, -1) : NULL;

  if (report->cause != NULL || unique == NULL)
    rw_finding_set_cause (finding, "%s", report->cause != NULL ? report->cause : message);
  else
    rw_finding_set_cause (finding, "“%s”: %s", unique, message);
  return finding;
}

static void
add_game_keys (RwFinding *finding, const RwUncivReport *report)
{
  const char *detail = report->detail != NULL ? report->detail : report->subject;
  g_autofree char *subject = rw_unciv_ellipsize (detail != NULL ? detail : "", -1);
  char number[8];

  g_snprintf (number, sizeof number, "%u", report->check->number);
  rw_finding_set_extra (finding, "game_check", number);
  rw_finding_set_extra (finding, "game_severity", report->game_severity);
  if (subject[0] != '\0')
    rw_finding_set_extra (finding, "subject", subject);

  /* The game counts a tech column among the techs, and knows the last policy of a branch by the
   * name that it gives it. */
  if (report->location.entity != NULL
      && rw_unciv_kind_of (report->location.entity) == RW_UNCIV_TECH_COLUMNS)
    {
      rw_finding_set_extra (finding, "kind", "Techs");
      rw_finding_set_extra (finding, "name", "");
    }
  if (report->name != NULL)
    rw_finding_set_extra (finding, "name", report->name);
}

RwFinding *
rw_unciv_submit (RwUncivChecker *self, const RwUncivReport *given, const char *format, ...)
{
  static const RwUncivGameCheck no_check = { 0 };
  const RwUncivGameCheck *check = given->check != NULL ? given->check : &no_check;
  RwUncivReport report = *given;
  va_list arguments;

  report.check = check;
  report.game_severity = report.game_severity != NULL ? report.game_severity : check->severity;
  report.code = report.code != NULL ? report.code : check->code;
  if (report.game_severity != NULL)
    report.severity = MAX (rw_unciv_severity_from_game (report.game_severity),
                           MIN (given->severity, RW_SEVERITY_WARNING));
  if (self->is_below)
    {
      g_hash_table_add (self->inherited, dup_place_key (&report));
      return NULL;
    }
  if (((report.severity < RW_SEVERITY_ERROR || check->number == 0)
       && rw_unciv_is_suppressed (self, &report))
      || (check->number != 0 && is_inherited_fault (self, &report)))
    return NULL;

  /* What the game leaves out, such as a repeat, is still reported if it is in the author's own
   * files, but as a warning at most. */
  gboolean by_game = game_reports (self, &report);
  if (self->dry_run)
    return NULL;
  if (!by_game && report.location.entity != NULL
      && !rw_unciv_checker_owns (self, report.location.entity))
    return NULL;

  va_start (arguments, format);
  g_autofree char *statement = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Translators: a whole sentence on what is wrong, and what may have been meant. */
  g_autofree char *message =
      report.suggestion != NULL
          ? g_strdup_printf (_ ("%s Did you mean “%s”?"), statement, report.suggestion)
          : g_steal_pointer (&statement);
  RwFinding *finding = rw_unciv_add_finding (
      self, &report,
      by_game || check->number == 0 ? report.severity : MIN (report.severity, RW_SEVERITY_WARNING),
      message);

  if (report.fix != NULL)
    {
      g_autofree char *shown = rw_unciv_ellipsize (report.fix, -1);
      g_autofree char *label = g_strdup_printf (_ ("Change to “%s”"), shown);

      rw_finding_set_value_fix (finding, report.safe ? RW_FIX_SAFE : RW_FIX_SUGGESTED, label,
                                report.fix);
    }
  if (by_game)
    rw_unciv_checker_find_crash (self);
  if (by_game && !self->game_fails)
    add_game_keys (finding, &report);

  return finding;
}
