/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/databases/rw-ctp2-db.h"
#include "syntax/rw-fault.h"
#include "syntax/rw-grammar.h"

/* The faults that only this game's files can have. */
#define RW_CTP2_FAULT_KEYWORD_NAME (RW_FAULT_GAME + 0)
#define RW_CTP2_FAULT_BAD_NAME (RW_FAULT_GAME + 1)
#define RW_CTP2_FAULT_NO_TEXT (RW_FAULT_GAME + 2)
#define RW_CTP2_FAULT_NO_ID (RW_FAULT_GAME + 3)
#define RW_CTP2_FAULT_SLASHES (RW_FAULT_GAME + 4)
#define RW_CTP2_FAULT_LOST_END (RW_FAULT_GAME + 5)
#define RW_CTP2_FAULT_DOUBLED_END (RW_FAULT_GAME + 6)

/* That of the databases, which also gives the other two for their kinds. */
extern const RwDialect rw_ctp2_db_dialect;
extern const RwDialect rw_ctp2_string_dialect;
extern const RwDialect rw_ctp2_library_dialect;

/* Whether the game wants the value of @field between quotes. */
gboolean rw_ctp2_db_is_quoted (const RwField *field);
/* (transfer full): the files that the string list @text imports. Sets @stands_alone (optional) if
 * it keeps the game from filling in the strings that a scenario lacks. */
GStrv rw_ctp2_db_list_imports (const char *text, gboolean *stands_alone);

/* For #RwGameSyntax and #RwGameEditing. */

void rw_ctp2_db_read (RwReader *reader);
gboolean rw_ctp2_db_write_record (RwEdit *edit, const RwKind *kind, const RwValue *record,
                                  GError **error);
gboolean rw_ctp2_db_remove_record (RwEdit *edit, RwEntity *entity, GError **error);
gboolean rw_ctp2_db_move_record (RwEdit *edit, RwEntity *entity, guint index, GError **error);
void rw_ctp2_db_prepare_record (RwMod *mod, const RwKind *kind, RwValue *record, RwEntity *parent);
char *rw_ctp2_db_dup_identifier (const RwKind *kind, const char *wish);
