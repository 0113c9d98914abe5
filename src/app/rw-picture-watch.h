/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/**
 * RwPictureWatch:
 *
 * Refreshes a mod when another program changes a picture anywhere in its folder.
 */
#define RW_TYPE_PICTURE_WATCH (rw_picture_watch_get_type ())
G_DECLARE_FINAL_TYPE (RwPictureWatch, rw_picture_watch, RW, PICTURE_WATCH, GObject)

RwPictureWatch *rw_picture_watch_new (RwMod *mod);
