/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-window.h"

struct _RwWindow
{
  AdwApplicationWindow parent_instance;

  AdwBin *toasts;
  AdwBin *content;

  /* (nullable) */
  RwSession *session;
  GSignalGroup *session_signals;
  GSignalGroup *mod_signals;
  GSignalGroup *history_signals;
  GCancellable *loading;
  /* (nullable): what to show once the session has closed. Without it, the window closes too,
   * unless it @stays. */
  RwMod *next_mod;
  gboolean stays;
};

/* (nullable) */
RwMod *rw_window_get_mod (RwWindow *self);
/* These discard the session that is shown, without asking. */
void rw_window_show_session (RwWindow *self, RwSession *session);
void rw_window_show_mod (RwWindow *self, RwMod *mod);
/* Shows @next, or closes the window for NULL, once the user has decided about unsaved edits. */
void rw_window_leave (RwWindow *self, RwMod *next);

/* rw-window-open.c */
void rw_window_add_open_actions (RwWindow *self);
