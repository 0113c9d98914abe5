/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The checks of one unique: its template, its holder and its modifiers. */

#include "games/unciv/uniques/rw-unciv-reviewer.h"

#include "games/unciv/uniques/rw-unciv-expression.h"
#include "games/unciv/uniques/rw-unciv-release.h"
#include <glib/gi18n.h>

#define MAX_MODIFIERS 256
#define MAX_QUOTED_CHARACTERS 240

static const RwUncivGameCheck outdated_unique = { 107, .flags = RW_UNCIV_LOCAL,
                                                  .phrase = "is deprecated as of" };
static const RwUncivGameCheck unbalanced_modifier = { 108 };
static const RwUncivGameCheck unknown_unique = {
  110, .phrase = "not found in Unciv's unique types, and is not used as a filtering unique"
};
static const RwUncivGameCheck misplaced_unique = { 111,
                                                   .phrase = "is not allowed on its target type" };
static const RwUncivGameCheck modifier_not_allowed = { 115, .flags = RW_UNCIV_LOCAL };
static const RwUncivGameCheck unknown_modifier = { 116, .flags = RW_UNCIV_LOCAL,
                                                   .phrase = "which is of an unknown type" };
static const RwUncivGameCheck not_a_modifier = { 117, .flags = RW_UNCIV_LOCAL };
static const RwUncivGameCheck misplaced_modifier = { 118, .flags = RW_UNCIV_LOCAL };
static const RwUncivGameCheck city_resource_condition = { 119, .flags = RW_UNCIV_LOCAL };
static const RwUncivGameCheck city_resource_countable = { 120, .flags = RW_UNCIV_LOCAL };
static const RwUncivGameCheck deprecated_modifier = { 122, .flags = RW_UNCIV_LOCAL };
static const RwUncivGameCheck no_ruins = { 124, .flags = RW_UNCIV_LOCAL };
static const RwUncivGameCheck slow_condition_first = { 125 };
static const RwUncivGameCheck cached_movement = {
  126, .phrase = "contains a conditional on a unit movement unique"
};

char *
rw_unciv_ellipsize (const char *text, gssize length)
{
  const char *end = text;

  for (guint i = 0;
       i < MAX_QUOTED_CHARACTERS && *end != '\0' && (length < 0 || end - text < length); i++)
    end = g_utf8_next_char (end);

  if (*end == '\0' || end - text == length)
    return g_strndup (text, end - text);

  return g_strdup_printf ("%.*s…", (int) (end - text), text);
}

static void
free_problem (gpointer data)
{
  RwUncivProblem *problem = data;

  g_free (problem->message);
  g_free (problem->repair);
  g_free (problem->cause);
  g_free (problem->repair_label);
  g_free (problem->subject);
  g_free (problem);
}

RwUncivProblem *
rw_unciv_review_add (RwUncivReview *review, const RwUncivGameCheck *check,
                     const char *game_severity, const char *code, const RwUncivUnique *part,
                     const char *format, ...)
{
  RwUncivProblem *problem = g_new0 (RwUncivProblem, 1);
  va_list arguments;

  va_start (arguments, format);
  problem->message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  problem->code = code;
  problem->severity = rw_unciv_severity_from_game (game_severity);
  if (check == NULL || review->skipped_by_game)
    problem->severity = MIN (problem->severity, RW_SEVERITY_WARNING);
  else
    {
      problem->check = check;
      problem->game_severity = game_severity;
    }
  problem->offset = part->offset;
  problem->length = strlen (part->text);
  problem->subject = part != review->unique ? g_strdup (part->text) : NULL;

  g_ptr_array_add (review->problems, problem);

  return problem;
}

gboolean
rw_unciv_review_wants_repairs (const RwUncivReview *review)
{
  return review->reviewer->own && !review->reviewer->trial
         && strlen (review->unique->text) <= RW_UNCIV_MAX_EXPRESSION
         && strchr (review->unique->text, '\n') == NULL;
}

/* Templates that are unknown or outdated */

