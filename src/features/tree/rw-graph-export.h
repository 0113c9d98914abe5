/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/tree/rw-graph-layout.h"

/* (transfer full): the whole graph as "svg", "png" or "dot", in any letter case. */
GBytes *rw_graph_export (const RwGraphLayout *layout, const char *format, GError **error);
