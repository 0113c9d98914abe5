/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/rules/rw-ctp2-syntax.h"
#include "games/ctp2/rules/rw-ctp2-values.h"

/* Reading a TileEdit script as entities, and changing it in place. */

void rw_ctp2_read (RwReader *reader);

gboolean rw_ctp2_write_value (RwEdit *edit, RwEntity *entity, const RwField *field,
                              const RwValue *value, GError **error);
gboolean rw_ctp2_write_record (RwEdit *edit, const RwKind *kind, const RwValue *record,
                               RwEntity *parent, RwEntity *after, GError **error);
gboolean rw_ctp2_remove_record (RwEdit *edit, RwEntity *entity, GError **error);
gboolean rw_ctp2_move_record (RwEdit *edit, RwEntity *entity, guint index, GError **error);

/* Values as script text, for the writer and for unpacking. */

/* Whether @field lives in a comment line, rather than among the tokens. */
gboolean rw_ctp2_is_note (const RwField *field);
/* Appends a value that is one token. */
void rw_ctp2_format_token (GString *out, const RwField *field, const RwValue *value);
void rw_ctp2_format_note (GString *out, const RwField *field, const RwValue *value,
                          const char *newline);
/* Append one step of a variation, as three numbers or packed into one. */
void rw_ctp2_format_step (GString *out, const RwValue *step);
void rw_ctp2_format_packed_step (GString *out, const RwValue *step);
/* Appends the whole lines of an entry. @script (nullable) has the key colours in force. */
void rw_ctp2_format_record (GString *out, const RwKind *kind, const RwValue *record,
                            const RwValue *script, const char *newline);
/* (transfer full): what to write for a field that a record lacks, to reach a later one. */
RwValue *rw_ctp2_new_placeholder (const RwField *field, const RwValue *script);
