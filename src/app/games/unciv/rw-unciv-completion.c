/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-completion.h"

#include "games/unciv/uniques/rw-unciv-parameter.h"

#define MAX_TEMPLATES 30

/* Searching */

/* (transfer full): the words of @query in lower case, without what stands in brackets. */
static GStrv
split_words (const char *query)
{
  g_autofree char *lower = g_utf8_strdown (query, -1);
  int depth = 0;

  for (char *c = lower; *c != '\0'; c++)
    {
      depth += *c == '[';

      gboolean blanked = depth > 0;

      depth -= *c == ']' && depth > 0;
      if (blanked)
        *c = ' ';
    }

  return g_strsplit (g_strstrip (lower), " ", -1);
}

static gboolean
has_words (const char *text, GStrv words)
{
  g_autofree char *lower = g_utf8_strdown (text, -1);

  for (guint i = 0; words[i] != NULL; i++)
    if (strstr (lower, words[i]) == NULL)
      return FALSE;

  return TRUE;
}

static gboolean
is_offered (const RwUncivTemplate *type, RwUncivTarget holder, const RwUncivUnique *host)
{
  if (type->status != RW_UNCIV_STATUS_LIVE)
    return FALSE;
  if (host == NULL)
    return rw_unciv_template_suits_holder (type, holder);

  return (type->targets & RW_UNCIV_MODIFIER_TARGETS) != 0
         && (host->type == NULL || rw_unciv_unique_takes_modifier (host, holder, type));
}

/* The shorter a template is, the more of it the query has matched. */
static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return (int) strlen ((*(const RwUncivTemplate *const *) a)->shape)
         - (int) strlen ((*(const RwUncivTemplate *const *) b)->shape);
}

GPtrArray *
rw_unciv_search_templates (const char *query, RwUncivTarget holder, const RwUncivUnique *host)
{
  guint n_templates;
  const RwUncivTemplate *templates =
      rw_unciv_vocabulary_list (rw_unciv_vocabulary_get (), &n_templates);
  g_auto (GStrv) words = split_words (query);
  GPtrArray *found = g_ptr_array_new ();
  GPtrArray *described = g_ptr_array_new ();

  for (guint i = 0; i < n_templates; i++)
    {
      if (!is_offered (&templates[i], holder, host))
        continue;

      /* Someone who looks for “gold” wants the templates that can take it, too. */
      g_autofree char *text =
          g_strconcat (templates[i].text,
                       strstr (templates[i].text, "[stat") != NULL
                           ? " food production gold science culture happiness faith"
                           : "",
                       NULL);

      if (has_words (text, words))
        g_ptr_array_add (found, (gpointer) &templates[i]);
      else if (has_words (templates[i].description, words))
        g_ptr_array_add (described, (gpointer) &templates[i]);
    }

  if (words[0] != NULL)
    g_ptr_array_sort (found, compare_lengths);
  g_ptr_array_extend_and_steal (found, described);
  return found;
}

char *
rw_unciv_template_fill (const RwUncivTemplate *type, RwMod *mod, const RwUncivUnique *typed)
{
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);
  guint next = 0;

  for (guint i = 0; i < type->n_slots; i++)
    {
      const char *given =
          typed != NULL && next < typed->n_parameters ? typed->parameters[next].text : NULL;
      gboolean fits =
          given != NULL && rw_unciv_slot_get_fit (type->slots[i], mod, given) == RW_UNCIV_FIT_GOOD;

      g_ptr_array_add (values,
                       fits ? g_strdup (given) : rw_unciv_slot_dup_example (type->slots[i], mod));
      next += fits;
    }

  return rw_unciv_shape_fill (type->shape, (const char *const *) values->pdata, values->len);
}

/* Proposals */

/* The part of a text that a proposal replaces, and what must follow it to close its brackets. */
typedef struct
{
  const char *text;
  gsize start;
  gsize end;
  const char *closers;
} Gap;

static void
free_proposal (gpointer data)
{
  RwUncivProposal *proposal = data;

  g_free (proposal->label);
  g_free (proposal->text);
  g_free (proposal);
}

