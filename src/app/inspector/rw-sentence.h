/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Makes the widget in which the text is typed. It is or holds a #GtkTextView. */
typedef GtkWidget *(*RwCreateInputFunc) (gpointer owner);

/**
 * RwSentence:
 *
 * A text that wraps. It is a label, which may have links, until it is clicked or gets the focus;
 * only then is there a text view, which costs many times as much. It emits "edit" when that has to
 * be filled.
 */
#define RW_TYPE_SENTENCE (rw_sentence_get_type ())
G_DECLARE_FINAL_TYPE (RwSentence, rw_sentence, RW, SENTENCE, GtkWidget)

RwSentence *rw_sentence_new (RwCreateInputFunc create, gpointer owner);
GtkLabel *rw_sentence_get_label (RwSentence *self);
/* (nullable): what @create has made, while it shows. */
gpointer rw_sentence_get_input (RwSentence *self);
