/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"
#include <adwaita.h>

/* Toolkit calls that later versions replace stand here, and nowhere else. */

typedef enum
{
  RW_CHOOSE_FILE,
  RW_CHOOSE_FOLDER,
  RW_CHOOSE_SAVE,
} RwChooseMode;

/* It is not called if the user cancels, or if @owner has gone. */
typedef void (*RwChosenFunc) (gpointer owner, const char *path);

/* Asks for a path, over the window of the widget @owner. @name (nullable) is offered for saving. */
void rw_choose_path (gpointer owner, RwChooseMode mode, const char *title, const char *name,
                     RwChosenFunc chosen);
/* Whether GTK's settings schemas are installed. Without them, its choosers abort the program. */
gboolean rw_gtk_has_settings (void);
/* Whether a question is open. */
gboolean rw_is_asking (void);
/* Shows an error in a dialog. */
void rw_show_error (GtkWidget *parent, const char *heading, const GError *error);

/* A dialog, yet to be presented, with the responses "cancel" and, if @accept is given, "accept".
 * Without the widget @parent, present it with rw_workspace_present(). */
AdwMessageDialog *rw_question_new (gpointer parent, const char *heading, const char *body,
                                   const char *accept, AdwResponseAppearance appearance);
/* Shows @lines, which are strings, in a GtkBox that becomes the dialog's extra child. */
void rw_question_add_lines (AdwMessageDialog *dialog, GPtrArray *lines);

/* A row in which a folder, which need not exist yet, is typed or chosen. */
GtkWidget *rw_folder_row_new (const char *path);
/* (transfer full) (nullable) */
char *rw_folder_row_dup_path (GtkWidget *row);
/* (transfer full): a path for a folder @name, next to @beside or else among the user's documents.
 */
char *rw_suggest_folder (const char *beside, const char *name);
/* Opens the file manager. */
void rw_show_folder (gpointer parent, const char *path);
