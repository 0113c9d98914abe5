/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"

/**
 * RwMapsPage:
 *
 * One of a mod's maps, to check, paint, pack and save, or the ways to make a new one. The detail
 * that it reveals is a map's path, which is relative for one of the mod's own, or
 * %RW_MAPS_PAGE_NEW. #RwMapList has the maps, and the one in view.
 */
#define RW_TYPE_MAPS_PAGE (rw_maps_page_get_type ())
G_DECLARE_FINAL_TYPE (RwMapsPage, rw_maps_page, RW, MAPS_PAGE, RwPage)

/* Offers a blank map, a generated one, or one from elsewhere. No map has this path. */
#define RW_MAPS_PAGE_NEW "."

/* Whether the mod's game has map files. */
gboolean rw_maps_page_suits (RwMod *mod);
