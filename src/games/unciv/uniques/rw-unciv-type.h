/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-context.h"
#include "games/unciv/uniques/rw-unciv-parameter.h"

/* The parameter types, for the files of this folder. */

/* The one countable that is deprecated, and what to write instead. */
#define RW_UNCIV_OLD_COUNTABLE "City-States"
#define RW_UNCIV_NEW_COUNTABLE "Remaining [City-State] Civilizations"

/* The last version that is known to lack the schema's "x-later-sentences". */
#define RW_UNCIV_EARLY_VERSION "4.21.2"

/* How a type's values are built. */
typedef enum
{
  RW_UNCIV_GRAMMAR_PLAIN,
  RW_UNCIV_GRAMMAR_FILTER,
  RW_UNCIV_GRAMMAR_COUNTABLE,
  RW_UNCIV_GRAMMAR_MILESTONE,
  RW_UNCIV_GRAMMAR_LINK,
} RwUncivGrammar;

/* A name inside fixed words, such as "pre-[Modern era]". */
typedef struct
{
  const char *prefix;
  const char *suffix;
  RwUncivKind kind;
} RwUncivWrapper;

/**
 * RwUncivType:
 * @label: what it takes, in words
 * @mismatch: the fit of a value that it does not take
 * @example: (nullable): for a type that lists no values
 * @sentences: (element-type RwUncivUnique): countables or milestones, with a slot in each pair of
 *   brackets
 * @n_early_sentences: how many of those the game had in %RW_UNCIV_EARLY_VERSION
 * @names: the kinds whose names it takes
 * @tags: the kinds whose tags it takes
 * @keywords: (element-type utf8): the fixed words that it takes
 * @wrappers: (element-type RwUncivWrapper)
 *
 * One of the schema's "parameter-types". The last four include what it takes from others.
 */
typedef struct
{
  const char *name;
  const char *label;
  RwUncivInput input;
  RwUncivFit mismatch;
  RwUncivGrammar grammar;
  const char *example;
  GPtrArray *sentences;
  guint n_early_sentences;
  RwKindSet names;
  RwKindSet tags;
  GPtrArray *keywords;
  GPtrArray *wrappers;
  /*< private >*/
  const RwField *field;
  gboolean (*matches) (const char *value);
  GHashTable *keyword_set;
  GStrv having;
  GStrv of_type;
} RwUncivType;

/* (nullable): the first alternative of @slot, which then points at the next one. */
const RwUncivType *rw_unciv_slot_next_type (const char **slot);
/* Whether one of the alternatives of @slot is the type @name. */
gboolean rw_unciv_slot_has_type (const char *slot, const char *name);
gboolean rw_unciv_type_has_keyword (const RwUncivType *self, const char *value);
/* (nullable): the sentence of the type @name that has the shape of @value. */
const RwUncivUnique *rw_unciv_find_sentence (const char *name, const RwUncivUnique *value);
/* Whether there is such a sentence, and it came after %RW_UNCIV_EARLY_VERSION. */
gboolean rw_unciv_sentence_is_late (const char *name, const RwUncivUnique *value);
/* Whether it takes @value by its spelling alone, as it may a number. */
gboolean rw_unciv_type_takes_literal (const RwUncivType *self, const char *value);
/* Whether it takes the name of @entity (nullable), which is of one of the kinds in @names. */
gboolean rw_unciv_type_admits (const RwUncivType *self, RwUncivContext *context, RwEntity *entity);
/* (transfer full) (nullable): the name inside @value, if that has the wrapper's words. */
char *rw_unciv_wrapper_dup_name (const RwUncivWrapper *self, const char *value);

/* Whether @value is a whole number of 32 bits, as the game reads one. @number may be NULL. */
gboolean rw_unciv_parse_integer (const char *value, gint32 *number);
/* The same for a number that may have a fraction. */
gboolean rw_unciv_parse_float (const char *value, double *number);
/* Whether @value is a list of yields such as "+1 Gold, -2 Food". */
gboolean rw_unciv_is_stats (const char *value);
