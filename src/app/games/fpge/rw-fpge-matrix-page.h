/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"
#include "app/shell/rw-commands.h"

/* FPGE's tile matrix: every tile's picture, with filters and overlays. */
#define RW_TYPE_FPGE_MATRIX_PAGE (rw_fpge_matrix_page_get_type ())
G_DECLARE_FINAL_TYPE (RwFpgeMatrixPage, rw_fpge_matrix_page, RW, FPGE_MATRIX_PAGE, RwPage)

extern const RwAppCommand rw_fpge_matrix_keys[];
