/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-entity.h"

/* An entity as its author wrote it. */

/* Finds its whole lines in its document, with the comments directly above them. Fails for an entity
 * in a file that is no text. */
gboolean rw_entity_find_lines (RwEntity *self, gsize *start, gsize *end);
/* (transfer full) (nullable): the comments in those lines, one to a line and without their marks.
 * Those of the entities that it holds are left out. */
char *rw_entity_dup_comments (RwEntity *self);
