/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/* What the user can do to whole entities, each as one undo step. Those that make an entity return
 * it, or NULL after telling the user why not. */

/* Without a @name, it gets a free one. @parent may be NULL too, or a base's. */
RwEntity *rw_entity_action_add (RwSession *session, const RwKind *kind, const char *name,
                                RwEntity *parent);
RwEntity *rw_entity_action_duplicate (RwSession *session, RwEntity *entity);
/* Copies an entity of a base into the mod, under the same name. */
RwEntity *rw_entity_action_override (RwSession *session, RwEntity *entity);
/* Makes a copy that replaces @entity for @owner (nullable); see #RwKind.replaces. */
RwEntity *rw_entity_action_make_unique (RwSession *session, RwEntity *entity, RwEntity *owner);
void rw_entity_action_move (RwSession *session, RwEntity *entity, guint index);
/* What refers to @entities then names @replacement or, for NULL, drops the reference. */
void rw_entity_action_delete (RwSession *session, GPtrArray *entities, RwEntity *replacement);

/* (transfer full): what to call one or more @entities in a message, in quotation marks. */
char *rw_entities_dup_title (GPtrArray *entities);
