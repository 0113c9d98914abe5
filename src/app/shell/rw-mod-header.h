/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwModHeader:
 *
 * The header bar above a mod's pages. Its buttons use the actions of the window and of #RwModView.
 */
#define RW_TYPE_MOD_HEADER (rw_mod_header_get_type ())
G_DECLARE_FINAL_TYPE (RwModHeader, rw_mod_header, RW, MOD_HEADER, AdwBin)

RwModHeader *rw_mod_header_new (RwSession *session);
/* Shows the @title of a page or, for NULL, the views of a kind. */
void rw_mod_header_show_place (RwModHeader *self, const char *title, gboolean has_tree);
/* In a @narrow window it leaves out buttons that a menu or a key can stand in for. */
void rw_mod_header_fit (RwModHeader *self, gboolean narrow, gboolean beside_sidebar);