static RwUncivProposal *
propose (GPtrArray *proposals, const Gap *gap, const char *label, const char *filling)
{
  RwUncivProposal *proposal = g_new0 (RwUncivProposal, 1);

  proposal->label = g_strdup (label);
  proposal->text = g_strdup_printf ("%.*s%s%s%s", (int) gap->start, gap->text, filling,
                                    gap->closers, gap->text + gap->end);
  proposal->select_start = proposal->select_end =
      gap->start + strlen (filling) + strlen (gap->closers);
  g_ptr_array_add (proposals, proposal);
  return proposal;
}

/* Proposes the values of @slot that contain @typed, those that start with it first. */
static void
propose_values (GPtrArray *proposals, RwMod *mod, const char *slot, const Gap *gap,
                const char *typed)
{
  g_auto (GStrv) values = rw_unciv_slot_list_values (slot, mod);
  g_autofree char *wanted = g_utf8_strdown (typed, -1);

  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; values[i] != NULL; i++)
      {
        g_autofree char *lower = g_utf8_strdown (values[i], -1);
        const char *found = strstr (lower, wanted);

        if (found != NULL && (found == lower) == (pass == 0))
          propose (proposals, gap, values[i], values[i]);
      }
}

/* Narrows @gap to the part of a compound filter, such as "{Land} {non-[Wounded]}", that holds the
 * cursor. */
static void
narrow_to_leaf (Gap *gap, gsize cursor)
{
  gsize start = cursor;

  while (start > gap->start && gap->text[start - 1] != '{'
         && !(start >= gap->start + 5 && strncmp (gap->text + start - 5, "non-[", 5) == 0))
    start--;

  if (start == gap->start)
    return;

  gsize end = cursor + strcspn (gap->text + cursor, "]}");

  gap->closers = end < gap->end ? "" : gap->text[start - 1] == '{' ? "}" : "]";
  gap->start = start;
  gap->end = MIN (end, gap->end);
}

static void
complete_in_gap (GPtrArray *proposals, RwMod *mod, const char *slot, Gap gap, gsize cursor)
{
  narrow_to_leaf (&gap, cursor);

  g_autofree char *typed = g_strndup (gap.text + gap.start, cursor - gap.start);

  propose_values (proposals, mod, slot, &gap, typed);

  /* One proposal that changes nothing is no help. */
  if (proposals->len == 1
      && g_str_equal (((RwUncivProposal *) proposals->pdata[0])->text, gap.text))
    g_ptr_array_set_size (proposals, 0);
}

GPtrArray *
rw_unciv_complete_value (RwMod *mod, const char *slot, const char *text, gsize cursor, gboolean all)
{
  GPtrArray *proposals = g_ptr_array_new_with_free_func (free_proposal);
  Gap gap = { text, 0, strlen (text), "" };

  if (all)
    propose_values (proposals, mod, slot, &gap, "");
  else
    complete_in_gap (proposals, mod, slot, gap, cursor);

  return proposals;
}

/* The body or the modifier that holds the cursor. */
static Gap
find_sentence (const char *text, gsize cursor, gboolean *is_modifier)
{
  gsize start = cursor;

  while (start > 0 && text[start - 1] != '<' && text[start - 1] != '>')
    start--;

  Gap gap = { text, start, cursor + strcspn (text + cursor, "<>"), "" };

  *is_modifier = start > 0 && text[start - 1] == '<';
  if (*is_modifier && text[gap.end] != '>')
    gap.closers = ">";
  while (text[gap.end] == '<' && gap.end > cursor && text[gap.end - 1] == ' ')
    gap.end--;

  return gap;
}

/* Finds the parameter of @sentence that holds the cursor, and counts those before it. */
static gboolean
find_parameter (const Gap *sentence, gsize cursor, Gap *parameter, guint *index)
{
  const char *text = sentence->text;
  int depth = 0;

  *parameter = (Gap){ text, 0, sentence->end, "]" };
  *index = 0;

  for (gsize at = sentence->start; at < sentence->end; at++)
    {
      if (at >= cursor && depth == 0)
        return FALSE;

      if (text[at] == '[' && depth++ == 0)
        {
          parameter->start = at + 1;
        }
      else if (text[at] == ']' && depth > 0 && --depth == 0)
        {
          if (at >= cursor)
            {
              *parameter = (Gap){ text, parameter->start, at, "" };
              return TRUE;
            }
          ++*index;
        }
    }

  return depth > 0;
}

