/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/fpge/rw-fpge-views.h"

#include "app/games/fpge/rw-fpge-coverage-page.h"
#include "app/games/fpge/rw-fpge-matrix-page.h"

#include "app/inspector/rw-editor-private.h"
#include <glib/gi18n.h>

static const RwPageInfo pages[] = {
  { "matrix", N_ ("Tile Matrix"), "view-app-grid-symbolic", rw_fpge_matrix_page_get_type,
    .section = "tiles" },
  { "coverage", N_ ("Coverage"), "checkbox-checked-symbolic", rw_fpge_coverage_page_get_type,
    .section = "tiles" },
  { 0 },
};

static const RwAppCommandGroup keys[] = { { N_ ("Tile Matrix"), rw_fpge_matrix_keys }, { 0 } };

static const RwEditorInfo editors[] = { { "hex-mask", rw_hexagon_editor_get_type }, { 0 } };

const RwGameViews rw_fpge_views = {
  .game = "fpge",
  .pages = pages,
  .editors = editors,
  .keys = keys,
  .brush_page = "matrix",
};
