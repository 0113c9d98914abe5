/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/inspector/rw-editor.h"

/**
 * RwUncivEditor:
 *
 * The editor of a field with a syntax: a unique, which also has a button for the composer, or a
 * filter.
 */
#define RW_TYPE_UNCIV_EDITOR (rw_unciv_editor_get_type ())
G_DECLARE_FINAL_TYPE (RwUncivEditor, rw_unciv_editor, RW, UNCIV_EDITOR, RwEditor)
