/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/table/rw-table-grid.h"

/**
 * RwTablePlot:
 *
 * Two numbers of every entity against each other. The rows that the grid shows are in colour, and
 * those far from the trend are named.
 */
#define RW_TYPE_TABLE_PLOT (rw_table_plot_get_type ())
G_DECLARE_FINAL_TYPE (RwTablePlot, rw_table_plot, RW, TABLE_PLOT, GtkBox)

/* Starts on the table that @grid now has, with @column upwards if that is a number. Returns whether
 * there is any number to plot. */
gboolean rw_table_plot_follow (RwTablePlot *self, RwTableGrid *grid, const RwColumn *column);
void rw_table_plot_update (RwTablePlot *self);
