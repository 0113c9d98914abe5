/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Uniques, and the other fields whose text has a grammar. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/uniques/rw-unciv-filter.h"
#include "games/unciv/uniques/rw-unciv-type.h"

static const RwUncivGameCheck unknown_milestone = { 95, "E", "unknown-milestone" };
static const RwUncivGameCheck milestone_without_building = { 98, "E", "unknown-name" };

static void
submit_problem (RwUncivChecker *self, RwUncivLocation location, const RwUncivUnique *unique,
                const RwUncivProblem *problem)
{
  gboolean about_parameter = problem->check != NULL && (problem->check->flags & RW_UNCIV_NAMELESS);
  const char *repair = rw_unciv_checker_owns (self, location.entity) ? problem->repair : NULL;
  gboolean several = repair != NULL && strchr (repair, '\n') != NULL;
  RwUncivReport report = { .check = problem->check,
                           .game_severity = problem->game_severity,
                           .severity = problem->severity,
                           .code = problem->code,
                           .location = location,
                           .subject = problem->subject,
                           .detail = about_parameter ? problem->subject : unique->text,
                           .unique = unique,
                           .cause = problem->cause != NULL     ? problem->cause
                                    : problem->subject != NULL ? problem->message
                                                               : NULL,
                           .fix = several ? NULL : repair,
                           .safe = problem->safe };
  RwFinding *finding = rw_unciv_submit (self, &report, "%s", problem->message);

  if (finding != NULL && repair != NULL)
    rw_finding_set_shared_fix_label (finding, problem->repair_label);
  if (finding != NULL && several)
    rw_finding_set_items_fix (finding, problem->safe ? RW_FIX_SAFE : RW_FIX_SUGGESTED,
                              _ ("Replace with the new uniques"), problem->repair);
}

/* Checks the list @id of @record, which is that of @entity or lies within it. */
static void
check_list (RwUncivChecker *self, RwEntity *entity, const RwValue *record, const char *id)
{
  RW_UNCIV_FOR_EACH (item, record, id)
    if (item->type == RW_VALUE_TEXT)
      {
        /* The game always checks the uniques that an entity hands to others. */
        RwUncivReviewer reviewer = { .context = self->context,
                                     .holder = rw_unciv_target_of_holder (entity, item->field),
                                     .own = rw_unciv_checker_owns (self, entity) && !self->is_below,
                                     .always_on = !g_str_equal (id, "uniques"),
                                     .unchecked = rw_unciv_kind_of (entity) == RW_UNCIV_TUTORIALS };
        const RwUncivUnique *unique = rw_unciv_context_split (self->context, item->text);
        g_autoptr (GPtrArray) problems = rw_unciv_reviewer_run (&reviewer, unique);

        for (guint i = 0; i < problems->len; i++)
          submit_problem (self, RW_UNCIV_ON (entity, item), unique, problems->pdata[i]);
      }
}

void
rw_unciv_check_uniques (RwUncivChecker *self, RwEntity *entity)
{
  const RwValue *record = rw_entity_get_record (entity);
  RwUncivKind kind = rw_unciv_kind_of (entity);

  check_list (self, entity, record, "uniques");
  if (kind == RW_UNCIV_GLOBAL_UNIQUES)
    check_list (self, entity, record, "unitUniques");
  if (kind == RW_UNCIV_EVENTS)
    RW_UNCIV_FOR_EACH (choice, record, "choices")
      check_list (self, entity, choice, "uniques");

  /* Of borrowed city-state types the game keeps only the bonuses that draw no finding. */
  if (kind == RW_UNCIV_CITY_STATE_TYPES && rw_entity_get_mod (entity) != self->ruleset->lender)
    {
      check_list (self, entity, record, "friendBonusUniques");
      check_list (self, entity, record, "allyBonusUniques");
    }
}

