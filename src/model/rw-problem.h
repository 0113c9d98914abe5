/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-finding.h"

/**
 * RwProblem:
 *
 * One cause, with the findings at all the places that it shows in. It never changes: after a check,
 * group the findings again.
 */
#define RW_TYPE_PROBLEM (rw_problem_get_type ())
G_DECLARE_FINAL_TYPE (RwProblem, rw_problem, RW, PROBLEM, GObject)

/* It stays the same from one check to the next, for as long as the cause exists. */
const char *rw_problem_get_key (RwProblem *self);
/* These are the worst among its places. */
RwSeverity rw_problem_get_severity (RwProblem *self);
RwHarm rw_problem_get_harm (RwProblem *self);
/* Plain text that is true of all its places. It does not start with the name of an entity. */
const char *rw_problem_get_title (RwProblem *self);
/* (transfer none) (element-type RwFinding): one or more, in the order of the files. */
GPtrArray *rw_problem_get_findings (RwProblem *self);

/* (nullable): what mending all places is called, or NULL if none has a repair. */
const char *rw_problem_get_fix_label (RwProblem *self);
/* Adds to @edit the repair of every place that has one. Refuses if the text has changed under one.
 */
gboolean rw_problem_apply_fix (RwProblem *self, RwEdit *edit, GError **error);

/* (transfer full) (element-type RwProblem): @findings, which are in the order of the files, by
 * their causes. The worst come first: by severity, then by harm, then as their first places do. */
GPtrArray *rw_problems_group (GPtrArray *findings);
