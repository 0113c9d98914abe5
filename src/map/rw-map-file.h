/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"

/* Reading and writing maps in whichever formats a game has. */

/* (nullable): the format @id, which may also be an extension. The error lists the formats. */
const RwMapFormat *rw_map_format_find (const RwGame *game, const char *id, GError **error);
/* (nullable): the format that writes files with the extension of @path; without an extension, the
 * one that writes a folder. */
const RwMapFormat *rw_map_format_for_path (const RwGame *game, const char *path, GError **error);
/* (nullable): the format that the file at @path of @folder is in. */
const RwMapFormat *rw_map_format_probe (const RwGame *game, RwFolder *folder, const char *path,
                                        GError **error);
gboolean rw_map_format_writes_folder (const RwMapFormat *self);
gboolean rw_map_format_takes_any_name (const RwMapFormat *self);
/* (transfer full): the usual extension, or "" for a format that writes a folder. */
char *rw_map_format_dup_extension (const RwMapFormat *self);

/**
 * RwMapFile:
 *
 * Where a map is, and whose it is. Declare it as `g_auto (RwMapFile) file = { 0 }`.
 */
typedef struct
{
  const RwGame *game;
  const RwMapFormat *format;
  RwFolder *folder;
  char *path;
} RwMapFile;

void rw_map_file_clear (RwMapFile *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwMapFile, rw_map_file_clear)

/* Finds which of @games, which ends in NULL, reads the file or folder @path on disk. */
gboolean rw_map_file_locate (RwMapFile *self, const RwGame *const *games, const char *path,
                             GError **error);
/* The same, trying @preferred (nullable) first. */
gboolean rw_map_file_locate_preferring (RwMapFile *self, const RwGame *preferred,
                                        const RwGame *const *games, const char *path,
                                        GError **error);
/* The same for the file @path of @mod, with its unsaved edits. */
gboolean rw_map_file_locate_in_mod (RwMapFile *self, RwMod *mod, const char *path, GError **error);
/* (transfer full): errors name the file. */
RwMap *rw_map_file_read (const RwMapFile *self, RwMod *mod, RwProgress *progress, GError **error);

/* (transfer full): the same, but a map of another game is adopted, with @seed. */
RwMap *rw_map_file_read_for (const RwMapFile *self, RwMod *mod, gint64 seed, RwProgress *progress,
                             GError **error);

/* (transfer full): the files of @map under the name @path, which may be a folder's if the format
 * writes one. For @parameters, NULL means the defaults. @notes (nullable) gets what the files
 * cannot hold. */
RwFileSet *rw_map_write (RwMod *mod, RwMap *map, const RwMapFormat *format, const char *path,
                         const RwValue *parameters, GPtrArray *notes, GError **error);
/* (transfer full): the same as an output to the file or folder @path on disk, with any files that
 * the maps there share and that they lack. @notes must not be NULL. @n_files may be. */
RwOutput *rw_map_prepare_output (RwMod *mod, RwMap *map, const RwMapFormat *format,
                                 const char *path, const RwValue *parameters, GPtrArray *notes,
                                 guint *n_files, GError **error);
/* Packs @map, which was read from the file @self on disk, and writes the packed files beside it. */
gboolean rw_map_file_pack (const RwMapFile *self, RwMod *mod, RwMap *map, const char *name,
                           RwConsent consent, GError **error);
/* Keeps the links of @mod from leading out of it, if the file on disk lies in that mod. */
gboolean rw_map_file_confine (RwMapFile *self, RwMod *mod, GError **error);

/* (transfer full): the name that the map was packed under, or its own, or that of its file. @map
 * may be NULL. */
char *rw_map_file_dup_title (const RwMapFile *self, RwMap *map);
