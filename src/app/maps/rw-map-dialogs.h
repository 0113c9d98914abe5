/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/dialogs/rw-question-dialog.h"
#include "app/inspector/rw-form.h"
#include "map/rw-map-support.h"

/* Small questions that the map views share. Their texts are never read as markup. */

typedef void (*RwAcceptFunc) (gpointer data);

/* A dialog, yet to be presented, with Cancel and the button @accept. It closes with @parent. @body
 * may be NULL. @accepted gets @data, which the dialog takes and frees with @destroy (nullable). */
RwQuestionDialog *rw_map_dialog_ask (gpointer parent, const char *heading, const char *body,
                                     const char *accept, RwAcceptFunc accepted, gpointer data,
                                     GDestroyNotify destroy);
/* Asks whether the @paths, which end in NULL, may be overwritten. */
void rw_map_dialog_ask_to_replace (gpointer parent, const char *const *paths, RwAcceptFunc accepted,
                                   gpointer data, GDestroyNotify destroy);
/* Asks for the consent that would lift @error, which must be an %RW_CONSENT_ERROR. */
void rw_map_dialog_ask_consent (gpointer parent, const GError *error, RwAcceptFunc accepted,
                                gpointer data, GDestroyNotify destroy);
/* Shows @notes (element-type RwNote), with a button to close. */
void rw_map_dialog_tell (gpointer parent, const char *heading, const char *body, GPtrArray *notes);

/* (nullable): a form for the options of @format, if it has any. */
RwForm *rw_map_dialog_form_new (RwSession *session, const RwMapFormat *format);
void rw_map_dialog_add_notes (RwQuestionDialog *dialog, GPtrArray *notes);
/* Adds @widget so that it scrolls if it is tall. */
void rw_map_dialog_add_scrolled (RwQuestionDialog *dialog, GtkWidget *widget);
void rw_map_dialog_add_row (RwQuestionDialog *dialog, const char *label, GtkWidget *control);
GtkSpinButton *rw_map_dialog_add_number (RwQuestionDialog *dialog, const char *label, int value,
                                         double min, double max);
/* With @required, the dialog cannot be accepted while the entry is blank. */
GtkEditable *rw_map_dialog_add_entry (RwQuestionDialog *dialog, const char *label, const char *text,
                                      gboolean required);
/* (transfer full): an entry's text without the spaces around it. */
char *rw_entry_dup_trimmed (GtkEditable *entry);

/* The value, with what is still being typed. */
int rw_spin_button_read (GtkSpinButton *spin);
