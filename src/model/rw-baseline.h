/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/**
 * RwBaseline:
 *
 * The findings that a mod had at one time, to tell which ones later edits have caused.
 */
typedef struct _RwBaseline RwBaseline;

/* (transfer full): takes the findings that @mod has now. It runs no check. */
RwBaseline *rw_baseline_new (RwMod *mod);
void rw_baseline_free (RwBaseline *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwBaseline, rw_baseline_free)

/* (transfer container) (element-type RwFinding): the mod's findings that it did not have then. */
GPtrArray *rw_baseline_list_new (RwBaseline *self);