static void
add_outdated (RwUncivReview *review, const RwUncivGameCheck *check, const char *game_severity,
              const RwUncivUnique *part)
{
  g_autofree char *text = rw_unciv_ellipsize (part->text, -1);
  const RwUncivTemplate *template = part->type != NULL ? part->type : part->removed;
  const char *version =
      *template->removed_in != '\0' ? rw_unciv_get_game_version (review->ruleset->mod) : NULL;
  gboolean works =
      part->type != NULL
      && (version == NULL || rw_unciv_compare_versions (version, template->removed_in) < 0);
  RwUncivProblem *problem;

  if (!works && part->type != NULL)
    game_severity = "EO";
  if (works && *template->removed_in != '\0')
    problem = rw_unciv_review_add (
        review, check, game_severity, "deprecated-unique", part,
        _ ("This wording is deprecated, and Unciv %s no longer understands it."),
        template->removed_in);
  else if (works)
    problem =
        rw_unciv_review_add (review, check, game_severity, "deprecated-unique", part,
                             _ ("This wording is deprecated, and a later Unciv will drop it."));
  else if (part != review->unique)
    problem = rw_unciv_review_add (review, check, game_severity, "removed-unique", part,
                                   _ ("The game no longer understands the modifier “%s”."), text);
  else
    problem = rw_unciv_review_add (
        review, check, game_severity, "removed-unique", part,
        _ ("The game no longer understands this wording, so it has no effect."));
  problem->cause =
      g_strdup_printf (works ? _ ("The wording “%s” is deprecated.")
                             : _ ("The game no longer understands “%s”, so it has no effect."),
                       template->text);
  problem->repair_label = g_strdup (_ ("Update the Wording"));
  if (!works || *template->removed_in != '\0')
    problem->severity = RW_SEVERITY_WARNING;
  rw_unciv_repair_outdated (review, problem, part);
}

static gboolean
is_balanced (const char *text)
{
  gssize balance = 0;

  for (; (text = strpbrk (text, "<>")) != NULL; text++)
    balance += *text == '<' ? 1 : -1;

  return balance == 0;
}

/* Plain words are a tag. Without the base the game lets any pass, even a misspelt unique. */
static void
review_tag (RwUncivReview *review)
{
  const RwUncivUnique *unique = review->unique;

  if (review->disabled || rw_unciv_context_uses_tag (review->context, unique->text)
      || rw_unciv_find_learnt_template (review->ruleset->mod, unique->shape) != NULL)
    return;

  RwUncivProblem *problem = rw_unciv_review_add (review, review->complete ? &unknown_unique : NULL,
                                                 "N", "unused-tag", unique,
                                                 _ ("The game knows no such unique and no filter "
                                                    "uses it as a tag, so it only shows as text."));

  if (rw_unciv_repair_untyped (review, problem, unique))
    problem->severity = RW_SEVERITY_WARNING;
  else if (review->complete)
    problem->cause = g_strdup (_ (
        "Some uniques are plain words that only show as text, since no filter uses them as tags."));
  else
    g_ptr_array_remove (review->problems, problem);
}

/* Filters match a tag whatever modifiers it has, which the game's checker overlooks. */
static void
review_unknown (RwUncivReview *review, const char *game_severity)
{
  const RwUncivUnique *unique = review->unique;
  gboolean may_be_tag = unique->n_parameters == 0;
  g_autofree char *shape = rw_unciv_ellipsize (unique->shape, -1);

  if (may_be_tag && rw_unciv_find_learnt_template (review->ruleset->mod, unique->shape) != NULL)
    return;
  if (may_be_tag && rw_unciv_context_uses_tag (review->context, unique->shape))
    {
      rw_unciv_review_add (review, &unknown_unique, game_severity, "modified-tag", unique,
                           _ ("It works as the tag “%s”. The game’s own checker lists it as "
                              "unknown, because of the modifier."),
                           shape)
          ->cause = g_strdup (_ (
          "The game’s own checker lists a tag that has a modifier as unknown, though it works."));
      return;
    }

  RwUncivProblem *problem =
      rw_unciv_review_add (review, &unknown_unique, game_severity, "unknown-unique", unique,
                           _ ("The game knows no such unique, so it has no effect."));

  problem->cause =
      g_strdup_printf (_ ("The game knows no unique “%s”, so it has no effect."), shape);
  /* Without the base, one of its filters may yet use the tag. */
  if (rw_unciv_repair_untyped (review, problem, unique) || review->complete)
    problem->severity = RW_SEVERITY_WARNING;
}

