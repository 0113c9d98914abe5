/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/**
 * RwListing:
 *
 * Lines of plain text in a scrolling card, such as the files that a question is about.
 */
#define RW_TYPE_LISTING (rw_listing_get_type ())
G_DECLARE_FINAL_TYPE (RwListing, rw_listing, RW, LISTING, AdwBin)

/* @lines are strings. Of very many it shows the first, and counts the rest. */
void rw_listing_set_lines (RwListing *self, GPtrArray *lines);
