/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwUncivBarCharts:
 *
 * Notes as bar charts: a heading starts a chart, and a note's share is the length of its bar. A bar
 * also shows where it stood in the notes before, and leads to its entity.
 */
#define RW_TYPE_UNCIV_BAR_CHARTS (rw_unciv_bar_charts_get_type ())
G_DECLARE_FINAL_TYPE (RwUncivBarCharts, rw_unciv_bar_charts, RW, UNCIV_BAR_CHARTS, GtkBox)

/* @session must outlive it. */
void rw_unciv_bar_charts_show (RwUncivBarCharts *self, RwSession *session, GPtrArray *notes);
