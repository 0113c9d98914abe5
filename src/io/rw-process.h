/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What a program asks of the operating system for itself. */

/* Takes on the user's language, and lets a write past the limit on file sizes fail rather than kill
 * the program. A program calls this first. */
void rw_process_init (void);
