/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/great-nations/rw-gn-views.h"
#include "app/inspector/rw-editor-private.h"

static const RwEditorInfo editors[] = {
  { "picture-place", rw_gn_place_editor_get_type },
  { 0 },
};

const RwGameViews rw_gn_views = { .game = "great-nations", .editors = editors };
