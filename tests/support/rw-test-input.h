/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Real pointer and key events for this program's own windows. They go through the X server, so GTK
 * treats them as a user's: with crossings, grabs and shortcuts. Each function returns once its
 * events have been handled, which may be before the next frame. Places are pixels of the screen.
 * A file chooser, which can delete files, gets no keys and no clicks. */

/* Call it before GTK starts. It refuses any display but that of build-aux/headless. */
void rw_input_init (void);

/* Runs the main loop for a time, and then until nothing more is due. */
void rw_input_wait (guint milliseconds);
/* Runs the main loop until it has had nothing to do for half a second. Returns FALSE if that does
 * not come about within a minute. */
gboolean rw_input_wait_for_rest (void);

/* (nullable): the newest window that shows, which is the one that gets the keys. */
GtkWindow *rw_input_get_window (void);
/* The part of the screen that @widget takes. Fails if it is not laid out. */
gboolean rw_input_locate (GtkWidget *widget, GdkRectangle *area);

void rw_input_move (int x, int y);
/* Buttons 4 to 7 are the wheel. */
void rw_input_button (guint button, gboolean down);
/* Sends a click, a tremor and a second press together, as a busy window would get a double click.
 */
void rw_input_click_and_hold (void);
/* Sends a key such as "Escape" and a tremor of the pointer together. */
void rw_input_press_and_slip (const char *name);
/* Presses or releases a key such as "Shift_L". */
void rw_input_key (const char *name, gboolean down);
/* Presses keys such as "<Control>z" @count times, at the pace of a key that is held. */
void rw_input_press (const char *accelerator, guint count);
/* @text may hold ASCII, and the letters of RW_INPUT_LETTERS. */
void rw_input_type (const char *text);
#define RW_INPUT_LETTERS "éßΩЖ中"

/* Moves to the middle of @widget in one step. */
void rw_input_point_at (gpointer widget);
/* The same, followed by a click that is long enough for the window to redraw during it. */
void rw_input_click (gpointer widget);
