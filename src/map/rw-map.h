/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-grid.h"
#include <glib-object.h>

/**
 * RwMap:
 *
 * A grid with named layers of one number to a cell, row by row. What the numbers mean is up to the
 * game, which keeps anything else (a file's header, a table of names) in attachments. One thread at
 * a time may change a map.
 */
#define RW_TYPE_MAP (rw_map_get_type ())
G_DECLARE_FINAL_TYPE (RwMap, rw_map, RW, MAP, GObject)

/* Fails for a side below 1 or above RW_MAX_SIDE. */
RwMap *rw_map_new (const RwGrid *grid, GError **error);
/* Copies the layers, and shares the attachments. */
RwMap *rw_map_copy (RwMap *self);
/* A map of another size, with the same name, attachments and layers, but only zeros in those. */
RwMap *rw_map_new_like (RwMap *like, int width, int height, GError **error);
const RwGrid *rw_map_get_grid (RwMap *self);
/* (nullable) */
const char *rw_map_get_name (RwMap *self);
void rw_map_set_name (RwMap *self, const char *name);

/* (transfer none): the layer @id, which starts as zeros if it is new. */
gint32 *rw_map_ensure_layer (RwMap *self, const char *id);
/* (transfer none): a new layer of zeros, for a map so large that the memory may be refused. */
gint32 *rw_map_try_add_layer (RwMap *self, const char *id, GError **error);
/* (transfer none) (nullable) */
gint32 *rw_map_get_layer (RwMap *self, const char *id);
/* (transfer container): the ids of the layers, ending in NULL. */
const char **rw_map_list_layers (RwMap *self);

/* Attachments never change, so the copies of a map share them. */
void rw_map_attach (RwMap *self, const char *id, GBytes *bytes);
/* (transfer none) (nullable) */
GBytes *rw_map_get_attachment (RwMap *self, const char *id);

/* The same for a structure or a string. The map takes @data. */
void rw_map_attach_data (RwMap *self, const char *id, gpointer data, GDestroyNotify destroy);
/* (transfer none) (nullable) */
gpointer rw_map_get_data (RwMap *self, const char *id);
