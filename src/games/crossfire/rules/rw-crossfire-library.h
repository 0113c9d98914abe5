/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"
#include "model/rw-mod.h"

/**
 * RwCrossfireLibrary:
 *
 * What the user's server knows: its file “archetypes”, and the pictures in “crossfire.0” beside
 * that. The setting "archetypes" names the file. Without it, the usual places are tried.
 */
typedef struct _RwCrossfireLibrary RwCrossfireLibrary;

/* (transfer none) (nullable): it lasts until @mod changes. */
RwCrossfireLibrary *rw_crossfire_library_get (RwMod *mod);
/* (transfer full) (nullable): the same with its pictures, for one thread. */
RwCrossfireLibrary *rw_crossfire_library_read_with_pictures (RwMod *mod);
void rw_crossfire_library_free (RwCrossfireLibrary *self);

gboolean rw_crossfire_library_has (const RwCrossfireLibrary *self, const char *name);
gboolean rw_crossfire_library_is_floor (const RwCrossfireLibrary *self, const char *name);
/* (nullable): the archetype that @name is likely a misspelling of. */
const char *rw_crossfire_library_find_nearest (const RwCrossfireLibrary *self, const char *name);
/* (transfer full) (nullable) */
RwImage *rw_crossfire_library_dup_picture (const RwCrossfireLibrary *self, const char *name);
