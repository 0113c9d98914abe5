/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"

/**
 * RwMapsPage:
 *
 * A mod's maps: listing, checking, painting, generating, packing and saving them. The detail that
 * it reveals is a map's path, which is relative for one of the mod's own.
 */
#define RW_TYPE_MAPS_PAGE (rw_maps_page_get_type ())
G_DECLARE_FINAL_TYPE (RwMapsPage, rw_maps_page, RW, MAPS_PAGE, RwPage)

/* Whether the mod's game has map files. */
gboolean rw_maps_page_suits (RwMod *mod);
