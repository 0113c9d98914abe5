/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"

extern const RwExportTarget rw_gn_targets[];

/* @target may be NULL. */
const RwEncoding *rw_gn_get_export_encoding (const char *target);

/* For #RwGameExport. */
gboolean rw_gn_export (RwMod *mod, const char *target, RwFileSet *files, RwProgress *progress,
                       GError **error);
gboolean rw_gn_probe_pack (const char *name, GBytes *bytes);
gboolean rw_gn_unpack (const char *name, GBytes *bytes, RwFileSet *files, GError **error);
