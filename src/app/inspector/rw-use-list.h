/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwUseList:
 *
 * The “Used by” of a form: the entities that refer to one in ways that no link of its kind shows.
 */
#define RW_TYPE_USE_LIST (rw_use_list_get_type ())
G_DECLARE_FINAL_TYPE (RwUseList, rw_use_list, RW, USE_LIST, AdwBin)

RwUseList *rw_use_list_new (RwSession *session);
/* Shows the @references that rw_mod_list_uses() has given for @entity, and returns whether that
 * leaves any. */
gboolean rw_use_list_bind (RwUseList *self, RwEntity *entity, GPtrArray *references);

/* Lists the maps and other files that use @entity. They may be large, so they are searched only
 * when the user asks. */
void rw_show_external_uses (RwSession *session, RwEntity *entity);
