/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Guessing what a faulty unique should have been. */

#include "games/unciv/uniques/rw-unciv-reviewer.h"

#include "games/unciv/uniques/rw-unciv-update.h"
#include <glib/gi18n.h>

/* Takes @advice, a sentence, and adds it to the message. */
static void
advise (RwUncivProblem *problem, char *advice)
{
  g_autofree char *statement = problem->message;

  problem->message = g_strconcat (statement, " ", advice, NULL);
  g_free (advice);
}

char *
rw_unciv_splice (const char *text, gsize offset, gsize length, const char *replacement)
{
  return g_strdup_printf ("%.*s%s%s", (int) offset, text, replacement, text + offset + length);
}

/* Whether each line of @text is a unique that draws no finding, wherever it stands. */
static gboolean
is_clean (const RwUncivReviewer *reviewer, const char *text)
{
  RwUncivReviewer trial = *reviewer;
  gboolean partial = rw_unciv_context_get_ruleset (reviewer->context)->base == NULL;
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  trial.holder = RW_UNCIV_TARGET_NONE;
  trial.trial = TRUE;
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (RwUncivUnique) unique = rw_unciv_unique_new (lines[i]);
      g_autoptr (GPtrArray) problems = rw_unciv_reviewer_run (&trial, unique);

      if (unique->type == NULL)
        return FALSE;

      /* Without the base, a filter that matches nothing says nothing against the repair. */
      for (guint j = 0; j < problems->len; j++)
        {
          const RwUncivProblem *problem = problems->pdata[j];

          if (!partial || !g_str_equal (problem->code, "unknown-filter"))
            return FALSE;
        }
    }

  return TRUE;
}

static char *
format_suggestion (const char *text)
{
  g_autofree char *shown = rw_unciv_ellipsize (text, -1);

  return g_strdup_printf (_ ("Did you mean “%s”?"), shown);
}

/* Yields as people type them: "1 gold,+2Food". */
static char *
correct_stats (RwUncivContext *context, const char *value, gboolean *safe)
{
  g_auto (GStrv) items = g_strsplit (value, ",", -1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; items[i] != NULL; i++)
    {
      const char *sign = g_strstrip (items[i]);
      const char *digits = sign + strspn (sign, "+-");
      int n_digits = strspn (digits, "0123456789");
      const char *word = digits + n_digits + strspn (digits + n_digits, " ");
      const char *stat = word;

      if (!g_ascii_isalpha (*word) || digits > sign + 1)
        return NULL;
      if (rw_unciv_match_slot (context, "stat", word).fit != RW_UNCIV_FIT_GOOD
          && (stat = rw_unciv_context_suggest (context, "stat", word)) == NULL)
        return NULL;

      *safe &= g_ascii_strcasecmp (stat, word) == 0;
      g_string_append_printf (text, "%s%c%.*s %s", i > 0 ? ", " : "", *sign == '-' ? '-' : '+',
                              n_digits, digits, stat);
    }

  return rw_unciv_is_stats (text->str) ? g_strdup (text->str) : NULL;
}

/* Spaces around a value, "{A}" for "A", and "{A}{B}" for "{A} {B}". */
static char *
tidy (const char *value)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (value));
  gsize length = strlen (trimmed);
  GString *text = g_string_new (trimmed);

  if (g_string_replace (text, "}{", "} {", 0) == 0 && length > 2 && trimmed[0] == '{'
      && strchr (trimmed, '}') == trimmed + length - 1)
    g_string_erase (g_string_truncate (text, length - 1), 0, 1);

  return g_string_free (text, FALSE);
}

static char *
correct_value (RwUncivContext *context, const char *value, const RwUncivSlotMatch *match,
               gboolean *safe)
{
  g_autofree char *tidied = tidy (value);
  gboolean partial = rw_unciv_context_get_ruleset (context)->base == NULL;

  *safe = TRUE;
  if (g_str_equal (match->slot, "stats"))
    return correct_stats (context, value, safe);
  if (!g_str_equal (tidied, value)
      && rw_unciv_match_slot (context, match->slot, tidied).fit == RW_UNCIV_FIT_GOOD)
    return g_steal_pointer (&tidied);

  /* Without the base, what looks misspelt is more likely one of its names. */
  if (partial && match->fit != RW_UNCIV_FIT_WRONG)
    return NULL;

  const char *nearest = rw_unciv_context_suggest (context, match->slot, value);
  *safe = !partial && nearest != NULL && g_ascii_strcasecmp (nearest, value) == 0;

  return g_strdup (nearest);
}

void
rw_unciv_repair_value (RwUncivContext *context, RwUncivProblem *problem, const char *text,
                       guint offset, const RwUncivSlotMatch *match)
{
  g_autofree char *value = g_strndup (text + offset + match->offset, match->length);
  gboolean safe;
  g_autofree char *better = correct_value (context, value, match, &safe);

  if (better == NULL)
    return;

  problem->repair = rw_unciv_splice (text, offset + match->offset, match->length, better);
  problem->safe = safe;
  problem->repair_label = g_strdup_printf (_ ("Change to “%s”"), better);
  advise (problem, format_suggestion (better));
}

static char *
describe_update (const char *update, gboolean choice)
{
  g_autofree char *shown = rw_unciv_ellipsize (update, -1);
  char *second = strchr (shown, '\n');

  if (second != NULL)
    {
      *second++ = '\0';
      return g_strdup_printf (_ ("Write “%s” and “%s” instead."), shown, second);
    }

  return g_strdup_printf (
      choice ? _ ("One way to write it now is “%s”.") : _ ("Write “%s” instead."), shown);
}

