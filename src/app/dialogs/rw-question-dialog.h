/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/dialogs/rw-dialog.h"

/**
 * RwQuestionDialog:
 *
 * Shows an #RwQuestion and answers it with the user's response. It closes if anything else answers
 * the question first.
 */
#define RW_TYPE_QUESTION_DIALOG (rw_question_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RwQuestionDialog, rw_question_dialog, RW, QUESTION_DIALOG, RwDialog)

RwQuestionDialog *rw_question_dialog_new (RwQuestion *question);
/* Adds @widget below the text. */
void rw_question_dialog_add (RwQuestionDialog *self, GtkWidget *widget);

/* Takes @question, and presents it over the window of the widget @parent. */
void rw_ask (gpointer parent, RwQuestion *question);
void rw_show_error (gpointer parent, const char *heading, const GError *error);
