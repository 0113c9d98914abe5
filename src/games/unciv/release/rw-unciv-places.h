/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/* Where the game keeps its mods on each system, and how it is started. */

/* For #RwGameInstall. */
char *rw_unciv_dup_install_folder (RwMod *mod, const char *place, GError **error);
char *rw_unciv_find_mods_folder (void);
gboolean rw_unciv_is_mods_folder (const char *path);
GStrv rw_unciv_dup_command (RwMod *mod, const char *folder, char **directory, GError **error);

/* Adds the paths at which installers for Windows and macOS put the jar. */
void rw_unciv_add_jar_places (GPtrArray *places);
