/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <gtk/gtk.h>

/* Finds and replaces in a mod's names and texts, with a preview. Closing it only hides it. */
GtkWindow *rw_replace_dialog_new (RwSession *session);
