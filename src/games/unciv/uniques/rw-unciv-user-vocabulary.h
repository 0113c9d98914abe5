/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-encoding.h"

/* The table of uniques that the user has chosen for all Unciv mods, in place of the built-in one.
 */

/* Makes the table at @path the user's vocabulary, or goes back to the built-in one for NULL.
 * It refuses a table that does not read. */
gboolean rw_unciv_replace_vocabulary (const char *path, const RwEncoding *encoding, GError **error);
/* (transfer full): the built-in table, for the user to bring up to date. */
GBytes *rw_unciv_dup_built_in_vocabulary (void);
/* (transfer full) (nullable): where the user's own table is, if there is one. */
char *rw_unciv_find_own_vocabulary (void);
