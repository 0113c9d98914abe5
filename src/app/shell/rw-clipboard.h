/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-workspace.h"

void rw_clipboard_copy (RwWorkspace *workspace, GdkClipboard *clipboard, RwEntity *entity);
/* Adds the entities on the clipboard, and lists the references that did not come along. */
void rw_clipboard_paste (RwWorkspace *workspace, GdkClipboard *clipboard);
