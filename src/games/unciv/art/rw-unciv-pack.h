/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-edit.h"
#include "model/rw-mod.h"

/* Keeps a mod's atlases and their list in step with its Images folders. */

/* For #RwGameExport.pack. */
gboolean rw_unciv_pack (RwMod *mod, RwFileSet *changes, RwProgress *progress, GError **error);
/* The same, but it does not refuse a name that loses its number, which the game packs too. */
gboolean rw_unciv_pack_for_export (RwMod *mod, RwFileSet *changes, RwProgress *progress,
                                   GError **error);
/* Packs as a part of @edit. */
gboolean rw_unciv_pack_in_edit (RwEdit *edit, GError **error);

/* A mod that was downloaded may have atlases without the pictures that they came from, and the next
 * packing would lose those. This cuts them out into files. Call it before adding a picture. */
gboolean rw_unciv_restore_sources (RwEdit *edit, GError **error);
/* Takes the picture @name out of the atlases, and deletes an atlas that has no other. */
gboolean rw_unciv_drop_sprite (RwEdit *edit, const char *name, GError **error);
