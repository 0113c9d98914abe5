/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/**
 * Subject:
 * @entity: the first of the largest kind that has a number to change, which is @field
 * @most_used: (nullable): what most refers to
 *
 * What the timed edits are made to.
 */
typedef struct
{
  RwEntity *entity;
  const RwField *field;
  RwEntity *most_used;
} Subject;

Subject choose_subject (RwMod *mod);
/* Saves the mod with each entity @factor times, up to 10. Terrains stay, since a map has room for
 * few. */
void enlarge (RwMod *mod, int factor);

/* Opens the mod at @path, and prints a line for each action: its name, its longest turn of the main
 * loop, and its time in all threads. Both are milliseconds of processor time. Last comes when that
 * turn was, on the clock of `perf record -k monotonic`. */
void time_actions (const char *path, const char *export_folder);

void stopwatch_install (void);
void stopwatch_start (void);
/* Runs the main loop until no thread has anything left to do, and prints the line for @name. */
void stopwatch_finish (const char *name);
