/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwProblemsPanel:
 *
 * A mod's problems, the worst first, to filter, go to, repair or silence.
 */
#define RW_TYPE_PROBLEMS_PANEL (rw_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (RwProblemsPanel, rw_problems_panel, RW, PROBLEMS_PANEL, GtkBox)

RwProblemsPanel *rw_problems_panel_new (RwSession *session);
void rw_problems_panel_show_next (RwProblemsPanel *self);
/* Repairs the problem that the user last went to, or else the first of @entity (nullable). */
void rw_problems_panel_fix (RwProblemsPanel *self, RwEntity *entity);
