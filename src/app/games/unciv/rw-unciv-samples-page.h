/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"

/**
 * RwUncivSamplesPage:
 *
 * Generates many maps, and charts their regions, starts, biases, terrains and luxuries.
 */
#define RW_TYPE_UNCIV_SAMPLES_PAGE (rw_unciv_samples_page_get_type ())
G_DECLARE_FINAL_TYPE (RwUncivSamplesPage, rw_unciv_samples_page, RW, UNCIV_SAMPLES_PAGE, RwPage)
