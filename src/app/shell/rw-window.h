/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

#define RW_TYPE_WINDOW (rw_window_get_type ())
G_DECLARE_FINAL_TYPE (RwWindow, rw_window, RW, WINDOW, AdwApplicationWindow)

RwWindow *rw_window_new (GtkApplication *application);
/* Opens a mod's folder, a file in it or a packed file, asking first about unsaved edits. */
void rw_window_open (RwWindow *self, const char *path);
/* Opens the mod that a crash interrupted, or the last one, or on a first start the example. */
void rw_window_resume (RwWindow *self);
/* (nullable) */
RwSession *rw_window_get_session (RwWindow *self);
