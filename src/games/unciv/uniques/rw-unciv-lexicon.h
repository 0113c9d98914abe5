/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/uniques/rw-unciv-unique.h"

/**
 * RwUncivLexicon:
 *
 * What the uniques of a merged ruleset say about one another: which tags exist and which are used.
 * Each part is worked out when it is first asked for.
 */
typedef struct _RwUncivLexicon RwUncivLexicon;

/* (transfer none): it lasts until the mod changes, as does all that it gives. */
RwUncivLexicon *rw_unciv_lexicon_get (RwMod *mod);
const RwUncivRuleset *rw_unciv_lexicon_get_ruleset (RwUncivLexicon *self);

/* (transfer none): @text, split. Texts that an edit leaves alone are not split again. */
const RwUncivUnique *rw_unciv_lexicon_split (RwUncivLexicon *self, const char *text);

/* Whether an entity of @kinds has a unique that a filter can name as @tag. */
gboolean rw_unciv_lexicon_has_tag (RwUncivLexicon *self, RwKindSet kinds, const char *tag);
/* (transfer container) (element-type utf8): those tags, if they have no parameters, sorted. */
GPtrArray *rw_unciv_lexicon_list_tags (RwUncivLexicon *self, RwKindSet kinds);
/* Whether any entity has an untyped unique of this shape. */
gboolean rw_unciv_lexicon_has_untyped (RwUncivLexicon *self, const char *shape);
/* Whether some parameter of a typed unique names @tag. */
gboolean rw_unciv_lexicon_uses_tag (RwUncivLexicon *self, const char *tag);

/* (nullable): the legal value of @slot that @word most likely meant. Only so much is spent on this
 * for one state of a mod, so that a mod full of misspelt names is still checked at once. */
const char *rw_unciv_lexicon_suggest (RwUncivLexicon *self, const char *slot, const char *word);
/* (nullable): the same for the template of a body or a @modifier that has an unknown @shape. */
const RwUncivTemplate *rw_unciv_lexicon_guess_template (RwUncivLexicon *self, const char *shape,
                                                        gboolean modifier);
/* Takes @cost from that allowance, and returns whether there was any left. */
gboolean rw_unciv_lexicon_afford (RwUncivLexicon *self, gsize cost);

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
  const struct _RwUncivEntry *next;
} RwUncivIter;

RwUncivIter rw_unciv_lexicon_iterate (RwUncivLexicon *self, const RwValue *record);
/* Moves to the next unique that has @shape, or to any next one for NULL. */
gboolean rw_unciv_iter_next (RwUncivIter *iter, const char *shape);

/* Whether @entity has a unique of @shape, whatever its conditions. */
gboolean rw_unciv_lexicon_has (RwUncivLexicon *self, RwEntity *entity, const char *shape);
/* Whether it has one without conditions. */
gboolean rw_unciv_lexicon_always_has (RwUncivLexicon *self, RwEntity *entity, const char *shape);
/* Whether any entity of @kind has one, whatever its conditions. @shape must be a static string. */
gboolean rw_unciv_lexicon_any_has (RwUncivLexicon *self, RwUncivKind kind, const char *shape);
