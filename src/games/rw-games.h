/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"

/* All games, ending in NULL.  */
const RwGame *const *rw_games_get_all (void);
/* The error lists the games. */
const RwGame *rw_games_find (const char *id, GError **error);

/* (transfer full): opens a mod's folder, a file in it, or a packed file, which gives a mod with no
 * directory. @game is detected if NULL. @bases (nullable) replaces those in the mod's settings. */
RwMod *rw_games_open (const char *path, const RwGame *game, const char *const *bases,
                      GError **error);
/* (transfer full): the same with all of the @options, whose @file it finds by itself. */
RwMod *rw_games_open_full (const char *path, const RwGame *game, const RwModOptions *options,
                           GError **error);
/* (transfer full): the same for a mod that @user (nullable) stands on, for #RwGameBases.load. */
RwMod *rw_games_open_base (RwMod *user, const char *path, const RwGame *game, GError **error);
/* Whether @folder is the top of a mod of any game. This is an #RwOccupiedFunc. */
gboolean rw_games_detect_mod (RwFolder *folder);
/* (transfer full): the editable files of the pack at @path. *@game is detected if NULL. */
RwFileSet *rw_games_unpack (const char *path, const RwGame **game, GError **error);
/* (transfer full) (nullable): the folder of the mod of @game that the file or folder @path, which
 * need not exist, lies in. */
char *rw_games_find_mod_around (const char *path, const RwGame *game);