/* Reports @match on the whole text of a value, with a repair if there is one. Takes @statement. */
static void
report_match (RwUncivChecker *self, RwUncivReport *report, const RwUncivSlotMatch *match,
              char *statement)
{
  RwUncivProblem problem = { .message = statement };

  if (match->offset + match->length <= strlen (report->location.value->text))
    rw_unciv_repair_value (self->context, &problem, report->location.value->text, 0, match);
  report->fix = problem.repair;
  report->safe = problem.safe;
  rw_unciv_submit (self, report, "%s", problem.message);
  g_free (problem.message);
  g_free (problem.repair);
  g_free (problem.repair_label);
}

static void
report_mismatch (RwUncivChecker *self, const RwUncivGameCheck *check, RwEntity *entity,
                 const RwValue *value, const RwUncivSlotMatch *match)
{
  const RwField *field = value->parent->type == RW_VALUE_LIST ? value->parent->field : value->field;
  g_autofree char *part = rw_unciv_ellipsize (value->text + match->offset, match->length);
  g_autofree char *wanted = rw_unciv_slot_describe (match->slot);
  char *statement =
      g_strdup_printf (_ ("In “%s”, “%s” is not %s in this ruleset."), field->label, part, wanted);
  RwUncivReport report = { .check = check,
                           .severity = RW_SEVERITY_WARNING,
                           .code = match->fit == RW_UNCIV_FIT_WRONG ? "bad-value" : "unknown-name",
                           .location = RW_UNCIV_ON (entity, value),
                           .subject = part };

  report_match (self, &report, match, statement);
}

void
rw_unciv_check_slot (RwUncivChecker *self, RwEntity *entity, const RwValue *value, const char *slot)
{
  RwUncivSlotMatch match = rw_unciv_match_slot_deeply (self->context, slot, value->text);

  if (match.fit == RW_UNCIV_FIT_WRONG || (match.fit != RW_UNCIV_FIT_GOOD && self->complete))
    report_mismatch (self, NULL, entity, value, &match);
}

static void
check_milestone (RwUncivChecker *self, RwEntity *victory, const RwValue *value)
{
  g_autoptr (RwUncivUnique) split = rw_unciv_unique_new (value->text);
  const RwUncivUnique *sentence = rw_unciv_find_sentence ("milestone", split);
  RwUncivSlotMatch match = rw_unciv_match_slot (self->context, "milestone", value->text);

  g_autofree char *too_new =
      rw_unciv_sentence_is_late ("milestone", split)
          ? rw_unciv_describe_too_new (self->ruleset->mod, RW_UNCIV_EARLY_VERSION)
          : NULL;

  if (too_new != NULL)
    rw_unciv_report_own (self, RW_SEVERITY_NOTE, "needs-newer-game", RW_UNCIV_ON (victory, value),
                         "%s", too_new);
  if (sentence == NULL)
    {
      g_autofree char *text = rw_unciv_ellipsize (value->text, -1);
      char *statement = g_strdup_printf (_ ("The game knows no milestone “%s”."), text);

      report_match (self,
                    &(RwUncivReport){ .check = &unknown_milestone,
                                      .location = RW_UNCIV_ON (victory, value),
                                      .subject = value->text },
                    &match, statement);
    }
  else if (strstr (sentence->text, "[buildingName]") == NULL)
    rw_unciv_check_slot (self, victory, value, "milestone");
  else if (self->complete && match.fit != RW_UNCIV_FIT_GOOD)
    report_mismatch (self, &milestone_without_building, victory, value, &match);
}

