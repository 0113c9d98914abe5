/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-edit.h"

/* The writing half of #RwGameSyntax. */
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
