/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"

/* Which of the 64 masks have a tile, for each pass of Make tiles. */
#define RW_TYPE_FPGE_COVERAGE_PAGE (rw_fpge_coverage_page_get_type ())
G_DECLARE_FINAL_TYPE (RwFpgeCoveragePage, rw_fpge_coverage_page, RW, FPGE_COVERAGE_PAGE, RwPage)
