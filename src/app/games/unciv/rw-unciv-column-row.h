/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwUncivColumnRow:
 *
 * Chooses the column of a tech. That is where the tech stands in the file, and no field of its
 * form.
 */
#define RW_TYPE_UNCIV_COLUMN_ROW (rw_unciv_column_row_get_type ())
G_DECLARE_FINAL_TYPE (RwUncivColumnRow, rw_unciv_column_row, RW, UNCIV_COLUMN_ROW, GtkBox)

GtkWidget *rw_unciv_column_row_new (RwSession *session);
/* Shows @tech as it is now; call it again when the mod changes. */
void rw_unciv_column_row_set_tech (RwUncivColumnRow *self, RwEntity *tech);
