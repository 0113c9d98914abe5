/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rules/rw-unciv-parser.h"
#include "model/rw-edit.h"

/* The writing half of #RwGame. */
gboolean rw_unciv_write_value (RwEdit *edit, RwEntity *entity, const RwField *field,
                               const RwValue *value, GError **error);
gboolean rw_unciv_write_record (RwEdit *edit, const RwKind *kind, const RwValue *record,
                                RwEntity *parent, RwEntity *after, GError **error);
gboolean rw_unciv_remove_record (RwEdit *edit, RwEntity *entity, GError **error);
gboolean rw_unciv_move_record (RwEdit *edit, RwEntity *entity, guint index, GError **error);

/* Moves a tech, with its comments, to the end of another of the mod's own columns. */
gboolean rw_unciv_move_to_column (RwEdit *edit, RwEntity *tech, RwEntity *column, GError **error);

/* Repairs of the member or item at a finding's offset. */
gboolean rw_unciv_fix_remove (RwEdit *edit, RwFinding *finding, const char *argument,
                              GError **error);
gboolean rw_unciv_fix_remove_earlier (RwEdit *edit, RwFinding *finding, const char *argument,
                                      GError **error);
gboolean rw_unciv_fix_join (RwEdit *edit, RwFinding *finding, const char *argument, GError **error);
/* Adds @argument at the end of the finding's file. */
gboolean rw_unciv_fix_append (RwEdit *edit, RwFinding *finding, const char *argument,
                              GError **error);

/* (nullable): the node below @root, or @root itself, whose name or value starts at @offset. */
const RwUncivNode *rw_unciv_node_find_at (const RwUncivNode *root, gsize offset);
/* (nullable): the node of @entity, for which @parser is set up and reads no more of the file than
 * it must. @root must outlive the result. */
const RwUncivNode *rw_unciv_parse_entity (RwUncivParser *parser, RwUncivNode *root,
                                          RwEntity *entity);
/* Where the record of @entity starts in its document. */
gsize rw_unciv_get_record_start (RwEntity *entity);
/* Sets the error for text that a syntax fault keeps from being edited, and returns FALSE. */
gboolean rw_unciv_refuse_damaged (RwDocument *document, GError **error);
