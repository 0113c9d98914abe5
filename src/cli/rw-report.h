/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"
#include <stdio.h>

/* Findings in the formats of `check`. SARIF and GitHub get paths from the current folder, since
 * they want them from the top of a repository. @opened is the path that @mod was opened by. */

void rw_report_text (FILE *stream, GPtrArray *findings);
/* The same, worst first, with one line to a cause unless @all_places is set. */
void rw_report_problems (FILE *stream, GPtrArray *findings, gboolean all_places);
void rw_report_json (GPtrArray *findings);
void rw_report_sarif (GPtrArray *findings, RwMod *mod, const char *opened);
void rw_report_github (GPtrArray *findings, RwMod *mod, const char *opened);