static void
review_untyped (RwUncivReview *review)
{
  const RwUncivUnique *unique = review->unique;
  gboolean plain = unique->n_parameters == 0 && unique->n_modifiers == 0;
  const char *game_severity = unique->n_parameters > 0 ? "W" : "N";

  if (unique->removed != NULL && review->complete)
    add_outdated (review, &outdated_unique, "EO", unique);
  else if (!is_balanced (unique->text))
    rw_unciv_repair_unbalanced (
        review, rw_unciv_review_add (review, &unbalanced_modifier, "W", "unbalanced-modifier",
                                     unique, _ ("Each “<” needs a “>”, and each “>” a “<”.")));
  else if (unique->removed != NULL)
    add_outdated (review, plain ? NULL : &unknown_unique, plain ? "W" : game_severity, unique);
  else if (plain)
    review_tag (review);
  else
    review_unknown (review, game_severity);
}

/* Modifiers */

static gboolean
is_city_resource (const RwUncivReview *review, const char *name)
{
  RwEntity *resource = rw_unciv_ruleset_lookup (review->ruleset, RW_UNCIV_RESOURCES, name);

  return resource != NULL
         && rw_unciv_context_has (review->context, resource, "City-level resource");
}

/* Counting a city's resources would need the very unique that waits for the count. */
static void
review_resource_loop (RwUncivReview *review, const RwUncivUnique *modifier)
{
  static const char *const hosts[] = { "Provides [] []", "Consumes [] []",
                                       "[]% [] resource production",
                                       "[]% of [] from every [] in the city added to []", NULL };
  static const char *const conditions[] = {
    "with []", "without []", "when above [] []", "when below [] []", "when between [] and [] []",
    NULL
  };

  if (!g_strv_contains (hosts, review->unique->shape))
    return;

  for (guint i = 0; i < modifier->n_parameters; i++)
    {
      const RwUncivParameter *parameter = &modifier->parameters[i];
      gboolean condition =
          i + 1 == modifier->n_parameters && g_strv_contains (conditions, modifier->shape);

      if ((condition || rw_unciv_slot_has_type (modifier->type->slots[i], "countable"))
          && is_city_resource (review, parameter->text))
        rw_unciv_review_add (review,
                             condition ? &city_resource_condition : &city_resource_countable, "E",
                             "city-resource-loop", modifier,
                             _ ("A unique that gives or uses a resource cannot depend on “%s”, "
                                "which is counted by city."),
                             parameter->text);
    }
}

static void
review_placement (RwUncivReview *review, const RwUncivUnique *modifier)
{
  const RwUncivReviewer *reviewer = review->reviewer;
  /* A repair is tried without a holder. A unit allows the most, so it stands in. */
  RwUncivTarget holder =
      reviewer->holder != RW_UNCIV_TARGET_NONE ? reviewer->holder : RW_UNCIV_TARGET_UNIT;

  if (rw_unciv_unique_takes_modifier (review->unique, holder, modifier->type))
    return;

  g_autofree char *text = rw_unciv_ellipsize (modifier->text, -1);
  if (!(modifier->type->targets & RW_UNCIV_MODIFIER_TARGETS))
    rw_unciv_review_add (review, &not_a_modifier, "W", "not-a-modifier", modifier,
                         _ ("“%s” is a unique of its own, and cannot stand between “<” and “>”."),
                         text);
  else if (modifier->type->targets & RW_UNCIV_TARGET_BIT (RW_UNCIV_TARGET_UNIT_ACTION_MODIFIER))
    rw_unciv_review_add (review, &misplaced_modifier, "W", "misplaced-modifier", modifier,
                         _ ("“%s” suits only a unit’s action or a one-time effect."), text);
  else
    rw_unciv_review_add (review, &misplaced_modifier, "W", "misplaced-modifier", modifier,
                         _ ("The trigger “%s” cannot set off this unique here."), text);
}

