/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-window.h"

/* Lets the user choose among the examples of @game, or for NULL of all games, and opens one in
 * @window. */
void rw_new_dialog_open (RwWindow *window, const RwGame *game);
