/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"

/**
 * RwSidebar:
 *
 * The name of the mod, and its kinds, maps and pages in their sections. It emits "activated" when
 * the user wants to go into the one that is selected.
 */
#define RW_TYPE_SIDEBAR (rw_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (RwSidebar, rw_sidebar, RW, SIDEBAR, GtkBox)

/* @pages holds #RwPageInfo. */
RwSidebar *rw_sidebar_new (RwSession *session, GPtrArray *pages);
/* Marks the kind or page @id, without going there. */
void rw_sidebar_select (RwSidebar *self, const char *id);
/* Goes to the next row, or to the previous for -1. */
void rw_sidebar_step (RwSidebar *self, int by);
