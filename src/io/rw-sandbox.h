/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Refuses a @folder, which need not exist, that only this program's Flatpak sandbox would see. */
gboolean rw_sandbox_check_folder (const char *folder, GError **error);
/* Refuses to write several files into the folder in which the document portal shows a single one.
 * The others would stay hidden temporary files. */
gboolean rw_sandbox_check_file_count (const char *folder, guint n_files, GError **error);
