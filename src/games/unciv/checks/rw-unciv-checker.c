/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/checks/rw-unciv-failure.h"

static gpointer
build (RwMod *mod)
{
  RwUncivChecker *self = g_new0 (RwUncivChecker, 1);

  self->lexicon = rw_unciv_lexicon_get (mod);
  self->ruleset = rw_unciv_lexicon_get_ruleset (self->lexicon);
  self->complete = self->ruleset->base != NULL;
  self->made = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->passed = g_hash_table_new (NULL, NULL);
  self->patterns = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  return self;
}

static void
destroy (gpointer data)
{
  RwUncivChecker *self = data;

  g_hash_table_unref (self->made);
  g_hash_table_unref (self->patterns);
  g_hash_table_unref (self->passed);
  g_clear_pointer (&self->owners, g_ptr_array_unref);
  g_free (self);
}

RwUncivChecker *
rw_unciv_checker_get (RwCheck *check)
{
  RwUncivChecker *self = rw_check_get_state (check, build, destroy);

  self->check = check;

  return self;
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

RwUncivSpot
rw_unciv_checker_get_home (RwUncivChecker *self, RwUncivKind kind)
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

const char *
rw_unciv_text (RwEntity *entity, const char *id)
{
  return rw_value_get_text (rw_entity_get_record (entity), id);
}

double
rw_unciv_number (RwEntity *entity, const char *id)
{
  return rw_value_get_real (rw_entity_get_record (entity), id);
}

guint
rw_unciv_count (RwEntity *entity, const char *id)
{
  return rw_unciv_children (rw_entity_get_record (entity), id).left;
}

const char *
rw_unciv_label (RwEntity *entity, const char *id)
{
  return rw_field_find (rw_entity_get_kind (entity)->record, id)->label;
}

void
rw_unciv_checker_probe (RwUncivChecker *self)
{
  if (self->probed)
    return;

  self->probed = TRUE;
  self->game_fails = rw_unciv_settle_failure (self->ruleset->mod) != NULL;
  if (!self->game_fails)
    self->fatal_value = rw_unciv_find_failure (self);
  self->game_fails |= self->fatal_value != NULL;
}

/* The game leaves the name out for city-state bonuses, and event choices rarely have one. */
static const char *
get_blamed_name (const RwUncivReport *report)
{
  RwEntity *entity = report->spot.entity;
  const RwValue *holder;

  if (entity == NULL || (report->check->flags & RW_UNCIV_NAMELESS))
    return "";
  if (report->name != NULL)
    return report->name;
  if (report->unique == NULL)
    return rw_entity_get_name (entity);

  holder = report->spot.value->parent->parent;
  if (holder != rw_entity_get_record (entity))
    return rw_value_get (holder, "name") != NULL ? rw_value_get (holder, "name")->text : "";

  return rw_unciv_kind_of (entity) == RW_UNCIV_CITY_STATE_TYPES ? "" : rw_entity_get_name (entity);
}

/* The game makes one finding of all that it would word alike. Returns whether this is the first. */
static gboolean
is_first (RwUncivChecker *self, const RwUncivReport *report)
{
  const RwUncivGameCheck *check = report->check;
  gboolean nameless = check->flags & RW_UNCIV_NAMELESS;
  RwEntity *entity = report->spot.entity;
  int kind =
      entity == NULL || nameless || check->same_as != 0 ? -1 : (int) rw_unciv_kind_of (entity);
  gpointer owner;
  char *key =
      g_strdup_printf ("%u %d %p %s\n%s", check->same_as != 0 ? check->same_as : check->number,
                       kind, nameless ? NULL : (gconstpointer) report->unique,
                       get_blamed_name (report), report->subject != NULL ? report->subject : "");

  /* An entity that was only rehearsed gets its finding when its turn comes. */
  gboolean first = g_hash_table_lookup_extended (self->made, key, NULL, &owner)
                       ? owner != NULL && owner == entity && !self->rehearsing
                       : TRUE;

  if (first)
    g_hash_table_insert (self->made, key, self->rehearsing ? entity : NULL);
  else
    g_free (key);

  return first;
}

/* Of a policy that it has lost, the game checks only its place in the tree. */
static gboolean
is_lost_policy (RwUncivChecker *self, const RwUncivReport *report)
{
  RwEntity *entity = report->spot.entity;

  return entity != NULL && rw_unciv_kind_of (entity) == RW_UNCIV_POLICIES
         && !(report->check->flags & RW_UNCIV_POLICY_TREE)
         && rw_unciv_checker_find (self, RW_UNCIV_POLICIES, rw_entity_get_name (entity)) != entity;
}

/* Whether the game makes this very finding of the mod as it is being checked. */
static gboolean
is_games (RwUncivChecker *self, const RwUncivReport *report)
{
  gboolean alone = report->check->flags & RW_UNCIV_STANDALONE;

  return report->check->number != 0 && (!alone || self->ruleset->layers->len == 1)
         && !is_lost_policy (self, report) && is_first (self, report);
}

static char *
introduce (RwUncivChecker *self, const RwUncivReport *report, const char *message)
{
  RwEntity *entity = report->spot.entity;
  g_autofree char *title = rw_entity_dup_title (entity);
  g_autofree char *who = rw_unciv_abridge (title, -1);
  g_autofree char *unique =
      report->unique != NULL ? rw_unciv_abridge (report->unique->text, -1) : NULL;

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
rw_unciv_emit (RwUncivChecker *self, const RwUncivReport *report, RwSeverity severity,
               const char *message)
{
  const RwUncivSpot *spot = &report->spot;
  g_autofree char *whole = NULL;

  if (spot->entity == NULL)
    return rw_check_report_file (self->check, severity, report->code, spot->path, 0, "%s", message);

  whole = introduce (self, report, message);
  if (spot->value != NULL)
    return rw_check_report_value (self->check, severity, report->code, spot->entity, spot->value,
                                  "%s", whole);

  return rw_check_report (self->check, severity, report->code, spot->entity, spot->path, "%s",
                          whole);
}

static void
add_game_keys (RwFinding *finding, const RwUncivReport *report)
{
  const char *detail = report->detail != NULL ? report->detail : report->subject;
  g_autofree char *subject = rw_unciv_abridge (detail != NULL ? detail : "", -1);
  char number[8];

  g_snprintf (number, sizeof number, "%u", report->check->number);
  rw_finding_set_extra (finding, "game_check", number);
  rw_finding_set_extra (finding, "game_severity", report->grade);
  if (subject[0] != '\0')
    rw_finding_set_extra (finding, "subject", subject);

  /* The game files a finding under its rule file, and knows a finisher by its new name. */
  if (report->spot.entity != NULL
      && rw_unciv_kind_of (report->spot.entity) == RW_UNCIV_TECH_COLUMNS)
    {
      rw_finding_set_extra (finding, "kind", "Techs");
      rw_finding_set_extra (finding, "name", "");
    }
  if (report->name != NULL)
    rw_finding_set_extra (finding, "name", report->name);
}

RwFinding *
rw_unciv_submit (RwUncivChecker *self, const RwUncivReport *given, const char *message)
{
  static const RwUncivGameCheck no_check = { 0 };
  const RwUncivGameCheck *check = given->check != NULL ? given->check : &no_check;
  RwUncivReport report = *given;
  gboolean games;
  RwFinding *finding;

  report.check = check;
  report.grade = report.grade != NULL ? report.grade : check->severity;
  report.code = report.code != NULL ? report.code : check->code;
  if (report.grade != NULL)
    report.severity = rw_unciv_severity_from_game (report.grade);
  if ((report.severity < RW_SEVERITY_ERROR || check->number == 0)
      && rw_unciv_is_suppressed (self, &report))
    return NULL;

  /* What the game leaves out is still worth a mark in its own place, if the author can mend it. The
   * two notes on expressions only add to a finding that has that mark. */
  games = is_games (self, &report);
  if (self->rehearsing || (!games && (check->flags & RW_UNCIV_SUPPLEMENTARY)))
    return NULL;
  if (!games && report.spot.entity != NULL && !rw_unciv_checker_owns (self, report.spot.entity))
    return NULL;

  finding = rw_unciv_emit (self, &report,
                           games || check->number == 0 ? report.severity
                                                       : MIN (report.severity, RW_SEVERITY_WARNING),
                           message);
  if (games)
    rw_unciv_checker_probe (self);
  if (games && !self->game_fails)
    add_game_keys (finding, &report);

  return finding;
}

RwFinding *
rw_unciv_report (RwUncivChecker *self, const RwUncivGameCheck *check, RwUncivSpot spot,
                 const char *subject, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return rw_unciv_submit (
      self, &(RwUncivReport){ .check = check, .spot = spot, .subject = subject }, message);
}

RwFinding *
rw_unciv_advise (RwUncivChecker *self, RwSeverity severity, const char *code, RwUncivSpot spot,
                 const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return rw_unciv_submit (
      self, &(RwUncivReport){ .severity = severity, .code = code, .spot = spot }, message);
}

char *
rw_unciv_add_suggestion (const char *message, const char *better)
{
  /* Translators: a whole sentence on what is wrong, and what may have been meant. */
  return better != NULL ? g_strdup_printf (_ ("%s Did you mean “%s”?"), message, better)
                        : g_strdup (message);
}

void
rw_unciv_offer_change (RwFinding *finding, gboolean safe, const char *text)
{
  g_autofree char *shown = NULL;
  g_autofree char *label = NULL;

  if (finding == NULL || text == NULL)
    return;

  shown = rw_unciv_abridge (text, -1);
  label = g_strdup_printf (_ ("Change to “%s”"), shown);
  rw_finding_set_value_fix (finding, safe ? RW_FIX_SAFE : RW_FIX_SUGGESTED, label, text);
}
