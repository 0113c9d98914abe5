/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/* (transfer none): the user's own settings, as against a mod's. */
GSettings *rw_preferences_get (void);
/* (transfer full): the folders of the recent mods that still exist, newest first. */
GStrv rw_preferences_list_recent (void);
void rw_preferences_add_recent (const char *path);

/* (transfer full) (nullable): what the user has chosen for one kind of a game, in the dictionary
 * @key. */
char *rw_preferences_dup_for_kind (const char *key, RwSession *session, const RwKind *kind);
void rw_preferences_set_for_kind (const char *key, RwSession *session, const RwKind *kind,
                                  const char *choice);
