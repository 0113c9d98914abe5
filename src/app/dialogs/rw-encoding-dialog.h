/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwEncodingDialog:
 *
 * Asks which character set a file is in, and shows its text in each. It emits "chosen" with the
 * #RwEncoding, and then closes.
 */
#define RW_TYPE_ENCODING_DIALOG (rw_encoding_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RwEncodingDialog, rw_encoding_dialog, RW, ENCODING_DIALOG, AdwWindow)

/* For the file at @path, which holds @bytes. @current (nullable) is selected at first. */
RwEncodingDialog *rw_encoding_dialog_new (const char *path, GBytes *bytes,
                                          const RwEncoding *current);
GBytes *rw_encoding_dialog_get_bytes (RwEncodingDialog *self);

/* Presents the dialog for one of a mod's files, and has the mod remember the answer. */
void rw_ask_for_encoding (RwSession *session, RwDocument *document);
