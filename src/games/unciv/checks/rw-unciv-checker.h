/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-reviewer.h"
#include "model/rw-violation.h"
#include <glib/gi18n.h>

#define RW_UNCIV_REPEATABLE "Can be continually researched"

/**
 * RwUncivChecker:
 * @complete: whether there is a base ruleset, so that names can be looked up
 *
 * What the checks of this folder share during one run.
 */
typedef struct _RwUncivChecker
{
  RwCheck *check;
  RwUncivContext *context;
  const RwUncivRuleset *ruleset;
  gboolean complete;
  /*< private >*/
  /* A key for each finding that the game would have made so far. It makes no two with one key. */
  GHashTable *seen;
  /* From a record to the patterns with which it suppresses findings. */
  GHashTable *patterns;
  /* How many times a pattern has been compared with a finding. */
  gsize n_comparisons;
  /* No unit before this one can build improvements. */
  guint first_worker;
  /* What `uniqueTo` may name. */
  GPtrArray *owners;
  /* While this is set, findings only enter @seen, and are not reported. */
  gboolean dry_run;
  /* Set once it is known whether the game gives up on this mod, and over which of our values. */
  gboolean crash_known;
  gboolean game_fails;
  const RwValue *fatal_value;
  /* (nullable): a key for each finding that the bases draw without the mod. */
  GHashTable *inherited;
  /* (nullable): the checker that is working those out. It only adds to its own @inherited. */
  struct _RwUncivChecker *below;
  gboolean is_below;
} RwUncivChecker;

/**
 * RwUncivLocation:
 * @value: (nullable): the value at fault
 * @path: (nullable): or its path, if it may be absent. Without @entity, this is a file.
 */
typedef struct
{
  RwEntity *entity;
  const RwValue *value;
  const char *path;
} RwUncivLocation;

#define RW_UNCIV_AT(holder, field) ((RwUncivLocation){ (holder), NULL, (field) })
#define RW_UNCIV_ON(holder, item) ((RwUncivLocation){ (holder), (item), NULL })
#define RW_UNCIV_IN_FILE(file) ((RwUncivLocation){ NULL, NULL, (file) })

/**
 * RwUncivReport:
 * @check: (nullable): the game's check, or NULL for what the game misses
 * @game_severity: (nullable): the game's severity, if @check has none. Ours follows from it.
 * @severity: ours, for what the game misses. It also raises one of the game's notes to a warning.
 * @code: (nullable): if @check has none
 * @subject: (nullable): what distinguishes it from other findings of the same check and entity
 * @detail: (nullable): the offending value, if that is not @subject
 * @name: (nullable): the entity that the game blames, if not that of @location
 * @unique: (nullable): the unique that it is about
 * @wording: (nullable): the game's own message, if the phrase of @check cannot make it
 * @cause: (nullable): what it has in common with other findings, if that is not the whole message
 * @suggestion: (nullable): what was probably meant. The message asks about it.
 * @fix: (nullable): a text that the repair puts in place of the value
 * @safe: whether that is the only reading
 */
typedef struct
{
  const RwUncivGameCheck *check;
  const char *game_severity;
  RwSeverity severity;
  const char *code;
  RwUncivLocation location;
  const char *subject;
  const char *detail;
  const char *name;
  const RwUncivUnique *unique;
  const char *wording;
  const char *cause;
  const char *suggestion;
  const char *fix;
  gboolean safe;
} RwUncivReport;

RwUncivChecker *rw_unciv_checker_get (RwCheck *check);
gboolean rw_unciv_checker_owns (RwUncivChecker *self, RwEntity *entity);
/* (nullable) */
RwEntity *rw_unciv_checker_find (RwUncivChecker *self, RwUncivKind kind, const char *name);
/* Where findings about the ruleset as a whole go: the file of @kind if the mod has one. */
RwUncivLocation rw_unciv_checker_locate_kind (RwUncivChecker *self, RwUncivKind kind);

/* Sets @game_fails and @fatal_value, if that has not been done yet. */
void rw_unciv_checker_find_crash (RwUncivChecker *self);

/* Makes a finding that cannot be suppressed, and is not compared with earlier ones. */
RwFinding *rw_unciv_add_finding (RwUncivChecker *self, const RwUncivReport *report,
                                 RwSeverity severity, const char *message);

/* These return the finding, or NULL if none is made, as when the mod suppresses it. The message
 * gets the entity's name put before it. */

RwFinding *rw_unciv_submit (RwUncivChecker *self, const RwUncivReport *report, const char *format,
                            ...) G_GNUC_PRINTF (3, 4);
/* For one of the game's checks. @value (nullable) is the offending one. */
#define rw_unciv_report(self, game_check, place, value, ...)                                       \
  rw_unciv_submit (                                                                                \
      self, &(RwUncivReport){ .check = (game_check), .location = (place), .subject = (value) },    \
      __VA_ARGS__)
/* For what the game misses. */
#define rw_unciv_report_own(self, level, name, place, ...)                                         \
  rw_unciv_submit (self,                                                                           \
                   &(RwUncivReport){ .severity = (level), .code = (name), .location = (place) },   \
                   __VA_ARGS__)

/* For one of the game's checks of a file of @mod, which may be a base. */
RwFinding *rw_unciv_report_in_mod (RwUncivChecker *self, RwMod *mod, const RwUncivGameCheck *check,
                                   const char *path, const char *format, ...) G_GNUC_PRINTF (5, 6);

/* Whether a “Suppress warning” unique hides @report. */
gboolean rw_unciv_is_suppressed (RwUncivChecker *self, const RwUncivReport *report);

/* Values */

