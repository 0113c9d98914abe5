/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Text in cells, as spreadsheets save and copy it. */

/* (transfer full) (element-type GStrv): the rows of @text, empty ones included, so that positions
 * are those that a spreadsheet shows. Spaces around a cell count only within quotes. Fails if a
 * quote is never closed. */
GPtrArray *rw_csv_parse (const char *text, char separator, GError **error);
/* Appends one cell, in quotes if it needs them. */
void rw_csv_append_cell (GString *out, const char *cell);

/* (transfer full): @text, behind an apostrophe if a spreadsheet would run it as a formula. */
char *rw_csv_guard (const char *text);
/* Undoes rw_csv_guard(). The result points into @cell. */
const char *rw_csv_unguard (const char *cell);

/* (transfer full) (nullable): @cell with its number in the plain spelling: a decimal point, and
 * neither groups of digits nor a fraction of zeros. Other text comes back as it is. Where the
 * number has to be @whole, “1,000” has two readings, and fails. */
char *rw_csv_read_number (const char *cell, gboolean whole, GError **error);
/* "true" or "false" for a spreadsheet's word in another language, such as “WAHR”; otherwise @cell.
 */
const char *rw_csv_read_boolean (const char *cell);

/* Fails if the number in @cell has two readings in a file with that @separator, or looks like what
 * a spreadsheet makes of @exported when it misreads that. */
gboolean rw_csv_check_number (const char *cell, const char *exported, char separator,
                              GError **error);
/* Fails if @cell is the text @exported respelt as a number, as 1.10 becomes 1.1. */
gboolean rw_csv_check_text (const char *cell, const char *exported, GError **error);
