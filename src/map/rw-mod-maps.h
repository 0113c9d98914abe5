/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-file.h"

/* The maps that are files of a mod: their names and places, and edits of whole maps. */

/* (nullable): the format in which a game's new maps are kept. */
const RwMapFormat *rw_map_get_usual_format (const RwGame *game);
/* (transfer full): the name of the map at @path as one would type it: that of its file or, for a
 * map of many files, of their folder. It is "" for the mod's own folder. */
char *rw_mod_dup_map_name (RwMod *mod, const char *path);
/* (transfer full): what a list calls it. */
char *rw_mod_dup_map_title (RwMod *mod, const char *path);

/* (transfer full): a name for a new map that no other has, such as MAP02.SET. */
char *rw_mod_suggest_map_name (RwMod *mod);
/* (transfer full): the files of @map under @name, in the usual format and beside the mod's other
 * maps. For @parameters and @notes, see rw_map_write(). */
RwFileSet *rw_mod_write_new_map (RwMod *mod, RwMap *map, const char *name,
                                 const RwValue *parameters, GPtrArray *notes, GError **error);

/* Deletes the map at @path, with the files that belong to it alone. */
gboolean rw_edit_delete_map (RwEdit *edit, const char *path, GError **error);
/* (transfer full): gives those files, and its packed ones, the name @name. Returns the new path. */
char *rw_edit_rename_map (RwEdit *edit, const char *path, const char *name, GError **error);
