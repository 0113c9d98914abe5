/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"

/* What differs between the open mod and its saved files, its base, or another folder. */
#define RW_TYPE_DIFF_PAGE (rw_diff_page_get_type ())
G_DECLARE_FINAL_TYPE (RwDiffPage, rw_diff_page, RW, DIFF_PAGE, RwPage)
