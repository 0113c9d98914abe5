/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwDialog:
 *
 * The parent class of our message dialogs. Its title is its heading, and Escape gives the response
 * "cancel".
 */
#define RW_TYPE_DIALOG (rw_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (RwDialog, rw_dialog, RW, DIALOG, AdwMessageDialog)

struct _RwDialogClass
{
  AdwMessageDialogClass parent_class;
};

/* Presents any dialog over the window of the widget @parent. */
void rw_present_dialog (gpointer dialog, gpointer parent);
/* The same over the window that shows @session. If none does any more, it destroys the dialog. */
void rw_present_dialog_for_session (gpointer dialog, RwSession *session);
/* Whether a message dialog is open. */
gboolean rw_is_asking (void);
