/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"

/* What the user sets up once for all Unciv mods. */

extern const RwCommand rw_unciv_commands[];

/* Makes the table at @path the user's vocabulary, or goes back to the built-in one for NULL.
 * It refuses a table that does not read. */
gboolean rw_unciv_replace_vocabulary (const char *path, const RwEncoding *encoding, GError **error);
/* (transfer full): the built-in table, for the user to bring up to date. */
GBytes *rw_unciv_dup_built_in_vocabulary (void);
/* (transfer full) (nullable): where the user's own table is, if there is one. */
char *rw_unciv_find_own_vocabulary (void);
