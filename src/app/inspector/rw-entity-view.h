/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwEntityView:
 *
 * One entity: its heading, its form, and what uses it.
 */
#define RW_TYPE_ENTITY_VIEW (rw_entity_view_get_type ())
G_DECLARE_FINAL_TYPE (RwEntityView, rw_entity_view, RW, ENTITY_VIEW, AdwBin)

RwEntityView *rw_entity_view_new (RwSession *session);
/* Shows @entity as it is now or, for NULL, that there is none of @kind. */
void rw_entity_view_show (RwEntityView *self, const RwKind *kind, RwEntity *entity);
void rw_entity_view_focus_field (RwEntityView *self, const char *path);
