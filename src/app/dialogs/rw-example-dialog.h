/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-window.h"

/* Asks for the parameters of @example, and then opens it in @window. */
void rw_example_dialog_open (RwWindow *window, const RwGame *game, const RwExample *example);
