/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"

/* The one format: a folder of world_XXX_YYY files. */
extern const RwMapFormat rw_crossfire_formats[];

/* Adds the files of @map. @mod (nullable) has the world that a new one is numbered to sit beside,
 * unless @parameters (nullable) give the numbers. */
gboolean rw_crossfire_write_world (RwMod *mod, RwMap *map, const char *path,
                                   const RwValue *parameters, RwFileSet *files, GPtrArray *notes,
                                   GError **error);
