/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"

/**
 * RwCtp2BorderPage:
 *
 * A matrix of which pairs of terrains have a border. A cell leads to its border, or adds one.
 */
#define RW_TYPE_CTP2_BORDER_PAGE (rw_ctp2_border_page_get_type ())
G_DECLARE_FINAL_TYPE (RwCtp2BorderPage, rw_ctp2_border_page, RW, CTP2_BORDER_PAGE, RwPage)
