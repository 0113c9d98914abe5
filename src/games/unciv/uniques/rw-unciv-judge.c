/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-judge.h"

#include "games/unciv/uniques/rw-unciv-expression.h"
#include "games/unciv/uniques/rw-unciv-filter.h"
#include "games/unciv/uniques/rw-unciv-sentence.h"

/* How closely to look at the parameters of a countable. */
typedef enum
{
  /* It is enough that the words match, as it is for the game inside an expression. */
  DEPTH_WORDS,
  DEPTH_GAME,
  DEPTH_THOROUGH,
} Depth;

static const RwUncivVerdict good = { RW_UNCIV_FIT_GOOD };

static RwUncivVerdict judge_slot (RwUncivLexicon *lexicon, const char *slot, const char *value,
                                  Depth depth);

static gboolean
takes_name (const RwUncivType *type, RwUncivLexicon *lexicon, const char *value)
{
  const RwUncivRuleset *ruleset = rw_unciv_lexicon_get_ruleset (lexicon);

  for (RwUncivKind kind = 0; type->names >> kind != 0; kind++)
    {
      RwEntity *entity =
          type->names & RW_UNCIV_BIT (kind) ? rw_unciv_ruleset_lookup (ruleset, kind, value) : NULL;

      if (entity != NULL && (type->admits == NULL || type->admits (lexicon, entity)))
        return TRUE;
    }

  for (guint i = 0; i < type->wrappers->len; i++)
    {
      const RwUncivWrapper *wrapper = type->wrappers->pdata[i];
      g_autofree char *name = rw_unciv_wrapper_dup_name (wrapper, value);
      RwEntity *entity = rw_unciv_ruleset_lookup (ruleset, wrapper->kind, name);

      if (entity != NULL && (wrapper->kind != RW_UNCIV_POLICIES || rw_unciv_is_branch (entity)))
        return TRUE;
    }

  return FALSE;
}

static gboolean
takes (const RwUncivType *type, RwUncivLexicon *lexicon, const char *value)
{
  return (type->matches != NULL && type->matches (value)) || rw_unciv_type_has_keyword (type, value)
         || takes_name (type, lexicon, value)
         || (type->tags != 0 && rw_unciv_lexicon_has_tag (lexicon, type->tags, value));
}

static RwUncivVerdict
refuse (const RwUncivType *type, const char *value)
{
  return (RwUncivVerdict){ type->misfit, 0, strlen (value), type->name };
}

typedef struct
{
  const RwUncivType *type;
  RwUncivLexicon *lexicon;
  const char *filter;
  RwUncivVerdict verdict;
} FilterTrial;

static gboolean
judge_leaf (const char *leaf, gsize length, gpointer data)
{
  FilterTrial *trial = data;
  g_autofree char *value = g_strndup (leaf, length);

  if (takes (trial->type, trial->lexicon, value))
    return TRUE;

  trial->verdict = refuse (trial->type, value);
  trial->verdict.offset = leaf - trial->filter;

  return FALSE;
}

static RwUncivVerdict
judge_parameters (RwUncivLexicon *lexicon, const RwUncivSentence *sentence,
                  const RwUncivUnique *split, Depth depth)
{
  for (guint i = 0; i < split->n_parameters; i++)
    {
      RwUncivVerdict verdict =
          judge_slot (lexicon, sentence->slots[i], split->parameters[i].text, depth);

      verdict.offset += split->parameters[i].offset;
      if (verdict.fit != RW_UNCIV_FIT_GOOD)
        return verdict;
    }

  return good;
}

static RwUncivVerdict
judge_expression (const RwUncivType *type, RwUncivLexicon *lexicon, const char *value, Depth depth)
{
  g_autoptr (GArray) terms = rw_unciv_expression_parse (value, NULL);

  if (terms == NULL)
    return refuse (type, value);

  for (guint i = 0; i < terms->len; i++)
    {
      RwUncivSpan span = g_array_index (terms, RwUncivSpan, i);
      g_autofree char *term = g_strndup (value + span.offset, span.length);
      RwUncivVerdict verdict =
          judge_slot (lexicon, type->name, term, depth == DEPTH_THOROUGH ? depth : DEPTH_WORDS);

      verdict.offset += span.offset;
      if (verdict.fit != RW_UNCIV_FIT_GOOD)
        return verdict;
    }

  return good;
}

