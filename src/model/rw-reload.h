/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/* Following what other programs do to a mod's files. */

/* (transfer full): the documents whose files no longer hold what was last read or written, with
 * what they hold now. */
RwFileSet *rw_mod_find_outside_changes (RwMod *self);
/* (transfer full): with @edited, those of @changes that also have unsaved edits; without, the
 * others. */
RwFileSet *rw_mod_select_changes (RwMod *self, RwFileSet *changes, gboolean edited);
/* Takes @changes for what is on disk, and keeps the documents as they are. */
void rw_mod_acknowledge (RwMod *self, RwFileSet *changes);
/* The same, but the documents take the new contents. */
gboolean rw_edit_reload (RwEdit *self, RwFileSet *changes, GError **error);
