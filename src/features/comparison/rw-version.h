/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/* Other versions of an open mod, to compare it with. Each stands on the same bases as @mod, so only
 * the mod's own changes show. */

/* (transfer full): @mod without its unsaved edits. */
RwMod *rw_version_load_saved (RwMod *mod, GError **error);
/* (transfer full): @mod as it was in a commit or tag of the git repository that it lies in. */
RwMod *rw_version_load_revision (RwMod *mod, const char *revision, GCancellable *cancellable,
                                 GError **error);
/* Gives the bases of @mod to @version, which was opened with #RwModOptions.as_base. */
void rw_version_share_bases (RwMod *mod, RwMod *version);
