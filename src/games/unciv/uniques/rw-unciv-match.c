/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whether a parameter's value is of the type that its template asks for. */

#include "games/unciv/uniques/rw-unciv-match.h"

#include "games/unciv/uniques/rw-unciv-expression.h"
#include "games/unciv/uniques/rw-unciv-filter.h"

/* How closely to look at the parameters of a countable. */
typedef enum
{
  /* It is enough that the words match, as it is for the game inside an expression. */
  DEPTH_WORDS,
  DEPTH_GAME,
  DEPTH_THOROUGH,
} Depth;

static const RwUncivSlotMatch good = { RW_UNCIV_FIT_GOOD };

static RwUncivSlotMatch match_slot (RwUncivContext *context, const char *slot, const char *value,
                                    Depth depth);

static gboolean
accepts_name (const RwUncivType *type, RwUncivContext *context, const char *value)
{
  const RwUncivRuleset *ruleset = rw_unciv_context_get_ruleset (context);

  for (RwUncivKind kind = 0; type->names >> kind != 0; kind++)
    {
      RwEntity *entity =
          type->names & RW_UNCIV_BIT (kind) ? rw_unciv_ruleset_lookup (ruleset, kind, value) : NULL;

      if (rw_unciv_type_admits (type, context, entity))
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
  return (type->names & RW_UNCIV_BIT (RW_UNCIV_POLICIES))
         && rw_unciv_ruleset_removed_branch (ruleset, value);
}

static gboolean
accepts (const RwUncivType *type, RwUncivContext *context, const char *value)
{
  return rw_unciv_type_takes_literal (type, value) || rw_unciv_type_has_keyword (type, value)
         || accepts_name (type, context, value)
         || (type->tags != 0 && rw_unciv_context_has_tag (context, type->tags, value));
}

static RwUncivSlotMatch
match_filter (const RwUncivType *type, RwUncivContext *context, const char *value)
{
  g_autoptr (GArray) leaves = rw_unciv_filter_list_leaves (value);

  for (guint i = 0; i < leaves->len; i++)
    {
      RwUncivParameter leaf = g_array_index (leaves, RwUncivParameter, i);

      if (!accepts (type, context, leaf.text))
        return (RwUncivSlotMatch){ type->mismatch, leaf.offset, leaf.length, type->name };
    }
  return good;
}

static RwUncivSlotMatch
match_expression (const RwUncivType *type, RwUncivContext *context, const char *value, Depth depth)
{
  g_autoptr (GArray) terms =
      type->grammar == RW_UNCIV_GRAMMAR_COUNTABLE ? rw_unciv_expression_parse (value, NULL) : NULL;

  if (terms == NULL)
    return (RwUncivSlotMatch){ type->mismatch, 0, strlen (value), type->name };

  for (guint i = 0; i < terms->len; i++)
    {
      RwUncivParameter term = g_array_index (terms, RwUncivParameter, i);
      RwUncivSlotMatch match = match_slot (context, type->name, term.text,
                                           depth == DEPTH_THOROUGH ? depth : DEPTH_WORDS);

      match.offset += term.offset;
      if (match.fit != RW_UNCIV_FIT_GOOD)
        return match;
    }

  return good;
}

/* For a countable or a milestone. */
static RwUncivSlotMatch
match_sentence (const RwUncivType *type, RwUncivContext *context, const char *value, Depth depth)
{
  g_autoptr (RwUncivUnique) split = rw_unciv_unique_new (value);
  const RwUncivUnique *sentence = rw_unciv_find_sentence (type->name, split);

  if (sentence == NULL)
    return match_expression (type, context, value, depth);
  /* The words "Per Turn" match only after a stat or a resource. */
  if (depth == DEPTH_WORDS && !rw_unciv_unique_is (split, "[] Per Turn"))
    return good;

  for (guint i = 0; i < split->n_parameters; i++)
    {
      RwUncivSlotMatch match =
          match_slot (context, sentence->parameters[i].text, split->parameters[i].text, depth);

      match.offset += split->parameters[i].offset;
      if (match.fit != RW_UNCIV_FIT_GOOD)
        return match;
    }
  return good;
}

static RwUncivSlotMatch
match_type (const RwUncivType *type, RwUncivContext *context, const char *value, Depth depth)
{
  RwUncivSlotMatch wrong = { RW_UNCIV_FIT_WRONG, 0, strlen (value), type->name };

  if (type->input == RW_UNCIV_INPUT_FILTER && rw_unciv_expression_is_too_complex (value))
    return wrong;
  if (type->grammar == RW_UNCIV_GRAMMAR_FILTER)
    return match_filter (type, context, value);
  if (accepts (type, context, value)
      || (type->grammar == RW_UNCIV_GRAMMAR_COUNTABLE
          && g_str_equal (value, RW_UNCIV_OLD_COUNTABLE)))
    return good;
  if (type->sentences->len > 0)
    return match_sentence (type, context, value, depth);

  if (!g_str_equal (type->name, "improvementName")
      || !g_str_equal (value, "Cancel improvement order"))
    wrong.fit = type->mismatch;
  return wrong;
}

static RwUncivSlotMatch
match_slot (RwUncivContext *context, const char *slot, const char *value, Depth depth)
{
  RwUncivSlotMatch best = good;
  const char *rest = slot;
  const RwUncivType *type;

  while ((type = rw_unciv_slot_next_type (&rest)) != NULL)
    {
      RwUncivSlotMatch match = match_type (type, context, value, depth);

      if (match.fit == RW_UNCIV_FIT_GOOD)
        return good;

      if (match.slot == type->name)
        match.slot = slot;
      /* Of two filters, the one that got further is the one that the author meant. */
      if (best.slot == NULL || match.fit < best.fit
          || (match.fit == best.fit && match.offset > best.offset))
        best = match;
    }

  return best;
}

RwUncivSlotMatch
rw_unciv_match_slot (RwUncivContext *context, const char *slot, const char *value)
{
  return match_slot (context, slot, value, DEPTH_GAME);
}

RwUncivSlotMatch
rw_unciv_match_slot_deeply (RwUncivContext *context, const char *slot, const char *value)
{
  return match_slot (context, slot, value, DEPTH_THOROUGH);
}

gboolean
rw_unciv_match_is_allowed_as_tag (const RwUncivSlotMatch *self, RwUncivContext *context,
                                  const char *value)
{
  return self->fit == RW_UNCIV_FIT_UNKNOWN_FILTER && rw_unciv_context_has_untyped (context, value);
}
