/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rw-test.h"

/* The settings of the world that Crossfire ships. */
#define REAL_WORLD_FLAGS "-x 1500 -y 1500 -s 1007623715 -p 300 -n 170 -w 40000 -l 200000"

/* Runs `rulewright-cli lander` with the words of @flags. @out and @err may be NULL. */
int run_lander (const char *folder, const char *flags, char **out, char **err);
/* (transfer full): the names in @folder, hidden ones too, sorted and with spaces between them. */
char *list_folder (const char *folder);
/* (transfer full): the SHA-256 of the files whose names start with @prefix, in their order. */
char *digest_files (const char *folder, const char *prefix);
void remove_folder (const char *folder);

/* Asserts the original's digests for the rows of lander-digests.tsv with at most @most_cells. */
void assert_digests (gint64 most_cells);
