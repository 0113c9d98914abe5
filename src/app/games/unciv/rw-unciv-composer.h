/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-target.h"
#include "model/rw-mod.h"
#include <adwaita.h>

/**
 * RwUncivComposer:
 *
 * A dialog that builds a unique without typing it: choose a template, pick its parameters, add
 * conditions. It emits "composed" with the text when the user applies it.
 */
#define RW_TYPE_UNCIV_COMPOSER (rw_unciv_composer_get_type ())
G_DECLARE_FINAL_TYPE (RwUncivComposer, rw_unciv_composer, RW, UNCIV_COMPOSER, AdwWindow)

/* It starts from the unique @text, which may be empty or a few words to search for. */
RwUncivComposer *rw_unciv_composer_new (GtkWindow *parent, RwMod *mod, RwUncivTarget holder,
                                        const char *text);
