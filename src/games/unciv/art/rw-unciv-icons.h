/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game-art.h"

/* Draws the pictures of entities as the game shows them. */

/* For #RwGameArt. */
RwImage *rw_unciv_dup_picture (RwMod *mod, RwEntity *entity);
RwImage *rw_unciv_dup_preview (RwMod *mod, RwEntity *entity, const RwPictureSlot *slot, int side);
void rw_unciv_preload_pictures (RwMod *mod, GAsyncReadyCallback callback, gpointer user_data);

/* (transfer full): @picture, fitted into a square of @side pixels that has the colour @backdrop. */
RwImage *rw_unciv_make_thumbnail (const RwImage *picture, int side, guint32 backdrop);
