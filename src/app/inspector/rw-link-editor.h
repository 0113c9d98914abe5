/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwLinkEditor:
 *
 * The entities that an #RwLink joins to one, as chips. Adding or removing one changes that other
 * entity, and not the one whose form this is in.
 */
#define RW_TYPE_LINK_EDITOR (rw_link_editor_get_type ())
G_DECLARE_FINAL_TYPE (RwLinkEditor, rw_link_editor, RW, LINK_EDITOR, AdwBin)

RwLinkEditor *rw_link_editor_new (RwSession *session, const RwLink *link);
/* Shows @others, which rw_link_list() has given for @entity. */
void rw_link_editor_bind (RwLinkEditor *self, RwEntity *entity, GPtrArray *others);
