/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/inspector/rw-editor.h"

/**
 * RwCtp2CutOutsEditor:
 *
 * A tile's cut-outs, as the four sides of a diamond.
 */
#define RW_TYPE_CTP2_CUT_OUTS_EDITOR (rw_ctp2_cut_outs_editor_get_type ())
G_DECLARE_FINAL_TYPE (RwCtp2CutOutsEditor, rw_ctp2_cut_outs_editor, RW, CTP2_CUT_OUTS_EDITOR,
                      RwEditor)