/* Loops over the items of the list @id of @record, which may be absent. */
#define RW_UNCIV_FOR_EACH(item, record, id)                                                        \
  for (const RwValue *item##_list = rw_value_get (record, id); item##_list != NULL;                \
       item##_list = NULL)                                                                         \
    for (guint item##_index = 0; item##_index < item##_list->n_children; item##_index++)           \
      for (const RwValue *(item) = item##_list->children[item##_index]; (item) != NULL;            \
           (item) = NULL)

/* The number of items of a list or map. */
guint rw_unciv_count_items (RwEntity *entity, const char *id);
const char *rw_unciv_get_label (RwEntity *entity, const char *id);

/* A name, and the value that it stands in. */
typedef struct
{
  const char *name;
  const RwValue *value;
} RwUncivMention;

/* The value of the field @id. Both members are NULL if it is absent. */
RwUncivMention rw_unciv_get_mention (RwEntity *entity, const char *id);

/* (transfer full) (element-type RwUncivMention): the name or the names in the field @id. */
GArray *rw_unciv_list_mentions (RwEntity *entity, const char *id);
/* (transfer full) (element-type RwUncivMention): the techs that a unit or building needs. */
GArray *rw_unciv_list_required_techs (RwUncivChecker *self, RwEntity *entity);
/* (transfer full) (element-type RwUncivMention): what a unit upgrades to. */
GArray *rw_unciv_list_upgrades (RwUncivChecker *self, RwEntity *unit);
/* Reports @mention if it names nothing that the reference field @id of @entity could name. It uses
 * that field's game check, unless the game @overlooks this case. */
void rw_unciv_require (RwUncivChecker *self, RwEntity *entity, const char *id,
                       RwUncivMention mention, gboolean overlooks);
/* Reports those @violations of the schema that have @type. */
void rw_unciv_report_violations (RwUncivChecker *self, GArray *violations, RwConstraintType type);

/* Warns if the text of @value is not of the parameter type @slot. */
void rw_unciv_check_slot (RwUncivChecker *self, RwEntity *entity, const RwValue *value,
                          const char *slot);

/* Whether the game checks the Civilopedia page of @entity. */
gboolean rw_unciv_game_checks_page (RwEntity *entity);
/* Reports @value, which is a member of a Civilopedia line, under the number of that line. */
void rw_unciv_report_line (RwUncivChecker *self, const RwUncivGameCheck *check, RwEntity *entity,
                           const RwValue *value, const char *message);
/* (transfer container) (element-type RwValue): the Civilopedia lines of @entity and its choices. */
GPtrArray *rw_unciv_list_lines (RwEntity *entity);

/* The checks of one entity. rw-unciv-checks.c calls them. */

void rw_unciv_check_filters (RwUncivChecker *self, RwEntity *entity);
void rw_unciv_check_uniques (RwUncivChecker *self, RwEntity *entity);
void rw_unciv_check_pedia (RwUncivChecker *self, RwEntity *entity);
void rw_unciv_check_name (RwUncivChecker *self, RwEntity *entity);
/* Reports what stops the game's loader or checker. */
void rw_unciv_check_crashes (RwUncivChecker *self, RwEntity *entity);
/* (nullable): the first such value of the ruleset. */
const RwValue *rw_unciv_find_fatal_value (RwUncivChecker *self);

void rw_unciv_check_self_upgrade (RwUncivChecker *self, RwEntity *unit);
void rw_unciv_check_unit (RwUncivChecker *self, RwEntity *unit);
void rw_unciv_check_building (RwUncivChecker *self, RwEntity *building);
void rw_unciv_check_improvement (RwUncivChecker *self, RwEntity *improvement);
void rw_unciv_check_terrain (RwUncivChecker *self, RwEntity *terrain);
void rw_unciv_check_colours (RwUncivChecker *self, RwEntity *nation);
void rw_unciv_check_nation (RwUncivChecker *self, RwEntity *nation);
void rw_unciv_check_contrast (RwUncivChecker *self, RwEntity *entity);
void rw_unciv_check_policy (RwUncivChecker *self, RwEntity *policy);
void rw_unciv_check_era (RwUncivChecker *self, RwEntity *era);
void rw_unciv_check_speed (RwUncivChecker *self, RwEntity *speed);
void rw_unciv_check_type (RwUncivChecker *self, RwEntity *entity);

/* The checks of the whole ruleset */

void rw_unciv_check_rules (RwUncivChecker *self);
void rw_unciv_check_essentials (RwUncivChecker *self);
void rw_unciv_check_start (RwUncivChecker *self);
void rw_unciv_check_era_order (RwUncivChecker *self);
void rw_unciv_check_research (RwUncivChecker *self);
void rw_unciv_check_trigger_loops (RwUncivChecker *self);
void rw_unciv_check_settings_files (RwUncivChecker *self);
void rw_unciv_check_options (RwUncivChecker *self);
void rw_unciv_check_places (RwUncivChecker *self);
void rw_unciv_check_policies (RwUncivChecker *self);
void rw_unciv_check_cycles (RwUncivChecker *self);
void rw_unciv_check_event_loops (RwUncivChecker *self);
void rw_unciv_check_free_buildings (RwUncivChecker *self);
void rw_unciv_check_shared_names (RwUncivChecker *self);
void rw_unciv_check_files (RwUncivChecker *self);
void rw_unciv_check_translations (RwUncivChecker *self);
void rw_unciv_check_art (RwUncivChecker *self);
/* Of a @mod that is a base, it checks only what the game does. */
void rw_unciv_check_atlases (RwUncivChecker *self, RwMod *mod);
