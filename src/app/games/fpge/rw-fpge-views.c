/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/fpge/rw-fpge-views.h"

#include "app/games/fpge/rw-fpge-coverage-page.h"
#include "app/games/fpge/rw-fpge-matrix-page.h"

#include "app/inspector/rw-editor-private.h"
#include <glib/gi18n.h>

static const RwPageInfo pages[] = {
  { "matrix", N_ ("Tile Matrix"), "view-app-grid-symbolic", rw_fpge_matrix_page_get_type },
  { "coverage", N_ ("Coverage"), "checkbox-checked-symbolic", rw_fpge_coverage_page_get_type },
  { 0 },
};

static const RwAppCommand matrix_keys[] = {
  { NULL, N_ ("Show one group, and then each of its terrain types"), { "F1...F12" } },
  { NULL, N_ ("Open the tile"), { "Return" } },
  { NULL, N_ ("Sort by ID or by group"), { "s" } },
  { NULL, N_ ("Next layout"), { "l" } },
  { NULL, N_ ("Next caption"), { "a" } },
  { NULL, N_ ("Next kind of marks"), { "r" } },
  { NULL, N_ ("Decimal, hexadecimal or names"), { "d" } },
  { NULL, N_ ("Show the terrain type"), { "t" } },
  { NULL, N_ ("Show the default name"), { "n" } },
  { NULL, N_ ("Show the grid"), { "h" } },
  { 0 },
};

static const RwAppCommandGroup keys[] = { { N_ ("Tile Matrix"), matrix_keys }, { 0 } };

static const RwEditorInfo editors[] = { { "hex-mask", rw_hexagon_editor_get_type }, { 0 } };

const RwGameViews rw_fpge_views = {
  .game = "fpge", .pages = pages, .editors = editors, .keys = keys
};
