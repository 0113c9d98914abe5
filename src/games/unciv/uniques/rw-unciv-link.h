/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rules/rw-unciv-kinds.h"

/* Links to the pages of the Civilopedia. */

/* Whether @link has the form "Category/Name". */
gboolean rw_unciv_link_is_internal (const char *link);
/* (nullable): the kind whose pages are in the category of an internal link. */
const RwKind *rw_unciv_link_find_kind (const char *link);
/* (nullable): the entity whose page @link leads to. */
RwEntity *rw_unciv_link_find_entity (RwMod *mod, const char *link);
