/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/crossfire/maps/rw-crossfire-printer.h"
#include "io/rw-consent.h"

/* Writes lander's files into the current folder, all or none: the map files and cmap if @world has
 * terrain, and otherwise pmap and lmap. Unlike an #RwFileSet it holds only a little of them in
 * memory. */
gboolean rw_crossfire_write_output (const RwCrossfireWorld *world, RwConsent consent,
                                    GError **error);
