/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"
#include "model/rw-game.h"
#include <gtk/gtk.h>

const char *rw_severity_get_icon_name (RwSeverity severity);
/* Shows a severity's icon, in its colour. */
void rw_severity_show (GtkImage *image, RwSeverity severity);
/* Shows our picture for @game. */
void rw_picture_show_cover (GtkPicture *picture, const RwGame *game);
/* (transfer full) */
GdkTexture *rw_texture_new (const RwImage *image);
/* (transfer full) (nullable): the picture of @entity (nullable), as seen from @mod. */
RwImage *rw_entity_dup_picture (RwEntity *entity, RwMod *mod);
/* Shows @paintable, or hides @image for NULL. It does nothing if that shows already. */
void rw_image_show (GtkImage *image, GdkPaintable *paintable);
