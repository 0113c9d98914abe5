/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

#define RW_TYPE_WINDOW (rw_window_get_type ())
G_DECLARE_FINAL_TYPE (RwWindow, rw_window, RW, WINDOW, AdwApplicationWindow)

/* It is empty until one of the next four is called. */
RwWindow *rw_window_new (GtkApplication *application);
/* Shows the welcome page, unless it has a mod. */
void rw_window_welcome (RwWindow *self);
/* Opens a mod's folder, a file in it or a packed file, asking first about unsaved edits. */
void rw_window_open (RwWindow *self, const char *path);
/* The same for a new mod. See rw_game_open_example_with(). */
void rw_window_open_example (RwWindow *self, const RwGame *game, const char *id,
                             const char *const *answers);
/* Opens the mod that a crash interrupted, or else the last one, if there is any. */
void rw_window_resume (RwWindow *self);
/* (nullable) */
RwSession *rw_window_get_session (RwWindow *self);

/* (nullable): the window that shows @session. */
RwWindow *rw_window_find (RwSession *session);
/* Shows a message with a button that opens @folder. */
void rw_window_announce_folder (RwWindow *self, const char *text, const char *folder);
