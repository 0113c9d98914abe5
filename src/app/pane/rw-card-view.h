/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwCardView:
 *
 * The #RwCard of an entity, in any language that the mod has.
 */
#define RW_TYPE_CARD_VIEW (rw_card_view_get_type ())
G_DECLARE_FINAL_TYPE (RwCardView, rw_card_view, RW, CARD_VIEW, AdwBin)

RwCardView *rw_card_view_new (RwSession *session);
/* Shows @entity as it is now; call it again when the mod changes. */
void rw_card_view_show (RwCardView *self, RwEntity *entity);
