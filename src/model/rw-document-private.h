/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-document.h"

/* @bytes is what the file holds, or NULL if there is none. */
RwDocument *rw_document_new (const char *path, GBytes *bytes, const RwEncoding *encoding);
/* A document with the same contents, for another thread. */
RwDocument *rw_document_copy (RwDocument *self);

/* Replaces @length bytes at @offset. Call rw_document_emit_changed() once the model has followed.
 */
void rw_document_splice (RwDocument *self, gsize offset, gsize length, const char *text,
                         gsize text_length);
void rw_document_set_state (RwDocument *self, gboolean exists, const RwEncoding *encoding);
void rw_document_emit_changed (RwDocument *self);
/* A number that grows with every change. */
guint64 rw_document_get_serial (RwDocument *self);

/* (nullable): what the file held when it was last read or written. */
GBytes *rw_document_get_saved (RwDocument *self);
void rw_document_set_saved (RwDocument *self, GBytes *bytes);
