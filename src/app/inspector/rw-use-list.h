/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwUseList:
 *
 * The “Used by” of a form: a row for each reference to an entity, which leads to it.
 */
#define RW_TYPE_USE_LIST (rw_use_list_get_type ())
G_DECLARE_FINAL_TYPE (RwUseList, rw_use_list, RW, USE_LIST, AdwBin)

RwUseList *rw_use_list_new (RwSession *session);
/* Shows the uses of @entity as they are now; call it again when the mod changes. */
void rw_use_list_set_entity (RwUseList *self, RwEntity *entity);
