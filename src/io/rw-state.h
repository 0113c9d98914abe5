/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Rulewright's own files outside any mod: settings, recovery files and the record of outputs. */

/* (transfer full): the path of @name in Rulewright's state folder, or of that folder for NULL. */
char *rw_state_dup_path (const char *name);
/* Replaces the file @path in one step, so that only the user can read it, and creates its folder if
 * need be. With NULL @bytes it deletes the file, if there is one. */
gboolean rw_write_private_file (const char *path, GBytes *bytes, GError **error);
