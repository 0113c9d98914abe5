/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rw-test.h"

/* A game made of nothing but a dialect and a schema. Its one file holds records such as
 * `CRAFT_SAILING { Cost 20  Secret  Bonus { Food 1 } }`. */

#define CRAFTS "crafts.txt"

/* (transfer full): a checked mod whose file holds @text. */
RwMod *block_game_load (const char *text);
/* (transfer full): a line for each entity, with its values in the order of the schema. */
char *block_game_describe (RwMod *mod);
