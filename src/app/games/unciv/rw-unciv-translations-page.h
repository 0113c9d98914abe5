/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/games/unciv/rw-unciv-record-page.h"

/* A mod's keys against its languages. */
#define RW_TYPE_UNCIV_TRANSLATIONS_PAGE (rw_unciv_translations_page_get_type ())
G_DECLARE_FINAL_TYPE (RwUncivTranslationsPage, rw_unciv_translations_page, RW,
                      UNCIV_TRANSLATIONS_PAGE, RwUncivRecordPage)
