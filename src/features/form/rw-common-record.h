/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/table/rw-table-changes.h"

/* One form for many entities of a kind. It shows what they all have, and changes them all. */

/* (transfer full): a record of what is the same in all @entities: equal values, and of a list, map
 * or record, the parts that each of them has. */
RwValue *rw_common_record_new (GPtrArray *entities);
/* Whether any of @entities has more in @field than the @common record does. */
gboolean rw_common_record_is_mixed (const RwValue *common, GPtrArray *entities,
                                    const RwField *field);
/* (transfer full): what follows for @entities if their common value in @column goes from @before to
 * @after, either of which may be NULL. Each keeps the parts that only it has. */
RwTableChanges *rw_common_record_change (GPtrArray *entities, const RwColumn *column,
                                         const RwValue *before, const RwValue *after);
