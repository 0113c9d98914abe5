/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The file chooser and the file manager. Later versions of GTK replace these calls, so they are
 * made nowhere else. */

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
/* The same, but @chosen gets @data, which is freed with @destroy once the chooser has closed. */
void rw_choose_path_full (gpointer owner, RwChooseMode mode, const char *title, const char *name,
                          RwChosenFunc chosen, gpointer data, GDestroyNotify destroy);
/* Whether GTK's settings schemas are installed. Without them, its choosers abort the program. */
gboolean rw_gtk_has_settings (void);
/* Opens the file manager. */
void rw_show_folder (gpointer parent, const char *path);
