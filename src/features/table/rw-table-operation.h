/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/table/rw-table-changes.h"

/* (transfer full): what @operation does to @column in each of @rows. For numbers it may be `*1.2`,
 * `/2`, `+5`, `-5` or `+20%`, and for lists `+Item` or `-Item`. Anything else is the new value, and
 * so is what follows `=` in those two sorts of column. Arithmetic starts from the values that the
 * game uses, and rounds to a multiple of @step unless that is 0. */
RwTableChanges *rw_table_operate (GPtrArray *rows, const RwColumn *column, const char *operation,
                                  double step);