void
rw_unciv_repair_outdated (RwUncivReview *review, RwUncivProblem *problem, const RwUncivUnique *part)
{
  if (!rw_unciv_review_wants_repairs (review))
    return;

  const char *replacement = (part->type != NULL ? part->type : part->removed)->replacement;
  g_auto (GStrv) updates = rw_unciv_list_updates (review->unique->text);
  const char *chosen = updates[0];
  guint n_clean = 0;

  /* Of several, the last is the likeliest: a tech also passes as a filter of buildings, which the
   * table lists first. */
  for (guint i = 0; updates[i] != NULL; i++)
    if (is_clean (review->reviewer, updates[i]))
      {
        chosen = updates[i];
        n_clean++;
      }

  problem->repair = g_strdup (chosen);
  problem->safe = n_clean == 1;
  if (chosen != NULL)
    advise (problem, describe_update (chosen, n_clean != 1 && updates[1] != NULL));
  else if (replacement[0] != '\0')
    advise (problem, describe_update (replacement, TRUE));
}

static char *
fill_with_parameters (const char *shape, const RwUncivUnique *part, const char *text)
{
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < part->n_parameters; i++)
    g_ptr_array_add (values,
                     g_strndup (text + part->parameters[i].offset, part->parameters[i].length));

  return rw_unciv_shape_fill (shape, (const char *const *) values->pdata, values->len);
}

/* The unique in its usual layout, with @shape for its body. */
static char *
rebuild (const RwUncivUnique *unique, const char *shape, gboolean slow_last)
{
  g_autofree char *body = fill_with_parameters (shape, unique, unique->text);
  GString *text = g_string_new (body);

  for (int late = FALSE; late <= TRUE; late++)
    for (guint i = 0; i < unique->n_modifiers; i++)
      if ((slow_last && unique->modifiers[i].type != NULL
           && (unique->modifiers[i].type->flags & RW_UNCIV_FLAG_EXPENSIVE))
          == late)
        g_string_append_printf (text, " <%s>", unique->modifiers[i].text);

  return g_string_free (text, FALSE);
}

/* Whether two shapes differ only in spaces and letter case. */
static gboolean
reads_the_same (const char *a, const char *b)
{
  for (;; a++, b++)
    {
      a += strspn (a, " \t");
      b += strspn (b, " \t");
      if (*a == '\0' || g_ascii_tolower (*a) != g_ascii_tolower (*b))
        return *a == *b;
    }
}

gboolean
rw_unciv_repair_untyped (RwUncivReview *review, RwUncivProblem *problem, const RwUncivUnique *part)
{
  if (!rw_unciv_review_wants_repairs (review))
    return FALSE;

  const RwUncivUnique *unique = review->unique;
  g_autofree char *trimmed = g_strstrip (g_strdup (part->shape));
  gboolean bare_stats = part == unique && rw_unciv_is_stats (trimmed);
  const RwUncivTemplate *template = rw_unciv_vocabulary_find (rw_unciv_vocabulary_get (), trimmed);

  if (template == NULL && !bare_stats)
    template = rw_unciv_context_guess_template (review->context, part->shape, part != unique);
  if (!bare_stats && (template == NULL || template->n_slots != part->n_parameters))
    {
      if (template != NULL)
        advise (problem, format_suggestion (template->text));
      return template != NULL;
    }

  g_autofree char *shape =
      bare_stats ? g_strdup_printf ("[%s]", trimmed) : g_strdup (template->shape);
  g_autofree char *filled = fill_with_parameters (shape, part, unique->text);

  advise (problem, format_suggestion (filled));
  problem->repair_label = g_strdup_printf (
      _ ("Change to “%s”"), part->n_parameters > 0 && !bare_stats ? template->text : filled);
  problem->repair = part == unique
                        ? rebuild (unique, shape, FALSE)
                        : rw_unciv_splice (unique->text, part->offset, strlen (part->text), filled);
  /* Plain words may be a tag that another mod looks for. */
  problem->safe = reads_the_same (shape, part->shape)
                  && (part != unique || part->n_parameters + part->n_modifiers > 0)
                  && is_clean (review->reviewer, problem->repair);
  return TRUE;
}

void
rw_unciv_repair_unbalanced (RwUncivReview *review, RwUncivProblem *problem)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (review->unique->text));
  g_autofree char *closed = g_strconcat (trimmed, ">", NULL);

  problem->safe = rw_unciv_review_wants_repairs (review) && is_clean (review->reviewer, closed);
  problem->repair = problem->safe ? g_steal_pointer (&closed) : NULL;
}

void
rw_unciv_repair_garbled (RwUncivReview *review, RwUncivProblem *problem)
{
  const RwUncivUnique *unique = review->unique;

  if (!rw_unciv_review_wants_repairs (review))
    return;
  /* A modifier between brackets is most likely meant as plain text, and has no other spelling. */
  for (guint i = 0; i < unique->n_parameters; i++)
    if (memchr (unique->text + unique->parameters[i].offset, '<', unique->parameters[i].length)
        != NULL)
      return;

  problem->repair = rebuild (unique, unique->shape, FALSE);
  problem->safe = is_clean (review->reviewer, problem->repair);
  advise (problem, describe_update (problem->repair, FALSE));
}

void
rw_unciv_repair_order (RwUncivReview *review, RwUncivProblem *problem)
{
  if (rw_unciv_review_wants_repairs (review))
    problem->repair = rebuild (review->unique, review->unique->shape, TRUE);
}
