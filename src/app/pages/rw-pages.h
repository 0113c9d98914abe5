/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"

GType rw_calculator_page_get_type (void);
GType rw_files_page_get_type (void);
GType rw_overview_page_get_type (void);
GType rw_settings_page_get_type (void);

/* (transfer container) (element-type RwPageInfo): the pages that suit @mod, in the sidebar's order.
 */
GPtrArray *rw_pages_list (RwMod *mod);
