/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/crossfire/rw-crossfire-printer.h"

/* Writes lander's files into the current folder, all or none: the map files and cmap if @world has
 * terrain, and otherwise pmap and lmap. Unlike an #RwFileSet it holds only a little of them in
 * memory. It changes the signal mask meanwhile, so it is for the command line only. */
gboolean rw_crossfire_write_output (const RwCrossfireWorld *world, GError **error);
