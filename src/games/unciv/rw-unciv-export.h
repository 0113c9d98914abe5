/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"

/* A mod as it is passed around: exported to a folder or a zip, and opened from a zip. */

extern const RwExportTarget rw_unciv_targets[];

gboolean rw_unciv_export (RwMod *mod, const char *target, RwFileSet *files, RwProgress *progress,
                          GError **error);
gboolean rw_unciv_probe_pack (const char *name, GBytes *bytes);
gboolean rw_unciv_unpack (const char *name, GBytes *bytes, RwFileSet *files, GError **error);
