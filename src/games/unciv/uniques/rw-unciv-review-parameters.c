/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The checks of a unique's parameters. */

#include "games/unciv/uniques/rw-unciv-reviewer.h"

#include "games/unciv/uniques/rw-unciv-expression.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

static const RwUncivGameCheck bad_parameter = { 112,
                                                .phrase = "which does not fit parameter type" };
static const RwUncivGameCheck bad_expression = { 113, .flags = RW_UNCIV_NAMELESS | RW_UNCIV_LOCAL };
static const RwUncivGameCheck unknown_countable = { 114,
                                                    .flags = RW_UNCIV_NAMELESS | RW_UNCIV_LOCAL };
static const RwUncivGameCheck bad_modifier_parameter = { 121, .flags = RW_UNCIV_LOCAL,
                                                         .phrase =
                                                             "which does not fit parameter type" };
static const RwUncivGameCheck deprecated_countable = { 123, .flags = RW_UNCIV_NAMELESS
                                                                     | RW_UNCIV_LOCAL };

static void
point_at (RwUncivProblem *problem, const RwUncivParameter *parameter)
{
  problem->offset = parameter->offset;
  problem->length = parameter->length;
  g_free (problem->subject);
  problem->subject = g_strdup (parameter->text);
}

/* In play, a filter also matches a tag that has modifiers, and "military units" means "Military".
 */
static gboolean
matches_in_play (RwUncivReview *review, const char *slot, const char *leaf)
{
  const RwUncivType *type;

  if (g_str_has_suffix (leaf, " units") && strstr (slot, "UnitFilter") != NULL)
    {
      g_autofree char *word = g_ascii_strdown (leaf, (gssize) strcspn (leaf, " "));

      word[0] = g_ascii_toupper (word[0]);
      return rw_unciv_match_slot (review->context, slot, word).fit == RW_UNCIV_FIT_GOOD;
    }
  while ((type = rw_unciv_slot_next_type (&slot)) != NULL)
    for (RwUncivKind kind = 0; kind < RW_UNCIV_N_KINDS; kind++)
      if ((type->tags & RW_UNCIV_BIT (kind))
          && rw_unciv_context_any_has (review->context, kind, leaf))
        return TRUE;
  return FALSE;
}

static void
add_mismatch (RwUncivReview *review, const RwUncivGameCheck *check, const RwUncivUnique *part,
              guint index, const RwUncivSlotMatch *match)
{
  const RwUncivParameter *parameter = &part->parameters[index];
  g_autofree char *value = rw_unciv_ellipsize (parameter->text + match->offset, match->length);
  g_autofree char *wanted = rw_unciv_slot_describe (match->slot);
  RwUncivProblem *problem;

  if (match->fit == RW_UNCIV_FIT_WRONG)
    problem = rw_unciv_review_add (review, check, "E", "bad-parameter", part, _ ("“%s” is not %s."),
                                   value, wanted);
  else if (match->fit == RW_UNCIV_FIT_UNKNOWN_NAME)
    problem = rw_unciv_review_add (review, check, "W", "unknown-name", part,
                                   _ ("“%s” is not %s in this ruleset."), value, wanted);
  else if (matches_in_play (review, match->slot, value))
    problem = rw_unciv_review_add (
        review, check, "WO", "unknown-filter", part,
        _ ("“%s” works as %s, but the game’s own checker lists it as unknown."), value, wanted);
  else if (review->ruleset->base != NULL)
    {
      problem =
          rw_unciv_review_add (review, check, "WO", "unknown-filter", part,
                               _ ("As %s, “%s” matches nothing in this ruleset."), wanted, value);
      problem->severity = RW_SEVERITY_WARNING;
    }
  else
    problem = rw_unciv_review_add (
        review, check, "WO", "unknown-filter", part,
        _ ("As %s, “%s” matches nothing in this mod, though it may in the base."), wanted, value);

  /* The game tells findings apart by the modifier, the value and the type that it should have. */
  g_free (problem->subject);
  problem->subject = g_strjoin ("\n", parameter->text, part->type->slots[index],
                                part != review->unique ? part->text : NULL, NULL);
  problem->offset = parameter->offset + (part->garbled ? 0 : match->offset);
  problem->length = part->garbled ? parameter->length : match->length;
  if (!part->garbled && rw_unciv_review_wants_repairs (review))
    rw_unciv_repair_value (review->context, problem, review->unique->text, parameter->offset,
                           match);
}

static void
add_bad_countable (RwUncivReview *review, const RwUncivUnique *part,
                   const RwUncivParameter *parameter, const RwUncivSlotMatch *match)
{
  g_autofree char *value = rw_unciv_ellipsize (parameter->text, -1);
  guint fault;
  g_autoptr (GArray) terms = rw_unciv_expression_parse (parameter->text, &fault);
  g_autofree char *rest = terms == NULL
                              ? rw_unciv_ellipsize (parameter->text + fault, -1)
                              : rw_unciv_ellipsize (parameter->text + match->offset, match->length);
  const RwUncivProblem *explained = review->problems->pdata[review->problems->len - 1];
  RwUncivProblem *problem;

  if (terms != NULL)
    problem = rw_unciv_review_add (
        review, &unknown_countable, "WO", "unknown-countable", part,
        _ ("The expression “%s” counts “%s”, which the game cannot count."), value, rest);
  else if (rest[0] == '\0')
    problem = rw_unciv_review_add (review, &bad_expression, "WO", "bad-expression", part,
                                   _ ("“%s” is no expression either: it ends too early."), value);
  else
    problem = rw_unciv_review_add (
        review, &bad_expression, "WO", "bad-expression", part,
        _ ("“%s” is no expression either: as one, it goes wrong at “%s”."), value, rest);
  problem->cause = g_strdup (explained->message);
  point_at (problem, parameter);
}

