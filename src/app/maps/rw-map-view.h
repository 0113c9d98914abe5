/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/maps/rw-map-canvas.h"
#include "session/rw-session.h"
#include "session/rw-worker.h"
#include <adwaita.h>

/* (transfer full): makes or reads a map, in a thread. */
typedef RwMap *(*RwMapSource) (RwMod *copy, gpointer data, RwProgress *progress, GError **error);

/**
 * RwMapView:
 *
 * A canvas under a bar with the layers, which gets its scenes off the main thread and shows the
 * progress and failure of that. A template's children of the types "start" and "end" join the bar,
 * and one of the type "side" stands beside the canvas.
 *
 * Properties: "scene", "layer", and "lacks-selected" for a map on which the selected entity could
 * be, and is not. Signals: "loaded" after a new scene, with the data of its source, and "retry"
 * when the user asks for the map after all.
 */
#define RW_TYPE_MAP_VIEW (rw_map_view_get_type ())
G_DECLARE_FINAL_TYPE (RwMapView, rw_map_view, RW, MAP_VIEW, AdwBin)

/* Call this once, before anything else. */
void rw_map_view_set_session (RwMapView *self, RwSession *session);
RwSession *rw_map_view_get_session (RwMapView *self);
RwMapCanvas *rw_map_view_get_canvas (RwMapView *self);
/* Whether it outlines what the selected entity involves, until the user chooses otherwise. */
void rw_map_view_set_highlighting (RwMapView *self, gboolean highlighting);
/* The button that is active while the map has the whole window. */
GtkToggleButton *rw_map_view_get_expander (RwMapView *self);
/* (nullable) */
RwScene *rw_map_view_get_scene (RwMapView *self);

/* Takes @data. The old scene stays until the new one is ready. */
void rw_map_view_load (RwMapView *self, RwMapSource source, gpointer data, GDestroyNotify destroy);
/* Has whatever describes the scene look at it again, after it has been painted. */
void rw_map_view_refresh (RwMapView *self);
/* Stops loading. */
void rw_map_view_cancel (RwMapView *self);
/* Runs another job, such as writing files, with the view as its owner and with its progress bar. */
void rw_map_view_run (RwMapView *self, const RwWorkerJob *job, gpointer data);
/* Shows @message over the map, with a button that emits "retry" if @button is not NULL. */
void rw_map_view_show_message (RwMapView *self, const char *message, const char *button);
void rw_map_view_clear (RwMapView *self);