static void
review_modifier (RwUncivReview *review, const RwUncivUnique *modifier)
{
  const RwUncivUnique *unique = review->unique;
  g_autofree char *text = rw_unciv_ellipsize (modifier->text, -1);

  if (unique->type != NULL && (unique->type->flags & RW_UNCIV_FLAG_NO_CONDITIONALS))
    {
      RwUncivProblem *problem =
          rw_unciv_review_add (review, &modifier_not_allowed, "E", "modifier-not-allowed", modifier,
                               _ ("This unique takes no modifiers. Remove “<%s>”."), text);

      if (rw_unciv_review_wants_repairs (review))
        problem->repair = g_strstrip (
            rw_unciv_splice (unique->text, modifier->offset - 1, strlen (modifier->text) + 2, ""));
    }
  else if (modifier->removed != NULL)
    add_outdated (review, &unknown_modifier, "W", modifier);
  else if (modifier->type == NULL)
    rw_unciv_repair_untyped (review,
                             rw_unciv_review_add (review, &unknown_modifier, "W",
                                                  "unknown-modifier", modifier,
                                                  _ ("The game knows no modifier “%s”."), text),
                             modifier);
  else
    {
      if (unique->type != NULL)
        review_placement (review, modifier);
      review_resource_loop (review, modifier);
      rw_unciv_review_parameters (review, modifier);
      rw_unciv_review_limits (review, modifier);
      rw_unciv_review_version (review, modifier);
      if (modifier->type->status == RW_UNCIV_STATUS_DEPRECATED)
        add_outdated (review, &deprecated_modifier, "WO", modifier);
    }
}

static void
review_order (RwUncivReview *review)
{
  const RwUncivUnique *slow = NULL;

  for (guint i = 0; i < review->unique->n_modifiers; i++)
    {
      const RwUncivUnique *modifier = &review->unique->modifiers[i];

      if (modifier->type == NULL
          || !(modifier->type->targets & RW_UNCIV_TARGET_BIT (RW_UNCIV_TARGET_CONDITIONAL)))
        continue;

      if (modifier->type->flags & RW_UNCIV_FLAG_EXPENSIVE)
        slow = slow != NULL ? slow : modifier;
      else if (slow != NULL)
        {
          g_autofree char *text = rw_unciv_ellipsize (slow->text, -1);
          RwUncivProblem *problem = rw_unciv_review_add (
              review, &slow_condition_first, "WO", "slow-condition-first", slow,
              _ ("“%s” is slow to test. Put it after the other conditions."), text);

          rw_unciv_repair_order (review, problem);
          return;
        }
    }
}

static void
review_cached_movement (RwUncivReview *review)
{
  for (guint i = 0; i < review->unique->n_modifiers; i++)
    {
      const RwUncivUnique *modifier = &review->unique->modifiers[i];

      if (!g_str_equal (modifier->text, "for [All] units")
          && !g_str_equal (modifier->text, "for [all] units"))
        {
          rw_unciv_review_add (review, &cached_movement, "N", "cached-movement", modifier,
                               _ ("The game works this out for a unit only now and then, so its "
                                  "conditions may take effect late."))
              ->cause = g_strdup (_ ("Conditions on how a unit moves may take effect late, since "
                                     "the game tests them only now and then."));
          return;
        }
    }
}

/* Typed uniques */

static void
review_holder (RwUncivReview *review)
{
  const RwUncivUnique *unique = review->unique;
  RwUncivTarget holder = review->reviewer->holder;

  if (holder == RW_UNCIV_TARGET_NONE || holder == RW_UNCIV_TARGET_CITY_STATE
      || review->reviewer->unchecked || rw_unciv_unique_suits_holder (unique, holder))
    return;

  g_autofree char *here = rw_unciv_targets_describe (RW_UNCIV_TARGET_BIT (holder));
  g_autofree char *there =
      rw_unciv_targets_describe (unique->type->targets & ~RW_UNCIV_MODIFIER_TARGETS);
  if (there[0] == '\0')
    rw_unciv_review_add (
        review, &misplaced_unique, "W", "misplaced-unique", unique,
        _ ("This is a modifier. It belongs between “<” and “>” after another unique."));
  else
    rw_unciv_review_add (review, &misplaced_unique, "W", "misplaced-unique", unique,
                         _ ("It has no effect on %s. It suits: %s."), here, there);
}

