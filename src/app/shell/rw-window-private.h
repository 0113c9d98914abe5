/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-journal.h"
#include "app/shell/rw-watcher.h"
#include "app/shell/rw-window.h"

struct _RwWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  AdwBin *toasts;
  AdwBin *content;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkWidget *save_button;
  GtkWidget *preview_button;
  GMenu *recent_section;

  RwWorkspace *workspace;
  RwJournal *journal;
  RwWatcher *watcher;
  GCancellable *loading;
  /* What follows once the unsaved edits are dealt with: showing this mod, or else closing. */
  RwMod *next_mod;
  gboolean leaving;
  gboolean may_close;
};

/* (nullable) */
RwMod *rw_window_get_mod (RwWindow *self);
void rw_window_show_mod (RwWindow *self, RwMod *mod);

/* rw-window-open.c */
void rw_window_add_open_actions (RwWindow *self);

/* rw-window-save.c */
void rw_window_add_save_actions (RwWindow *self);
/* Asks for a folder in which to save the packed mod that is shown. */
void rw_window_offer_to_unpack (RwWindow *self);
/* Shows @next, or closes the window for NULL, once the user has decided about unsaved edits. */
void rw_window_leave (RwWindow *self, RwMod *next);
