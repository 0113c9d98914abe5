/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

#define RW_GN_RULES_FILE "rules.gnr"
#define RW_GN_RULES_FORM "RWGR"

/* (transfer full): a mod without errors, with its references resolved. */
GBytes *rw_gn_pack_rules (RwMod *mod);
/* Adds the six rule files in UTF-8, and rulewright.xml if the pack has settings. */
gboolean rw_gn_unpack_rules (GBytes *bytes, RwFileSet *files, GError **error);

/* Adds a rulewright.xml with those of @settings that differ from their defaults, if any do. */
gboolean rw_gn_add_settings (RwFileSet *files, const RwValue *settings, GError **error);
