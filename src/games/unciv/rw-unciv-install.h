/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/* The user's copy of the game, which holds the two built-in rulesets: Unciv.jar, or a folder. */

#define RW_UNCIV_JAR "Unciv.jar"
#define RW_UNCIV_FLATPAK_ID "io.github.yairm210.unciv"

/* (transfer full) (nullable): the copy that the user chose, if it is still there, or else one in a
 * usual place or beside @mod (nullable). */
char *rw_unciv_install_find (RwMod *mod);
/* (transfer full) (nullable): the copy that the user chose. */
char *rw_unciv_install_dup_choice (void);
/* Remembers @path for every mod, or forgets the choice for NULL. Besides a copy of the game it
 * takes the folder of one base ruleset. */
gboolean rw_unciv_install_remember (const char *path, GError **error);

/* Whether @path is a jar, or a folder that holds one or a built-in ruleset. */
gboolean rw_unciv_install_probe (const char *path);
/* (transfer full): the built-in ruleset @name of the copy at @path. If that is one ruleset's folder
 * and has no such neighbour, it is that ruleset. */
RwMod *rw_unciv_install_open (const char *path, const char *name, GError **error);
