/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/fpge/rw-fpge-views.h"

#include "app/games/fpge/rw-fpge-coverage-page.h"
#include "app/games/fpge/rw-fpge-matrix-page.h"

#include <glib/gi18n.h>

static const RwPageInfo pages[] = {
  { "matrix", N_ ("Tile Matrix"), "view-app-grid-symbolic", rw_fpge_matrix_page_get_type },
  { "coverage", N_ ("Coverage"), "checkbox-checked-symbolic", rw_fpge_coverage_page_get_type },
  { 0 },
};

const RwGameViews rw_fpge_views = { .game = "fpge", .pages = pages };
