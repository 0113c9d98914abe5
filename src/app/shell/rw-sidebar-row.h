/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-finding.h"
#include <gtk/gtk.h>

/**
 * RwSidebarRow:
 *
 * A kind, a page or a map in the sidebar.
 */
#define RW_TYPE_SIDEBAR_ROW (rw_sidebar_row_get_type ())
G_DECLARE_FINAL_TYPE (RwSidebarRow, rw_sidebar_row, RW, SIDEBAR_ROW, GtkListBoxRow)

/* @id is what rw_session_show_page() takes, and @section is the heading above it. Both must outlive
 * it, and may be NULL. */
RwSidebarRow *rw_sidebar_row_new (const char *id, const char *section);
const char *rw_sidebar_row_get_id (RwSidebarRow *self);
const char *rw_sidebar_row_get_section (RwSidebarRow *self);
/* (nullable): what its page is to reveal. */
const char *rw_sidebar_row_get_detail (RwSidebarRow *self);
void rw_sidebar_row_set_detail (RwSidebarRow *self, const char *detail);

void rw_sidebar_row_set_title (RwSidebarRow *self, const char *title);
void rw_sidebar_row_set_icon_name (RwSidebarRow *self, const char *icon_name);
/* A count other than 0 takes the place of the icon. */
void rw_sidebar_row_set_count (RwSidebarRow *self, guint count);
/* Marks it with the icon of @severity, unless @problem is NULL. */
void rw_sidebar_row_set_problem (RwSidebarRow *self, const char *problem, RwSeverity severity);
