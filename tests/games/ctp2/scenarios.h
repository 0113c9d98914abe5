/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rw-test.h"

/* Scenarios for tests. They lie over faults/base, a tiny data root of our own. */

#define RULES "default/gamedata/"
#define TEXTS "english/gamedata/"

/* (transfer full): the path of something in the folder “faults”. */
char *dup_fault_path (const char *name);
/* (transfer full): the checked mod at @path, over @base (nullable). */
RwMod *open_over (const char *path, const char *base);
/* (transfer full): a checked scenario on disk, from paths and contents in turn, up to a NULL. */
RwMod *open_scenario (const char *first_path, ...);
/* (transfer full): “CHECK:LINE” for each finding of at least @severity, with spaces between. */
char *describe_checks (RwMod *mod, RwSeverity severity);
/* How many findings check @number gives. */
guint count_check (RwMod *mod, const char *number);
