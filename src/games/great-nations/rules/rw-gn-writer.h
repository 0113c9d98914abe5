/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-edit.h"

/* For #RwGameSyntax. */
gboolean rw_gn_write_value (RwEdit *edit, RwEntity *entity, const RwField *field,
                            const RwValue *value, GError **error);
gboolean rw_gn_write_record (RwEdit *edit, const RwKind *kind, const RwValue *record,
                             RwEntity *parent, RwEntity *after, GError **error);
gboolean rw_gn_remove_record (RwEdit *edit, RwEntity *entity, GError **error);
gboolean rw_gn_move_record (RwEdit *edit, RwEntity *entity, guint index, GError **error);
