/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the game's checker lets pass in a unique, though the game then crashes on it or never
 * applies it, and what only some versions of the game understand. */

#include "games/unciv/uniques/rw-unciv-reviewer.h"

#include "games/unciv/uniques/rw-unciv-release.h"

#include <glib/gi18n.h>

/* A side of a comparison is a number, or “$” and the position of a parameter, from 1. */
typedef struct
{
  const RwUncivParameter *parameter;
  double number;
} Operand;

static gboolean
read_operand (const RwUncivUnique *part, const char *text, Operand *operand)
{
  guint64 position = *text == '$' ? g_ascii_strtoull (text + 1, NULL, 10) : 0;

  operand->parameter =
      position > 0 && position <= part->n_parameters ? &part->parameters[position - 1] : NULL;
  return rw_unciv_parse_float (operand->parameter != NULL ? operand->parameter->text : text,
                               &operand->number);
}

/* (transfer full) (nullable): what is wrong, if the comparison @rule fails. */
static char *
describe_breach (const RwUncivUnique *part, const char *rule, const RwUncivParameter **culprit)
{
  g_auto (GStrv) sides = g_strsplit (rule, ">", 2);
  gboolean may_equal = sides[0] != NULL && sides[1] != NULL && sides[1][0] == '=';
  Operand high, low;

  if (g_strv_length (sides) < 2 || !read_operand (part, sides[0], &high)
      || !read_operand (part, sides[1] + may_equal, &low) || high.parameter == NULL
      || high.number > low.number || (may_equal && high.number == low.number))
    return NULL;

  *culprit = high.parameter;
  if (low.parameter == NULL)
    return g_strdup_printf (may_equal ? _ ("%s is too low: it must be at least %s.")
                                      : _ ("%s is too low: it must be above %s."),
                            high.parameter->text, sides[1] + may_equal);
  return g_strdup_printf (
      may_equal ? _ ("The range runs backwards, from %s to %s.")
                : _ ("The range runs from %s to %s, but its second number must be greater."),
      low.parameter->text, high.parameter->text);
}

static void
review_bounds (RwUncivReview *review, const RwUncivUnique *part, const char *rules,
               gboolean crashes)
{
  g_auto (GStrv) each = *rules != '\0' ? g_strsplit (rules, ",", -1) : NULL;

  for (guint i = 0; each != NULL && each[i] != NULL; i++)
    {
      const RwUncivParameter *culprit = NULL;
      g_autofree char *breach = describe_breach (part, each[i], &culprit);

      if (breach == NULL)
        continue;

      RwUncivProblem *problem = rw_unciv_review_add (
          review, NULL, "W", crashes ? "game-crash" : "empty-range", part, "%s %s", breach,
          crashes ? _ ("The game would crash when it applies this.")
                  : _ ("Nothing lies within it, so this never applies."));

      problem->severity = crashes ? RW_SEVERITY_ERROR : RW_SEVERITY_WARNING;
      problem->offset = culprit->offset;
      problem->length = culprit->length;
    }
}

static void
review_early_condition (RwUncivReview *review, const RwUncivUnique *modifier)
{
  RwUncivFlags host = review->unique->type != NULL ? review->unique->type->flags : 0;
  g_autofree char *text = rw_unciv_ellipsize (modifier->text, -1);

  if (host & RW_UNCIV_FLAG_PLACES_RESOURCES)
    rw_unciv_review_add (
        review, NULL, "W", "game-crash", modifier,
        _ ("The game would crash while it makes a map, since “%s” needs a game that is under way."),
        text)
        ->severity = RW_SEVERITY_ERROR;
  else if (host & RW_UNCIV_FLAG_SHAPES_MAP)
    rw_unciv_review_add (review, NULL, "W", "early-condition", modifier,
                         _ ("“%s” needs a game that is under way, but is tested while the map is "
                            "made. It never holds there, and may crash the game."),
                         text);
}

void
rw_unciv_review_limits (RwUncivReview *review, const RwUncivUnique *part)
{
  review_bounds (review, part, part->type->fails_unless, TRUE);
  review_bounds (review, part, part->type->idle_unless, FALSE);
  if (part != review->unique && (part->type->flags & RW_UNCIV_FLAG_NEEDS_GAME))
    review_early_condition (review, part);
}

/* Versions */

char *
rw_unciv_describe_too_new (RwMod *mod, const char *added_after)
{
  const char *version =
      added_after != NULL && *added_after != '\0' ? rw_unciv_get_game_version (mod) : NULL;

  if (version == NULL || rw_unciv_compare_versions (version, added_after) > 0)
    return NULL;
  return g_strdup_printf (_ ("Your copy of Unciv, %s, is too old for this. It works in %s."),
                          version, RW_UNCIV_KNOWN_VERSION);
}

static void
review_age (RwUncivReview *review, const RwUncivUnique *part, const char *added_after)
{
  g_autofree char *message = rw_unciv_describe_too_new (review->ruleset->mod, added_after);

  if (message != NULL)
    rw_unciv_review_add (review, NULL, "N", "needs-newer-game", part, "%s", message)->cause =
        g_strdup (message);
}

/* If the user's game is not known, players may have either version, so that is only a warning. */
static void
review_change (RwUncivReview *review, const RwUncivUnique *part)
{
  const char *version = rw_unciv_get_game_version (review->ruleset->mod);
  g_autoptr (RwUncivUnique) changed = rw_unciv_unique_new (part->type->changed_to);

  if (version != NULL && rw_unciv_compare_versions (version, part->type->changed_in) < 0)
    return;

  for (guint i = 0; i < MIN (part->n_parameters, changed->n_parameters); i++)
    {
      const char *value = part->parameters[i].text, *slot = changed->parameters[i].text;

      if (rw_unciv_match_slot (review->context, slot, value).fit != RW_UNCIV_FIT_WRONG
          || rw_unciv_match_slot (review->context, part->type->slots[i], value).fit
                 == RW_UNCIV_FIT_WRONG)
        continue;

      g_autofree char *wanted = rw_unciv_slot_describe (slot);

      rw_unciv_review_add (review, NULL, "W", "bad-parameter", part,
                           _ ("“%s” is not %s, so Unciv %s and later refuse the mod."), value,
                           wanted, part->type->changed_in)
          ->severity = version != NULL ? RW_SEVERITY_ERROR : RW_SEVERITY_WARNING;
    }
}

void
rw_unciv_review_version (RwUncivReview *review, const RwUncivUnique *part)
{
  review_age (review, part, part->type->added_after);
  if (*part->type->changed_in != '\0')
    review_change (review, part);

  for (guint i = 0; i < part->n_parameters; i++)
    if (strchr (part->parameters[i].text, '[') != NULL
        && rw_unciv_slot_has_type (part->type->slots[i], "countable"))
      {
        g_autoptr (RwUncivUnique) countable = rw_unciv_unique_new (part->parameters[i].text);

        if (rw_unciv_sentence_is_late ("countable", countable))
          review_age (review, part, RW_UNCIV_EARLY_VERSION);
      }
}
