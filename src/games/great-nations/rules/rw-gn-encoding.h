/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-check.h"
#include "model/rw-document.h"

/* The game's files come from DOS, in code page 437, or from the Amiga, in Latin-1. */

/* For #RwGameSyntax.choose_encoding. */
const RwEncoding *rw_gn_choose_encoding (RwMod *mod, const char *path, GBytes *bytes,
                                         const RwEncoding *found);
/* (nullable): the set of the system that @bytes come from, or NULL if they fit neither. */
const RwEncoding *rw_gn_choose_system (GBytes *bytes);
/* Says which of the two @document was taken for, unless the user has stated it. */
void rw_gn_check_encoding (RwCheck *check, RwDocument *document);
