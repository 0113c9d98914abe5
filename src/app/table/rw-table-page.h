/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"

/* Any kind as an editable grid. The detail that it reveals is a kind's id. */
#define RW_TYPE_TABLE_PAGE (rw_table_page_get_type ())
G_DECLARE_FINAL_TYPE (RwTablePage, rw_table_page, RW, TABLE_PAGE, RwPage)
