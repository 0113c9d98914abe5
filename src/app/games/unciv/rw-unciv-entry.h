/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/games/unciv/rw-unciv-completion.h"
#include <adwaita.h>

/**
 * RwUncivEntry:
 *
 * An entry for a unique, or for one value of a slot. It wraps, completes as the user types, and
 * marks what is wrong. It emits "changed" when the user changes the text, and "done" on Enter and
 * when they leave it.
 */
#define RW_TYPE_UNCIV_ENTRY (rw_unciv_entry_get_type ())
G_DECLARE_FINAL_TYPE (RwUncivEntry, rw_unciv_entry, RW, UNCIV_ENTRY, GtkWidget)

/* @slot is NULL for a whole unique. @name is its accessible name. */
RwUncivEntry *rw_unciv_entry_new (RwMod *mod, const char *slot, const char *name);
void rw_unciv_entry_set_holder (RwUncivEntry *self, RwUncivTarget holder);
void rw_unciv_entry_set_text (RwUncivEntry *self, const char *text);
/* A line break that was pasted is a space in this. */
const char *rw_unciv_entry_get_text (RwUncivEntry *self);
/* (transfer full): the same with its line breaks. */
char *rw_unciv_entry_dup_lines (RwUncivEntry *self);
/* (nullable): the worst that is wrong with a whole unique as it stands. */
const char *rw_unciv_entry_get_problem (RwUncivEntry *self, RwSeverity *severity);