static void
review_typed (RwUncivReview *review)
{
  const RwUncivUnique *unique = review->unique;

  review_holder (review);
  if (unique->garbled && !rw_unciv_unique_is (unique, "Comment []"))
    rw_unciv_repair_garbled (
        review,
        rw_unciv_review_add (review, NULL, "W", "garbled-unique", unique,
                             _ ("The game misreads the parameters, because a modifier or extra "
                                "spaces come before the last “]”.")));
  rw_unciv_review_parameters (review, unique);
  rw_unciv_review_limits (review, unique);
  rw_unciv_review_version (review, unique);

  for (guint i = 0; i < unique->n_modifiers; i++)
    review_modifier (review, &unique->modifiers[i]);
  review_order (review);
  if (unique->type->flags & RW_UNCIV_FLAG_CACHED_MOVEMENT)
    review_cached_movement (review);

  if (unique->type->status == RW_UNCIV_STATUS_DEPRECATED)
    add_outdated (review, review->complete ? &outdated_unique : NULL, "WO", unique);
  if (review->complete
      && rw_unciv_unique_is (unique, "May upgrade to [] through ruins-like effects")
      && !rw_unciv_context_any_has (review->context, RW_UNCIV_IMPROVEMENTS,
                                    "Provides a random bonus when entered"))
    rw_unciv_review_add (
        review, &no_ruins, "W", "no-ruins", unique,
        _ ("No improvement has “Provides a random bonus when entered”, so there are no ruins to "
           "upgrade in."));
}

/* For a mod that it checks alone, the game counts no mod as enabled, not even that one. */
static gboolean
is_disabled (const RwUncivRuleset *ruleset, const RwUncivUnique *unique)
{
  for (guint i = 0; i < unique->n_modifiers; i++)
    {
      const RwUncivUnique *modifier = &unique->modifiers[i];
      gboolean needs = rw_unciv_unique_is (modifier, "if [] is enabled");

      if ((needs || rw_unciv_unique_is (modifier, "if [] is not enabled"))
          && (ruleset->layers->len > 1
              && rw_unciv_ruleset_find_layer (ruleset, modifier->parameters[0].text, NULL) != NULL)
                 != needs)
        return TRUE;
    }

  return FALSE;
}

GPtrArray *
rw_unciv_reviewer_run (const RwUncivReviewer *self, const RwUncivUnique *unique)
{
  RwUncivReview review = { .reviewer = self,
                           .context = self->context,
                           .ruleset = rw_unciv_context_get_ruleset (self->context),
                           .unique = unique,
                           .skipped_by_game = self->unchecked,
                           .problems = g_ptr_array_new_with_free_func (free_problem) };

  if (unique->n_modifiers > MAX_MODIFIERS)
    {
      rw_unciv_review_add (&review, NULL, "E", "too-complex", unique,
                           _ ("A unique may have at most %d modifiers. Simplify this one."),
                           MAX_MODIFIERS)
          ->severity = RW_SEVERITY_ERROR;
      return review.problems;
    }

  review.disabled = !self->always_on && is_disabled (review.ruleset, unique);
  review.complete =
      !review.disabled
      && (review.ruleset->base != NULL || self->holder == RW_UNCIV_TARGET_MOD_OPTIONS);
  if (unique->type != NULL)
    {
      review_typed (&review);
      return review.problems;
    }

  review_untyped (&review);
  review.skipped_by_game = TRUE;
  for (guint i = 0; i < unique->n_modifiers; i++)
    review_modifier (&review, &unique->modifiers[i]);

  return review.problems;
}

GPtrArray *
rw_unciv_review_unique (RwMod *mod, RwUncivTarget holder, const char *text)
{
  RwUncivReviewer reviewer = { .context = rw_unciv_context_get (mod),
                               .holder = holder,
                               .own = TRUE,
                               .always_on = holder == RW_UNCIV_TARGET_CITY_STATE,
                               .unchecked = holder == RW_UNCIV_TARGET_TUTORIAL };
  g_autoptr (RwUncivUnique) unique = rw_unciv_context_parse (reviewer.context, text);

  return rw_unciv_reviewer_run (&reviewer, unique);
}
