/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"

/**
 * RwPreviewPane:
 *
 * A map generated from the mod's rules, which follows every change to them or to its parameters.
 */
#define RW_TYPE_PREVIEW_PANE (rw_preview_pane_get_type ())
G_DECLARE_FINAL_TYPE (RwPreviewPane, rw_preview_pane, RW, PREVIEW_PANE, RwPage)

/* Whether the mod's game has a generator. */
gboolean rw_preview_pane_suits (RwMod *mod);
/* Makes it a page for generating maps: wide, with the parameters in front. */
void rw_preview_pane_use_as_page (RwPreviewPane *self);
