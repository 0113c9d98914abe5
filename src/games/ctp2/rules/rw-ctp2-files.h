/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/art/rw-ctp2-picture.h"
#include "model/rw-mod.h"

/**
 * RwCtp2Files:
 *
 * Finds the files that a script names as Windows would: in any letter case, with backslashes, and
 * perhaps outside the mod's folder.
 */
typedef struct _RwCtp2Files RwCtp2Files;

/* It must not outlive @mod, or a change to it. */
RwCtp2Files *rw_ctp2_files_new (RwMod *mod);
void rw_ctp2_files_free (RwCtp2Files *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwCtp2Files, rw_ctp2_files_free)

/* (transfer full): reads the file @name of the picture folder. @path gets where that is, or would
 * be, from the top of the mod; it starts with “../” outside. */
GBytes *rw_ctp2_files_read (RwCtp2Files *self, const char *name, char **path, GError **error);
/* (transfer full): a name like @stem.tga that no file has, with its @path. */
char *rw_ctp2_files_dup_free_name (RwCtp2Files *self, const char *stem, char **path);

/* For #RwGameEditing.relocate. */
gboolean rw_ctp2_relocate (RwEdit *edit, const char *from, const char *to, GError **error);

/* (nullable): the record of the script's folder and key colours. */
const RwValue *rw_ctp2_get_script (RwMod *mod);
/* The keys in force for an entry. @record may be NULL. */
RwCtp2Keys rw_ctp2_get_keys (RwMod *mod, const RwValue *record);
/* (transfer full): a picture file as the settings of the script and of @entry (nullable) have it.
 * NULL @bytes, from a failed read, give NULL. */
RwCtp2Sprite *rw_ctp2_read_sprite (RwMod *mod, const RwValue *entry, GBytes *bytes, GError **error);