static gboolean
is_worth_reporting (const RwUncivReview *review, const RwUncivSlotMatch *match, const char *value)
{
  const char *slot = match->slot;
  const RwUncivType *type;

  if (match->fit == RW_UNCIV_FIT_GOOD || match->fit == RW_UNCIV_FIT_WRONG)
    return match->fit == RW_UNCIV_FIT_WRONG;
  if (review->disabled || !review->complete)
    return !review->disabled && match->fit == RW_UNCIV_FIT_UNKNOWN_FILTER;

  /* The name may be one that the ruleset borrows from a Vanilla that we do not have. */
  while (match->fit == RW_UNCIV_FIT_UNKNOWN_NAME
         && (type = rw_unciv_slot_next_type (&slot)) != NULL)
    if (type->names & review->ruleset->lacking)
      return FALSE;

  return !rw_unciv_match_is_allowed_as_tag (match, review->context, value);
}

static void
review_countable (RwUncivReview *review, const RwUncivUnique *part, guint index)
{
  const RwUncivParameter *parameter = &part->parameters[index];

  if (g_str_equal (parameter->text, RW_UNCIV_OLD_COUNTABLE)
      && (part != review->unique || review->complete))
    {
      RwUncivProblem *problem =
          rw_unciv_review_add (review, &deprecated_countable, "EO", "deprecated-countable", part,
                               _ ("The countable “%s” is deprecated. Write “%s” instead."),
                               RW_UNCIV_OLD_COUNTABLE, RW_UNCIV_NEW_COUNTABLE);

      point_at (problem, parameter);
      problem->safe = rw_unciv_review_wants_repairs (review);
      if (problem->safe)
        problem->repair = rw_unciv_splice (review->unique->text, parameter->offset,
                                           parameter->length, RW_UNCIV_NEW_COUNTABLE);
    }
  if (!review->complete || strchr (parameter->text, '[') == NULL)
    return;

  RwUncivSlotMatch match =
      rw_unciv_match_slot_deeply (review->context, part->type->slots[index], parameter->text);
  if (is_worth_reporting (review, &match, parameter->text))
    add_mismatch (review, NULL, part, index, &match);
}

/* The game checks an extension alone before it merges it, and an error there blocks it too. */
static void
review_specialist (RwUncivReview *review, const RwUncivUnique *part,
                   const RwUncivParameter *parameter)
{
  RwEntity *specialist =
      rw_unciv_ruleset_lookup (review->ruleset, RW_UNCIV_SPECIALISTS, parameter->text);

  if (specialist != NULL && review->reviewer->own
      && rw_entity_get_mod (specialist) != review->ruleset->mod)
    point_at (rw_unciv_review_add (
                  review, NULL, "W", "base-specialist", part,
                  _ ("The game first checks an extension without its base, and will refuse this "
                     "one for naming the specialist “%s”. Override that specialist in this mod."),
                  parameter->text),
              parameter);
}

void
rw_unciv_review_parameters (RwUncivReview *review, const RwUncivUnique *part)
{
  for (guint i = 0; i < part->n_parameters; i++)
    {
      const RwUncivParameter *parameter = &part->parameters[i];
      const char *slot = part->type->slots[i];
      RwUncivSlotMatch match = rw_unciv_match_slot (review->context, slot, parameter->text);
      gboolean countable = strstr (slot, "countable") != NULL;

      if (match.fit != RW_UNCIV_FIT_GOOD && rw_unciv_slot_get_input (slot) == RW_UNCIV_INPUT_FILTER
          && rw_unciv_expression_is_too_complex (parameter->text))
        {
          RwUncivProblem *problem =
              rw_unciv_review_add (review, NULL, "E", "too-complex", part,
                                   _ ("A filter or expression may be at most %d bytes long, "
                                      "and nest at most %d deep. Simplify this one."),
                                   RW_UNCIV_MAX_EXPRESSION, RW_MAX_NESTING);

          problem->severity = RW_SEVERITY_ERROR;
          point_at (problem, parameter);
        }
      else if (is_worth_reporting (review, &match, parameter->text))
        {
          add_mismatch (review, part == review->unique ? &bad_parameter : &bad_modifier_parameter,
                        part, i, &match);
          if (countable && !review->reviewer->trial)
            add_bad_countable (review, part, parameter, &match);
        }
      else if (countable && match.fit == RW_UNCIV_FIT_GOOD)
        review_countable (review, part, i);
      else if (g_str_equal (slot, "populationFilter"))
        review_specialist (review, part, parameter);
    }
}
