/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-workspace.h"

/* What the user can do to a whole entity, each as one undo step. Those that make an entity return
 * it, or NULL after telling the user why not. */

/* @near (nullable) decides the parent, in a kind that has parents. */
RwEntity *rw_entity_action_add (RwWorkspace *workspace, const RwKind *kind, RwEntity *near);
RwEntity *rw_entity_action_duplicate (RwWorkspace *workspace, RwEntity *entity);
/* Copies an entity of a base into the mod, under the same name. */
RwEntity *rw_entity_action_override (RwWorkspace *workspace, RwEntity *entity);
void rw_entity_action_move (RwWorkspace *workspace, RwEntity *entity, int by);
/* If it is in use, asks first what should become of the references. */
void rw_entity_action_delete (RwWorkspace *workspace, RwEntity *entity);
