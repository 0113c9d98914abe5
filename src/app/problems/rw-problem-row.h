/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <gtk/gtk.h>

/**
 * RwProblemRow:
 *
 * A row of the list of problems: a cause, or one of its places.
 */
#define RW_TYPE_PROBLEM_ROW (rw_problem_row_get_type ())
G_DECLARE_FINAL_TYPE (RwProblemRow, rw_problem_row, RW, PROBLEM_ROW, GtkBox)

RwProblemRow *rw_problem_row_new (RwSession *session);
/* @open is whether its places show below it. */
void rw_problem_row_show_problem (RwProblemRow *self, RwProblem *problem, gboolean open);
void rw_problem_row_show_place (RwProblemRow *self, RwFinding *finding);
