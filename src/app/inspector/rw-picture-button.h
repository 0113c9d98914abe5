/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwPictureButton:
 *
 * An entity's icon. Where the game lets a mod give it pictures, a picture can be dropped on it, and
 * it opens a dialog with all of them.
 */
#define RW_TYPE_PICTURE_BUTTON (rw_picture_button_get_type ())
G_DECLARE_FINAL_TYPE (RwPictureButton, rw_picture_button, RW, PICTURE_BUTTON, AdwBin)

RwPictureButton *rw_picture_button_new (RwSession *session);
/* Shows @entity as it is now, or nothing for NULL. */
void rw_picture_button_set_entity (RwPictureButton *self, RwEntity *entity);
