/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"

/**
 * RwUncivClimatePage:
 *
 * The climate chart, with the uniques behind the selected cell.
 */
#define RW_TYPE_UNCIV_CLIMATE_PAGE (rw_unciv_climate_page_get_type ())
G_DECLARE_FINAL_TYPE (RwUncivClimatePage, rw_unciv_climate_page, RW, UNCIV_CLIMATE_PAGE, RwPage)
