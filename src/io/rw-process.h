/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What a program asks of the operating system for itself. A port replaces rw-process.c. */

/* Takes on the user's language, and lets a write past the limit on file sizes fail rather than kill
 * the program. A program calls this first. */
void rw_process_init (void);

/* Says that @memory is large and is used all over, so that large pages would suit it. */
void rw_process_ask_for_huge_pages (gpointer memory, gsize size);
