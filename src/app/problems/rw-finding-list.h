/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwFindingList:
 *
 * The worst few findings of an entity, each with its icon, its message and a button for its repair.
 * It hides itself while there are none.
 */
#define RW_TYPE_FINDING_LIST (rw_finding_list_get_type ())
G_DECLARE_FINAL_TYPE (RwFindingList, rw_finding_list, RW, FINDING_LIST, GtkBox)

RwFindingList *rw_finding_list_new (RwSession *session);
/* Shows the first of @findings. Returns whether the button with the focus has gone. */
gboolean rw_finding_list_set_findings (RwFindingList *self, GPtrArray *findings);
