/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

#include <gtk/gtk.h>

/* Asks for a picture, over the window of @parent, and adds a tile of @terrain with it. */
void rw_ctp2_ask_for_tile (GtkWidget *parent, RwSession *session, int terrain);
