/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "rw-test.h"

/* Small mods for the tests. Files are given as paths and contents in turn, ending in NULL. A path
 * without a dot is a rule file, such as "Units", and a “'” in the contents stands for a “"”. */

/* (transfer full): the folder of a mod with these files. */
char *write_mod (const char *name, const char *const *files);
/* (transfer full): the folder of a small base ruleset, which draws no finding. */
char *write_base (void);
/* (transfer full): the checked mod at @path, on the mod at @base (nullable). */
RwMod *open_on (const char *path, const char *base);
/* (transfer full): a checked extension, on the small base if @complete. */
RwMod *open_extension (gboolean complete, const char *const *files);

#define FILES(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* (transfer full): the findings in order, each as the game's check and severity, such as "12E", or
 * else as its code. The note on what was skipped is left out. */
char *summarise (RwMod *mod);
/* The first finding that has @code. */
RwFinding *find_finding (RwMod *mod, const char *code);

/* (transfer full) (nullable): a copy of a sample of one of the game's own rulesets, under the name
 * that it has in the game. */
char *copy_built_in (const char *sample);
