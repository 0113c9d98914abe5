/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "image/rw-image.h"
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
/* Shows an error in a dialog. */
void rw_show_error (GtkWidget *parent, const char *heading, const GError *error);
