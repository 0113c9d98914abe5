/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/rules/rw-ctp2-til.h"
#include "games/ctp2/rw-ctp2.h"
#include "support/rw-test.h"

/* Tile sets for the tests. Every result is the caller's. */

/* The checked mod that unpacking @packed gives. */
RwMod *open_packed (const char *name, GBytes *packed);
/* The stock set, or NULL if the test is skipped. */
GBytes *read_stock (void);
GBytes *export_set (RwMod *mod, const char *target);
/* A checked mod whose script has @body after its key colours. It has these pictures: plain.tga and
 * black.tga, which fill the diamond; south-west.tga, with that side's codes; narrow.tga. */
RwMod *load_script (const char *body);
/* The same for a whole script. */
RwMod *load_text (const char *text);
/* The handles of the entities that have a finding with @code, with spaces between them. */
char *list_findings (RwMod *mod, const char *code);