static void
check_start_bias (RwUncivChecker *self, RwEntity *nation, const RwValue *value)
{
  RwUncivSlotMatch match = rw_unciv_match_slot (self->context, "startBias", value->text);
  const char *terrain = value->text;

  if (match.fit == RW_UNCIV_FIT_GOOD)
    return;

  g_autoptr (RwUncivUnique) split = rw_unciv_unique_new (value->text);
  if (rw_unciv_unique_is (split, "Avoid []") && !split->garbled)
    {
      terrain = split->parameters[0].text;
      match = (RwUncivSlotMatch){ match.fit, split->parameters[0].offset,
                                  split->parameters[0].length, "terrainName" };
    }

  if (rw_unciv_match_slot (self->context, "terrainFilter", terrain).fit == RW_UNCIV_FIT_GOOD)
    rw_unciv_report_own (self, RW_SEVERITY_NOTE, "ignored-value", RW_UNCIV_ON (nation, value),
                         _ ("“%s” is a filter, not a terrain, so as a start bias it counts only on "
                            "ready-made maps."),
                         terrain);
  else
    report_mismatch (self, NULL, nation, value, &match);
}

/* For these kinds the game compares the parts of a compound filter with the wrong thing. */
static void
check_compound_removals (RwUncivChecker *self, RwEntity *options)
{
  static const char *const lists[] = { "techsToRemove", "nationsToRemove", "policyBranchesToRemove",
                                       "policiesToRemove", "beliefsToRemove" };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    RW_UNCIV_FOR_EACH (entry, rw_entity_get_record (options), lists[i])
      if (rw_unciv_filter_is_compound (entry->text))
        rw_unciv_report_own (
            self, RW_SEVERITY_WARNING, "compound-removal", RW_UNCIV_ON (options, entry),
            _ ("In “%s” the game misreads filters with “non-[…]” or “{…} {…}”, and may "
               "remove everything or nothing. List the names instead."),
            entry->parent->field->label);
}

static void
check_unmatched_removals (RwUncivChecker *self, RwEntity *options)
{
  GPtrArray *entries = self->ruleset->unmatched_removals;

  for (guint i = 0; i < entries->len; i++)
    {
      const RwValue *entry = entries->pdata[i];
      const char *slot = entry->field->syntax != NULL ? entry->field->syntax : "religionFilter";
      g_autofree char *text = rw_unciv_ellipsize (entry->text, -1);
      const char *better = rw_unciv_context_suggest (self->context, slot, entry->text);
      g_autofree char *cause =
          g_strdup_printf (_ ("Some entries of “%s” match nothing, so they remove nothing."),
                           entry->parent->field->id);
      /* Unless it is misspelt, what the author wants gone is not there anyway. */
      RwUncivReport report = { .severity = better != NULL ? RW_SEVERITY_WARNING : RW_SEVERITY_NOTE,
                               .code = "idle-removal",
                               .location = RW_UNCIV_ON (options, entry),
                               .cause = better == NULL ? cause : NULL,
                               .suggestion = better,
                               .fix = better };
      RwFinding *finding = rw_unciv_submit (
          self, &report, _ ("In “%s”, “%s” matches nothing, so it removes nothing."),
          entry->parent->field->id, text);

      if (finding != NULL && better == NULL)
        rw_finding_set_value_fix (finding, RW_FIX_SUGGESTED, _ ("Remove from the List"), NULL);
    }
}

void
rw_unciv_check_filters (RwUncivChecker *self, RwEntity *entity)
{
  const RwValue *record = rw_entity_get_record (entity);
  RwUncivKind kind = rw_unciv_kind_of (entity);

  if (kind == RW_UNCIV_VICTORIES)
    RW_UNCIV_FOR_EACH (milestone, record, "milestones")
      if (milestone->type == RW_VALUE_TEXT)
        check_milestone (self, entity, milestone);

  if (self->complete)
    RW_UNCIV_FOR_EACH (bias, record, "startBias")
      if (bias->type == RW_VALUE_TEXT)
        check_start_bias (self, entity, bias);

  if (kind == RW_UNCIV_MOD_OPTIONS && rw_unciv_checker_owns (self, entity))
    {
      check_compound_removals (self, entity);
      if (self->complete)
        check_unmatched_removals (self, entity);
    }
}
