/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/* Makes @file the picture of @entity as one undo step, or removes the picture for NULL. If the game
 * would tint it and it is not white on transparent, the user is first offered to make it so. */
void rw_session_set_picture (RwSession *self, RwEntity *entity, const RwPictureSlot *slot,
                             GBytes *file);
/* The same for a file on disk. */
void rw_session_set_picture_from_file (RwSession *self, RwEntity *entity, const RwPictureSlot *slot,
                                       const char *path);
