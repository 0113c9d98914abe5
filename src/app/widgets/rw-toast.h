/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Shows a message in @place, instead of the one before. @text is never read as markup. With
 * @changes (nullable), lines that say what else an edit has changed, the toast gets a button that
 * lists them. */
void rw_toast_show (AdwBin *place, const char *text, GPtrArray *changes);

/* The same with a button that opens @folder. */
void rw_toast_show_folder (AdwBin *place, const char *text, const char *folder);
