/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/uniques/rw-unciv-unique.h"

/**
 * RwUncivContext:
 *
 * What is needed to check a unique in one merged ruleset: the parsed uniques of all its entities,
 * and which tags exist and which are used. A tag is a unique that filters name, as "Aircraft" is in
 * "[Aircraft] units". Each part is worked out when it is first asked for.
 */
typedef struct _RwUncivContext RwUncivContext;

/* (transfer none): it lasts until the mod changes, as does all that it gives. */
RwUncivContext *rw_unciv_context_get (RwMod *mod);
/* (transfer full): for a ruleset that is not a mod's own. */
RwUncivContext *rw_unciv_context_new (const RwUncivRuleset *ruleset);
void rw_unciv_context_free (RwUncivContext *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivContext, rw_unciv_context_free)
const RwUncivRuleset *rw_unciv_context_get_ruleset (RwUncivContext *self);

/* (transfer full): @text, split, and typed by the user's game where the vocabulary fails. */
RwUncivUnique *rw_unciv_context_parse (RwUncivContext *self, const char *text);
/* (transfer none): the same, but equal texts give the same unique. */
const RwUncivUnique *rw_unciv_context_split (RwUncivContext *self, const char *text);

/* Whether an entity of @kinds has a unique that a filter can name as @tag. */
gboolean rw_unciv_context_has_tag (RwUncivContext *self, RwKindSet kinds, const char *tag);
/* (transfer container) (element-type utf8): those tags, if they have no parameters, sorted. */
GPtrArray *rw_unciv_context_list_tags (RwUncivContext *self, RwKindSet kinds);
/* Whether any entity has an untyped unique of this shape. */
gboolean rw_unciv_context_has_untyped (RwUncivContext *self, const char *shape);
/* Whether some parameter of a typed unique names @tag. */
gboolean rw_unciv_context_uses_tag (RwUncivContext *self, const char *tag);

/* A hash of which tags there are, and which of them are used. */
guint rw_unciv_context_hash_tags (RwUncivContext *self);

/* (nullable): the legal value of @slot that @word most likely meant. Each revision of a mod has a
 * budget of comparisons, so that one full of misspelt names is still checked at once. */
const char *rw_unciv_context_suggest (RwUncivContext *self, const char *slot, const char *word);
/* (nullable): the same for the template of a body or a @modifier that has an unknown @shape. */
const RwUncivTemplate *rw_unciv_context_guess_template (RwUncivContext *self, const char *shape,
                                                        gboolean modifier);
/* Takes @cost from that budget, and returns whether there was any left. */
gboolean rw_unciv_context_spend_budget (RwUncivContext *self, gsize cost);

/**
 * RwUncivIter:
 * @value: the item of the list
 * @unique: its text, split
 *
 * Walks the uniques of one record.
 */
typedef struct
{
  const RwValue *value;
  const RwUncivUnique *unique;
  /*< private >*/
  RwUncivContext *context;
  const RwValue *list;
  guint next;
} RwUncivIter;

RwUncivIter rw_unciv_context_iterate (RwUncivContext *self, const RwValue *record);
/* Moves to the next unique that has @shape, or to any next one for NULL. */
gboolean rw_unciv_iter_next (RwUncivIter *iter, const char *shape);

#define RW_UNCIV_FOR_EACH_UNIQUE(iter, context, record, shape)                                     \
  for (RwUncivIter (iter) = rw_unciv_context_iterate (context, record);                            \
       rw_unciv_iter_next (&(iter), shape);)

/* Whether @entity has a unique of @shape, whatever its conditions. */
gboolean rw_unciv_context_has (RwUncivContext *self, RwEntity *entity, const char *shape);
/* Whether it has one without conditions. */
gboolean rw_unciv_context_always_has (RwUncivContext *self, RwEntity *entity, const char *shape);
/* Whether any entity of @kind has one, whatever its conditions. */
gboolean rw_unciv_context_any_has (RwUncivContext *self, RwUncivKind kind, const char *shape);
