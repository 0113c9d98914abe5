/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

void rw_clipboard_copy (RwSession *session, GdkClipboard *clipboard, GPtrArray *entities);
/* Adds the entities on the clipboard, and lists the references that did not come along. */
void rw_clipboard_paste (RwSession *session, GdkClipboard *clipboard);
