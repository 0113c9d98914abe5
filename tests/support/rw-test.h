/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/rw-games.h"
#include "model/rw-edit.h"

/* What the test programs share. Each test gets temporary XDG directories of its own. */
void rw_test_init (int *argc, char ***argv);

/* GLib leaks the names of those directories on purpose, which the leak checker would report. So
 * each test starts by keeping hold of them. */
void rw_test_add (const char *path, gconstpointer data, GTestDataFunc func);
#define g_test_add_data_func rw_test_add
#define g_test_add_func(path, func)                                                                \
  rw_test_add (path, NULL, (GTestDataFunc) (void (*) (void)) (func))

/* (transfer full) (nullable): the folder of real samples, $RW_SAMPLES or ../shared/samples. */
char *rw_test_find_samples (void);
/* (transfer full) (nullable): the path of one sample. Where that folder is absent it marks the test
 * as skipped, and the test should return. A sample that is missing from the folder is a failure. */
char *rw_test_find_sample (const char *path);
/* (transfer full): a new, empty directory called @name, which goes when the test ends. */
char *rw_test_make_folder (const char *name);
/* (transfer full): the same with a writable copy of the directory @source, under the same name. */
char *rw_test_copy_folder (const char *source);
void rw_test_write (const char *folder, const char *path, const char *contents, gssize length);
/* Writes @files into @folder, over whatever is there. */
void rw_test_write_files (const char *folder, RwFileSet *files);
/* (transfer full) */
char *rw_test_read (const char *folder, const char *path);

/* (transfer full): a checked mod in memory, from paths and contents in turn. */
RwMod *rw_test_load (const RwGame *game, const char *first_path, ...) G_GNUC_NULL_TERMINATED;
/* (transfer full): the checked mod at @path. */
RwMod *rw_test_open (const char *path);
RwEntity *rw_test_entity (RwMod *mod, const char *kind, const char *handle);
const char *rw_test_text (RwMod *mod, const char *path);
/* Sets one value from text, as an undo step of its own. */
void rw_test_set (RwMod *mod, const char *kind, const char *handle, const char *path,
                  const char *text);
/* (transfer full): a line "FILE:LINE:COLUMN CODE" for each finding. */
char *rw_test_describe_findings (RwMod *mod);
/* (transfer full): an entity's card, each line between line breaks. A link follows as " -> NAME",
 * and a gain or loss has "▲ " or "▼ " before it. */
char *rw_test_describe_card (RwMod *mod, const char *kind, const char *handle);
/* Asserts that the card has each of these whole lines, in this order. */
void rw_test_assert_card (RwMod *mod, const char *kind, const char *handle,
                          ...) G_GNUC_NULL_TERMINATED;
/* Compares @mod with a fresh load and check of the same text: its entities, then the findings that
 * its edits have left, and then all findings after a check in the background. */
void rw_test_assert_fresh (RwMod *mod);

/* Runs rulewright-cli in @folder (nullable) and returns its exit status. @out and @err may be
 * NULL. */
int rw_test_run (const char *folder, char **out, char **err, const char *first_argument,
                 ...) G_GNUC_NULL_TERMINATED;

/* For benchmarks: prints a measured figure beside its target, and returns whether it is met. */
gboolean rw_bench_at_most (const char *what, double figure, double target);
gboolean rw_bench_at_least (const char *what, double figure, double target);
