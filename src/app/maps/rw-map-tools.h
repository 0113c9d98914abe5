/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-resize.h"
#include "session/rw-session.h"

/**
 * RwMapChange:
 * @tool: (nullable): the tool to run with @parameters (nullable) and @seed, or NULL to resize
 *
 * A change of a whole map, with the options that the user has chosen.
 */
typedef struct
{
  const RwMapTool *tool;
  RwValue *parameters;
  gint64 seed;
  int width;
  int height;
  RwAnchor anchor;
} RwMapChange;

RwMapChange *rw_map_change_copy (const RwMapChange *self);
void rw_map_change_free (RwMapChange *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwMapChange, rw_map_change_free)

const char *rw_map_change_get_label (const RwMapChange *self);
/* (transfer full): the changed map, which may be @map itself. */
RwMap *rw_map_change_apply (const RwMapChange *self, RwMod *mod, RwMap *map, GPtrArray *notes,
                            GError **error);

typedef void (*RwMapChangeFunc) (gpointer parent, const RwMapChange *change);

/* Asks for the options of @change, starting from those that it has, in a dialog over the widget
 * @parent. */
void rw_map_change_ask (const RwMapChange *change, RwSession *session, gpointer parent,
                        RwMapChangeFunc accepted);
