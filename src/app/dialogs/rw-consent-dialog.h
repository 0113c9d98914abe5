/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-workspace.h"
#include "io/rw-output.h"
#include <adwaita.h>

/* The questions that stand for --force and --follow-links. */

/* (nullable): a question, yet to be presented, for the consent that would lift @error (nullable).
 * Its responses are "cancel" and "accept". @parent is as for rw_question_new(). */
AdwMessageDialog *rw_consent_dialog_new (gpointer parent, const GError *error);

/* Writes the one file @path, which the file chooser has asked about already, and then shows the
 * toast @done (nullable: that it was saved), or a dialog with the heading @failed. */
void rw_save_chosen_file (RwWorkspace *workspace, RwOutputKind kind, const char *path,
                          GBytes *bytes, const char *done, const char *failed);
