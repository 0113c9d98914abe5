/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"
#include <stdio.h>

/* Findings in the formats of `check`. @folder is the mod's folder as seen from the current one,
 * since code-scanning services want paths from the top of a repository. */

void rw_report_text (FILE *stream, GPtrArray *findings);
void rw_report_json (GPtrArray *findings);
void rw_report_sarif (GPtrArray *findings, const char *folder);
void rw_report_github (GPtrArray *findings, const char *folder);
