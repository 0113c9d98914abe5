/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/art/rw-unciv-sources.h"

/* Packs the pictures of one Images folder anew. It adds the pages to @files, and then the atlas.
 * @taken (element-type RwUncivSources) are the atlases whose names no further page may have. It
 * reports progress from @from to @to. */
gboolean rw_unciv_write_pages (const RwUncivSources *sources, GPtrArray *taken, RwFileSet *files,
                               RwProgress *progress, double from, double to, GError **error);
