/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/* An action is one thing that a user does, written as a line of steps with semicolons between:
 *
 *   move X Y            the pointer jumps
 *   down N, up N        a button, or a key such as Shift_L
 *   scroll N COUNT      the wheel, as button 4 to 7
 *   key KEYS COUNT      as in "key <Control>z 1"; a count above 1 is a key that is held
 *   type TEXT           with the escapes of a URI
 *   wait MILLISECONDS
 *   resize WIDTH HEIGHT
 *   choose [PATH]       answers a file chooser, from the home folder, or cancels it
 */
void perform_action (const char *action);

/* (transfer full): an action that suits what the screen shows. It looks only at where widgets are,
 * so it works on any layout. @mod gives it names to type and files to choose. */
char *invent_action (GRand *rand, RwMod *mod);
