/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-finding.h"

/**
 * RwFindings:
 *
 * The current problems of a mod, from its reader and its checks, by file and position and without
 * those that the user has silenced.
 *
 * It emits "changed" after each edit and each check. Property: "summary".
 */
#define RW_TYPE_FINDINGS (rw_findings_get_type ())
G_DECLARE_FINAL_TYPE (RwFindings, rw_findings, RW, FINDINGS, GObject)

/* (transfer none) (element-type RwFinding): it changes only once an edit is complete. */
GListModel *rw_findings_get_model (RwFindings *self);
/* (transfer full): as in “1 error, 2 warnings”, or “No problems”. */
char *rw_findings_dup_summary (RwFindings *self);
/* Whether the mod has changed since every check last ran. */
gboolean rw_findings_are_pending (RwFindings *self);
