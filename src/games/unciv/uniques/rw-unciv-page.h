/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-vocabulary.h"

/* Adds to @vocabulary the templates, targets, descriptions and examples in @page, the text of the
 * uniques.md that the game generates for modders. Returns how many templates the page lists. */
guint rw_unciv_read_page (RwUncivVocabulary *vocabulary, const char *page);