static RwUncivVerdict
judge_countable (const RwUncivType *type, RwUncivLexicon *lexicon, const char *value, Depth depth)
{
  g_autoptr (RwUncivUnique) split = NULL;
  const RwUncivSentence *sentence;

  if (takes (type, lexicon, value) || g_str_equal (value, RW_UNCIV_OLD_COUNTABLE))
    return good;

  split = rw_unciv_unique_new (value);
  sentence = rw_unciv_sentence_find (rw_unciv_countables, split->shape);
  if (sentence == NULL)
    return judge_expression (type, lexicon, value, depth);

  /* The words "Per Turn" match only after a stat or a resource. */
  if (depth == DEPTH_WORDS && !rw_unciv_unique_is (split, "[] Per Turn"))
    return good;

  return judge_parameters (lexicon, sentence, split, depth);
}

static RwUncivVerdict
judge_milestone (const RwUncivType *type, RwUncivLexicon *lexicon, const char *value, Depth depth)
{
  g_autoptr (RwUncivUnique) split = rw_unciv_unique_new (value);
  const RwUncivSentence *sentence = rw_unciv_sentence_find (rw_unciv_milestones, split->shape);

  return sentence != NULL ? judge_parameters (lexicon, sentence, split, depth)
                          : refuse (type, value);
}

static RwUncivVerdict
judge_type (const RwUncivType *type, RwUncivLexicon *lexicon, const char *value, Depth depth)
{
  RwUncivVerdict verdict;

  if (type->input == RW_UNCIV_INPUT_FILTER && rw_unciv_expression_is_too_complex (value))
    return (RwUncivVerdict){ RW_UNCIV_FIT_WRONG, 0, strlen (value), type->name };
  if (type->grammar == RW_UNCIV_GRAMMAR_COUNTABLE)
    return judge_countable (type, lexicon, value, depth);
  if (type->grammar == RW_UNCIV_GRAMMAR_MILESTONE)
    return judge_milestone (type, lexicon, value, depth);

  if (type->grammar == RW_UNCIV_GRAMMAR_FILTER && rw_unciv_filter_is_compound (value))
    {
      FilterTrial trial = { type, lexicon, value, good };

      rw_unciv_filter_foreach_leaf (value, strlen (value), judge_leaf, &trial);
      return trial.verdict;
    }

  if (takes (type, lexicon, value))
    return good;

  verdict = refuse (type, value);
  if (g_str_equal (type->name, "improvementName")
      && g_str_equal (value, "Cancel improvement order"))
    verdict.fit = RW_UNCIV_FIT_WRONG;

  return verdict;
}

static RwUncivVerdict
judge_slot (RwUncivLexicon *lexicon, const char *slot, const char *value, Depth depth)
{
  RwUncivVerdict mildest = good;
  const char *rest = slot;
  const RwUncivType *type;

  while ((type = rw_unciv_slot_next_type (&rest)) != NULL)
    {
      RwUncivVerdict verdict = judge_type (type, lexicon, value, depth);

      if (verdict.fit == RW_UNCIV_FIT_GOOD)
        return good;

      if (verdict.slot == type->name)
        verdict.slot = slot;
      /* Of two filters, the one that got further is the one that the author meant. */
      if (mildest.slot == NULL || verdict.fit < mildest.fit
          || (verdict.fit == mildest.fit && verdict.offset > mildest.offset))
        mildest = verdict;
    }

  return mildest;
}

RwUncivVerdict
rw_unciv_judge (RwUncivLexicon *lexicon, const char *slot, const char *value)
{
  return judge_slot (lexicon, slot, value, DEPTH_GAME);
}

RwUncivVerdict
rw_unciv_judge_thoroughly (RwUncivLexicon *lexicon, const char *slot, const char *value)
{
  return judge_slot (lexicon, slot, value, DEPTH_THOROUGH);
}

gboolean
rw_unciv_verdict_is_excused (const RwUncivVerdict *self, RwUncivLexicon *lexicon, const char *value)
{
  return self->fit == RW_UNCIV_FIT_UNKNOWN_FILTER && rw_unciv_lexicon_has_untyped (lexicon, value);
}
