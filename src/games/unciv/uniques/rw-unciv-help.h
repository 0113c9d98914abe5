/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-vocabulary.h"
#include "model/rw-mod.h"

/* (transfer full) (nullable): a few lines on how to use @template. They are the description and the
 * example from the game's page of uniques if the user has imported that, and otherwise show how
 * @mod and its bases use it. */
char *rw_unciv_template_dup_help (const RwUncivTemplate *template, RwMod *mod);
