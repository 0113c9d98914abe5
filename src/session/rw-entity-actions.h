/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/* What the user can do to a whole entity, each as one undo step. Those that make an entity return
 * it, or NULL after telling the user why not. */

/* @near (nullable) decides the parent, in a kind that has parents. */
RwEntity *rw_entity_action_add (RwSession *session, const RwKind *kind, RwEntity *near);
RwEntity *rw_entity_action_duplicate (RwSession *session, RwEntity *entity);
/* Copies an entity of a base into the mod, under the same name. */
RwEntity *rw_entity_action_override (RwSession *session, RwEntity *entity);
void rw_entity_action_move (RwSession *session, RwEntity *entity, int by);
/* What refers to @entity then names @replacement or, for NULL, drops the reference. */
void rw_entity_action_delete (RwSession *session, RwEntity *entity, RwEntity *replacement);