/* (transfer full): the types that parameter @index may have. While the sentence is unfinished, they
 * are those of every template that starts as it does. */
static char *
dup_slot (const Gap *sentence, const Gap *parameter, guint index, GPtrArray *templates)
{
  g_autofree char *whole_text =
      g_strndup (sentence->text + sentence->start, sentence->end - sentence->start);
  g_autoptr (RwUncivUnique) whole = rw_unciv_unique_new (whole_text);

  if (whole->type != NULL && index < whole->type->n_slots)
    return g_strdup (whole->type->slots[index]);

  g_autofree char *head_text =
      g_strdup_printf ("%.*s]", (int) (parameter->start - sentence->start), whole_text);
  g_autoptr (RwUncivUnique) head = rw_unciv_unique_new (head_text);
  g_autoptr (GPtrArray) slots = g_ptr_array_new ();

  for (guint i = 0; i < templates->len; i++)
    {
      const RwUncivTemplate *type = templates->pdata[i];

      if (index < type->n_slots && g_str_has_prefix (type->shape, head->shape)
          && !g_ptr_array_find_with_equal_func (slots, type->slots[index], g_str_equal, NULL))
        g_ptr_array_add (slots, (gpointer) type->slots[index]);
    }

  g_ptr_array_add (slots, NULL);
  return g_strjoinv ("/", (GStrv) slots->pdata);
}

static void
propose_templates (GPtrArray *proposals, RwMod *mod, const Gap *sentence, RwUncivTarget holder,
                   const RwUncivUnique *host)
{
  g_autofree char *query =
      g_strndup (sentence->text + sentence->start, sentence->end - sentence->start);
  g_autoptr (RwUncivUnique) typed = rw_unciv_unique_new (query);
  g_autoptr (GPtrArray) templates = rw_unciv_search_templates (query, holder, host);

  if (typed->type != NULL && sentence->closers[0] == '\0')
    return;

  for (guint i = 0; i < templates->len && proposals->len < MAX_TEMPLATES; i++)
    {
      const RwUncivTemplate *type = templates->pdata[i];
      g_autofree char *filled = rw_unciv_template_fill (type, mod, typed);
      g_autoptr (RwUncivUnique) result = rw_unciv_unique_new (filled);

      /* It must have room for what has been typed in brackets. */
      if (result->n_parameters < typed->n_parameters
          || (typed->n_parameters > 0 && strstr (filled, typed->parameters[0].text) == NULL))
        continue;

      RwUncivProposal *proposal = propose (proposals, sentence, type->text, filled);

      proposal->template = type;
      if (result->n_parameters > typed->n_parameters)
        {
          proposal->select_start = sentence->start + result->parameters[typed->n_parameters].offset;
          proposal->select_end =
              proposal->select_start + result->parameters[typed->n_parameters].length;
        }
    }
}

GPtrArray *
rw_unciv_complete_unique (RwMod *mod, RwUncivTarget holder, const char *text, gsize cursor)
{
  GPtrArray *proposals = g_ptr_array_new_with_free_func (free_proposal);
  gboolean is_modifier;
  Gap sentence = find_sentence (text, cursor, &is_modifier);
  g_autofree char *body = g_strstrip (g_strndup (text, strcspn (text, "<")));
  g_autoptr (RwUncivUnique) host = is_modifier ? rw_unciv_unique_new (body) : NULL;
  Gap parameter;
  guint index;

  if (sentence.start > 0 && !is_modifier)
    return proposals;

  if (!find_parameter (&sentence, cursor, &parameter, &index))
    {
      propose_templates (proposals, mod, &sentence, holder, host);
      return proposals;
    }

  g_autoptr (GPtrArray) templates = rw_unciv_search_templates ("", holder, host);
  g_autofree char *slot = dup_slot (&sentence, &parameter, index, templates);

  if (slot[0] != '\0')
    complete_in_gap (proposals, mod, slot, parameter, cursor);
  return proposals;
}
