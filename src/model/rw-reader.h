/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-document.h"
#include "model/rw-finding.h"
#include "model/rw-value.h"

/**
 * RwReader:
 *
 * What #RwGameSyntax.read is handed: a document to parse, and a place for its records and syntax
 * findings. All offsets are bytes from the start of the document.
 *
 * A reader that calls rw_reader_checkpoint() between records is run again on only the part that an
 * edit touched. One that never does is run again on the whole document.
 */

RwDocument *rw_reader_get_document (RwReader *self);
/* (nullable): the character set that the user has stated, for the texts within a binary file. */
const RwEncoding *rw_reader_get_stated_encoding (RwReader *self);
/* Its entities and bases may not be complete yet. */
RwMod *rw_reader_get_mod (RwReader *self);
const RwGame *rw_reader_get_game (RwReader *self);
const RwSchema *rw_reader_get_schema (RwReader *self);
/* Whether to read on where there are more faults than a person would look at. */
gboolean rw_reader_wants_all_findings (RwReader *self);
/* Where to start: 0, or an earlier checkpoint, whose @state (nullable) it then gives back. */
gsize rw_reader_get_start (RwReader *self, guint *state);

/* Says that reading could start afresh at @offset, knowing only @state. What stands between two
 * checkpoints may depend on the text up to the next one after them, but on no earlier text.
 * Returns TRUE when the rest is known already, and the reader must return at once. */
gboolean rw_reader_checkpoint (RwReader *self, gsize offset, guint state);

/* Adds an entity, taking @record, whose span is that of the whole record. @parent is a record that
 * was added since the last checkpoint, or NULL. Add them in the order of the file. */
void rw_reader_add (RwReader *self, const RwKind *kind, RwValue *record, const RwValue *parent);
/* Gives the entity that was added last something for the game's writer, such as its parse tree. */
void rw_reader_attach (RwReader *self, gpointer syntax, GDestroyNotify destroy);

/* (transfer none): reports a fault in the text. @record (nullable) is the record that it belongs
 * to, which must be added before the next checkpoint, and @path (nullable) the value in that. */
RwFinding *rw_reader_report (RwReader *self, RwSeverity severity, const char *code, gsize offset,
                             const RwValue *record, const char *path, const char *format, ...)
    G_GNUC_PRINTF (7, 8);
