/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-document.h"
#include "model/rw-finding.h"

/* The character sets of a mod's files. A file that has no byte-order mark and is not UTF-8 is read
 * in the set that the user or its game states. Without one it is read as UTF-8 with raw bytes. */

/* (nullable): the set that the user has stated for the file at @path, in the mod's settings or else
 * in #RwModOptions. For a NULL @path, only the latter. */
const RwEncoding *rw_mod_get_stated_encoding (RwMod *self, const char *path);
/* Fails with RW_ERROR_UNDECODED if @text, which comes from the mod, has a byte that was not read.
 */
gboolean rw_mod_check_decoded (RwMod *self, const char *text, GError **error);

/* Reads @document's bytes in @encoding, and remembers that in the settings. No byte changes. */
gboolean rw_edit_state_encoding (RwEdit *self, RwDocument *document, const RwEncoding *encoding,
                                 GError **error);
/* Converts @document's text to @encoding. Refuses if some of its bytes were not read. */
gboolean rw_edit_set_encoding (RwEdit *self, RwDocument *document, const RwEncoding *encoding,
                               GError **error);

/* Gives a finding a repair that fails with RW_ERROR_UNDECODED, since only the user can state the
 * character set of its file. */
void rw_finding_set_encoding_fix (RwFinding *self);
