/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-encoding.h"
#include <glib-object.h>

/**
 * RwDocument:
 *
 * One file of a mod while it is open. A text holds valid UTF-8 with the file's own line ends; a
 * document with RW_ENCODING_BINARY, such as a map, holds the file's bytes. Only an #RwEdit changes
 * it. It emits "changed" after each change.
 */
#define RW_TYPE_DOCUMENT (rw_document_get_type ())
G_DECLARE_FINAL_TYPE (RwDocument, rw_document, RW, DOCUMENT, GObject)

/* The path within the mod, with forward slashes, spelt as it is on disk. */
const char *rw_document_get_path (RwDocument *self);
/* NUL-terminated, and valid until the next change. */
const char *rw_document_get_text (RwDocument *self);
gsize rw_document_get_length (RwDocument *self);
const RwEncoding *rw_document_get_encoding (RwDocument *self);
/* (nullable): the first byte of the text that could not be read in that encoding. */
const char *rw_document_find_raw_byte (RwDocument *self);
/* FALSE for a file that an edit has yet to create, or has deleted. */
gboolean rw_document_exists (RwDocument *self);
/* Whether saving would change the file. */
gboolean rw_document_is_modified (RwDocument *self);
/* The line end that new lines should take: the file's first, or "\n". */
const char *rw_document_get_newline (RwDocument *self);
/* Lines and columns count from 1, columns in characters. LF, CRLF and a lone CR each end a line. */
void rw_document_locate (RwDocument *self, gsize offset, guint *line, guint *column);
/* (transfer full): the bytes that saving would write. */
GBytes *rw_document_encode (RwDocument *self, GError **error);
