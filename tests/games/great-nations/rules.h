/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/great-nations/rw-great-nations.h"
#include "support/rw-test.h"

/* The numbers of a building after its cost, and all those of a unit. */
#define BUILDING_NUMBERS "0,0,0\n0,0,0\n0,0\n0,0,0,0\n0,0\n"
#define UNIT_NUMBERS "1\n2,3\n0\n1,50\n0,3\n0\n0,0,0\n0,20\n4,5\n"

/* (transfer full): a checked mod in memory. */
RwMod *load_files (RwFileSet *files);
/* (transfer full): an example, with more text at the end of some files: paths and texts in turn. */
RwMod *load_example (const char *id, ...) G_GNUC_NULL_TERMINATED;
/* (transfer full): a mod that has just one file. */
RwMod *load_file (const char *path, const char *text);

/* (transfer full): every value of every entity, as text. */
char *describe_data (RwMod *mod);
void assert_same_data (RwMod *mod, RwMod *other);
/* Asserts on a value as `get` prints it; NULL for one that is absent. */
void assert_value (RwMod *mod, const char *kind, const char *handle, const char *id,
                   const char *expected);
/* Asserts on "LINE:COLUMN" of each finding with @code, with spaces between them. */
void assert_places (RwMod *mod, const char *code, const char *expected);
/* Asserts on "CODE:NAME" of every finding, with spaces between them. */
void assert_findings (RwMod *mod, const char *expected);
