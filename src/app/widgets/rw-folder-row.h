/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/**
 * RwFolderRow:
 *
 * A row in which a folder, which need not exist yet, is chosen or named. A whole path may be
 * typed too.
 */
#define RW_TYPE_FOLDER_ROW (rw_folder_row_get_type ())
G_DECLARE_FINAL_TYPE (RwFolderRow, rw_folder_row, RW, FOLDER_ROW, AdwEntryRow)

void rw_folder_row_set_path (RwFolderRow *self, const char *path);
/* Proposes a folder @name, next to @beside (nullable) or else among the user's documents. */
void rw_folder_row_suggest (RwFolderRow *self, const char *beside, const char *name);
/* (transfer full) (nullable) */
char *rw_folder_row_dup_path (RwFolderRow *self);
