/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"

/* Putting a mod where its game finds it, and starting that game. */

gboolean rw_game_can_install (const RwGame *game);
/* (transfer full) (element-type filename): the folders of the mods that @game has, sorted. */
GPtrArray *rw_game_list_installed (const RwGame *game);

/* (transfer full): the folder that the mod will have. See #RwGameInstall.dup_folder. */
char *rw_install_dup_folder (RwMod *mod, const char *place, GError **error);
/* Exports the mod to @destination. If that is the mod's own folder, it is installed already, and
 * this only adds to @changes what has to be packed: write those in an edit, and save. It may run on
 * a snapshot. */
gboolean rw_install_run (RwMod *mod, const RwDestination *destination, RwFileSet *changes,
                         RwProgress *progress, GError **error);
/* Whether @folder is the mod's own. */
gboolean rw_install_is_in_place (RwMod *mod, const char *folder);
/* Whether the mod lies in a folder of mods, where the game would take an export for another. */
gboolean rw_install_is_among_mods (RwMod *mod);
/* Starts the game that has the mod in @folder, and does not wait for it. */
gboolean rw_install_launch (RwMod *mod, const char *folder, GError **error);
