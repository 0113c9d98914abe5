/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/games/unciv/rw-unciv-record-page.h"

/* A grid of all the pictures that a mod has or lacks. */
#define RW_TYPE_UNCIV_PICTURES_PAGE (rw_unciv_pictures_page_get_type ())
G_DECLARE_FINAL_TYPE (RwUncivPicturesPage, rw_unciv_pictures_page, RW, UNCIV_PICTURES_PAGE,
                      RwUncivRecordPage)
