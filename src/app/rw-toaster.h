/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/**
 * RwToaster:
 *
 * Shows messages in a toast overlay. Only the latest matters, so it takes the place of the one
 * before.
 */
#define RW_TYPE_TOASTER (rw_toaster_get_type ())
G_DECLARE_FINAL_TYPE (RwToaster, rw_toaster, RW, TOASTER, GObject)

/* @overlay must outlive it. */
RwToaster *rw_toaster_new (AdwToastOverlay *overlay);
/* @text is never read as markup. With @changes (nullable), lines that say what else an edit has
 * changed, the toast gets a button that lists them. */
void rw_toaster_show (RwToaster *self, const char *text, GPtrArray *changes);
