/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"

/**
 * RwUncivSetupPage:
 *
 * Where the user's copy of the game is, which of its rulesets the mod stands on, and which table of
 * uniques is used.
 */
#define RW_TYPE_UNCIV_SETUP_PAGE (rw_unciv_setup_page_get_type ())
G_DECLARE_FINAL_TYPE (RwUncivSetupPage, rw_unciv_setup_page, RW, UNCIV_SETUP_PAGE, RwPage)
