/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Text in cells, as spreadsheets save and copy it. */

/* (transfer full): the text of a file, in any encoding that a spreadsheet saves. */
GString *rw_csv_decode (GBytes *bytes);
/* (transfer full) (element-type GStrv): the rows of @text, empty ones included, so that positions
 * are those that a spreadsheet shows. Fails if a quote is never closed. */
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
