/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rules/rw-unciv-kinds.h"

/* The small languages beside uniques: countables, milestones and Civilopedia links. */

/* The one countable that is deprecated, and what to write instead. */
#define RW_UNCIV_OLD_COUNTABLE "City-States"
#define RW_UNCIV_NEW_COUNTABLE "Remaining [City-State] Civilizations"

/* A countable with parameters, or a milestone. Tables end with a NULL shape. */
typedef struct
{
  const char *shape;
  const char *slots[2];
} RwUncivSentence;

extern const RwUncivSentence rw_unciv_countables[];
extern const RwUncivSentence rw_unciv_milestones[];

/* (nullable) */
const RwUncivSentence *rw_unciv_sentence_find (const RwUncivSentence *table, const char *shape);

/* A part of the Civilopedia, which a link names before its "/". The table ends with a NULL name. */
typedef struct
{
  const char *name;
  RwUncivKind kind;
} RwUncivCategory;

extern const RwUncivCategory rw_unciv_categories[];

/* Whether @link has the form "Category/Name". */
gboolean rw_unciv_link_is_internal (const char *link);
/* (nullable): the category of an internal link. The name follows it, after one byte. */
const RwUncivCategory *rw_unciv_link_find_category (const char *link);
