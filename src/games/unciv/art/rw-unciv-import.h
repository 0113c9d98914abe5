/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-file-set.h"
#include "model/rw-game-art.h"

/* Turns a user's picture into the file that the game wants, and puts it in its place. */

/* For #RwGameArt. */
gboolean rw_unciv_should_whiten (RwEntity *entity, const RwPictureSlot *slot, GBytes *file);
gboolean rw_unciv_set_picture (RwEdit *edit, RwEntity *entity, const RwPictureSlot *slot,
                               GBytes *file, gboolean whiten, GError **error);
gboolean rw_unciv_borrow_picture (RwEdit *edit, RwEntity *entity, const RwPictureSlot *slot,
                                  RwEntity *lender, GError **error);

/* Makes @file the picture that the game shows in its list of mods. */
gboolean rw_unciv_set_preview (RwEdit *edit, GBytes *file, GError **error);

/* Whether the game would find a picture called @name, such as "UnitIcons/Scout", whose last part is
 * @title. The error says why not. */
gboolean rw_unciv_check_picture_name (const char *name, const char *title, GError **error);
/* Makes @file, as it is, the mod's picture @name, in place of any that it has. NULL removes that.
 */
gboolean rw_unciv_store_picture (RwEdit *edit, const char *name, GBytes *file,
                                 const char *extension, GError **error);
