/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* (transfer none): the user's own settings, as against a mod's. */
GSettings *rw_preferences_get (void);
/* (transfer full): the folders of the recent mods that still exist, newest first. */
GStrv rw_preferences_list_recent (void);
void rw_preferences_add_recent (const char *path);
