/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/tree/rw-graph-canvas.h"

/* Fills @box with what there is to say of the selection in @canvas, and the buttons that edit it.
 */
void rw_graph_details_show (GtkBox *box, RwGraphCanvas *canvas);
