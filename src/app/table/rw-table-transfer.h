/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/table/rw-table-grid.h"
#include "features/table/rw-table-changes.h"

/* Cells to and from a spreadsheet. Copying takes the selected rows, or else all that are shown. */
void rw_table_copy (RwTableGrid *grid);
void rw_table_paste_clipboard (RwTableGrid *grid);
void rw_table_choose_export (RwTableGrid *grid);
void rw_table_choose_import (RwTableGrid *grid);
