/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/card/rw-card.h"
#include <gtk/gtk.h>

/**
 * RwPeersChart:
 *
 * Where one number of an entity lies among those of its like: a small histogram, with that number's
 * bar in colour.
 */
#define RW_TYPE_PEERS_CHART (rw_peers_chart_get_type ())
G_DECLARE_FINAL_TYPE (RwPeersChart, rw_peers_chart, RW, PEERS_CHART, GtkWidget)

void rw_peers_chart_set_peers (RwPeersChart *self, const RwCardPeers *peers);
