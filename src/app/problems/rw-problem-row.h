/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <gtk/gtk.h>

/**
 * RwProblemRow:
 *
 * A row of the list of problems: a finding with its buttons, or the heading of a group of findings.
 */
#define RW_TYPE_PROBLEM_ROW (rw_problem_row_get_type ())
G_DECLARE_FINAL_TYPE (RwProblemRow, rw_problem_row, RW, PROBLEM_ROW, GtkBox)

RwProblemRow *rw_problem_row_new (RwSession *session);
void rw_problem_row_show_finding (RwProblemRow *self, RwFinding *finding);
void rw_problem_row_show_group (RwProblemRow *self, const char *code, guint size, gboolean open);
