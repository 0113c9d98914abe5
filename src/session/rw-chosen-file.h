/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-output.h"
#include "session/rw-session.h"

/* Writes the one file @path, which the file chooser has asked about already, and then shows the
 * toast @done (nullable: that it was saved), or a dialog with the heading @failed. */
void rw_save_chosen_file (RwSession *session, RwOutputKind kind, const char *path, GBytes *bytes,
                          const char *done, const char *failed);
