/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <gtk/gtk.h>

/**
 * RwDocumentView:
 *
 * The text of a file, or of one entity in it, with its problems marked. It follows the mod, and
 * hands it the user's typing after a pause.
 */
#define RW_TYPE_DOCUMENT_VIEW (rw_document_view_get_type ())
G_DECLARE_FINAL_TYPE (RwDocumentView, rw_document_view, RW, DOCUMENT_VIEW, GtkBox)

/* With @for_entities, it is fitted to a narrow pane. */
RwDocumentView *rw_document_view_new (RwSession *session, gboolean for_entities);
/* Shows all of @document, or the lines of @entity (nullable) in it. It refuses while it holds
 * typing that the mod cannot take. */
gboolean rw_document_view_show (RwDocumentView *self, RwDocument *document, RwEntity *entity);
/* (nullable) */
RwDocument *rw_document_view_get_document (RwDocumentView *self);
/* Puts the cursor at a byte of the whole document, and scrolls there. */
void rw_document_view_reveal (RwDocumentView *self, gsize offset);
GtkTextView *rw_document_view_get_text_view (RwDocumentView *self);
