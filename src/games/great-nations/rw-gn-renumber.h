/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-edit.h"

/* Maps name terrains by their order. Call this when @edit is about to change that order for
 * terrains like @like (nullable for any) between the positions @from and @to, and the mod will
 * offer to make its maps mean the same terrains as before. */
void rw_gn_offer_renumbering (RwEdit *edit, const RwValue *like, guint from, guint to);
