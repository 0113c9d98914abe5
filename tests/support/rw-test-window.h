/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-window.h"
#include "rw-test-input.h"

/* What the tests share that run the real window in their own process. */

/* Starts the application with animations on, and makes every warning fatal. */
void rw_test_start_application (void);
/* (transfer none): a new window that fills the screen, and shows @mod. */
RwWindow *rw_test_show_mod (RwMod *mod);

/* (transfer none): the same for a copy on disk of a game's example (nullable). */
RwWindow *rw_test_show_example (const char *game, const char *example);
/* Waits until @window has been laid out and drawn. */
void rw_test_draw (gpointer window);
/* Shows "KIND/NAME", a kind or a page. */
void rw_test_go (RwWindow *window, const char *place);

/* (nullable): the first widget in @top that shows, is of @type, and has the accessible @name. Any
 * name will do for NULL. */
gpointer rw_test_find_widget (gpointer top, GType type, const char *name);
/* The same, but waits for it. */
gpointer rw_test_wait_for_widget (gpointer top, GType type, const char *name);
/* Fails if a widget that shows in @top reaches below its box, and so overlaps what follows. */
void rw_test_assert_laid_out (gpointer top);
/* Replaces the text of the entry @name by typing, and leaves the focus there. */
void rw_test_type_into (RwWindow *window, const char *name, const char *text);
/* Waits for the dialog with this title. */
GtkWindow *rw_test_wait_for_dialog (const char *title);
/* Waits for that dialog, and gives it the response @id. */
void rw_test_respond (const char *title, const char *id);

/* How long a test waits for anything: a minute, or as many seconds as $RW_PATIENCE says. */
GTimeSpan rw_test_get_patience (void);

/* Runs the main loop until @condition holds, and fails if that takes longer. */
#define rw_test_wait_until(condition)                                                              \
  for (gint64 deadline_ = g_get_monotonic_time () + rw_test_get_patience (); !(condition);         \
       rw_input_wait (10))                                                                         \
    if (g_get_monotonic_time () > deadline_)                                                       \
  g_error ("%s: gave up waiting until %s", G_STRLOC, #condition)
