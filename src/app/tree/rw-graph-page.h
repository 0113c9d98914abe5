/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"

/* The tech tree, and the mod's other chains. */
#define RW_TYPE_GRAPH_PAGE (rw_graph_page_get_type ())
G_DECLARE_FINAL_TYPE (RwGraphPage, rw_graph_page, RW, GRAPH_PAGE, RwPage)

gboolean rw_graph_page_suits (RwMod *mod);
