/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-types.h"

/**
 * RwHistory:
 *
 * The undo steps of a mod, which rw_mod_undo() and rw_mod_redo() move through.
 *
 * Properties: "undo-label" and "redo-label".
 */
#define RW_TYPE_HISTORY (rw_history_get_type ())
G_DECLARE_FINAL_TYPE (RwHistory, rw_history, RW, HISTORY, GObject)

/* (nullable): the label of the edit that would be undone or redone. */
const char *rw_history_get_undo_label (RwHistory *self);
const char *rw_history_get_redo_label (RwHistory *self);
