/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rules/rw-unciv-kinds.h"

/* Links to the pages of the Civilopedia. */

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
