/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/table/rw-table-changes.h"

/* (transfer full): a header and @rows. @columns (nullable) holds #RwColumn; without it, the name
 * and every field are written. */
char *rw_table_write (const RwTable *table, GPtrArray *rows, GPtrArray *columns, char separator);

/* (transfer full): the bytes of a file to import, which may be a pipe. A workbook is refused. */
GBytes *rw_table_read_file (const char *path, GError **error);
/* (transfer full): what a file with a header would change. Its separator is found out, and @stated
 * (nullable) is its character set if it is not Unicode. Bad cells are problems of the result; the
 * error is for a file that is no such table. */
RwTableChanges *rw_table_import (const RwTable *table, GBytes *bytes, const RwEncoding *stated,
                                 GError **error);
/* (transfer full): what pasting cells from a spreadsheet would change. Under a header they find
 * their rows by name. Otherwise they fill @rows and @columns from the first, and a single line
 * fills the first @n_selected rows. */
RwTableChanges *rw_table_paste (const RwTable *table, const char *text, GPtrArray *rows,
                                guint n_selected, GPtrArray *columns, GError **error);
