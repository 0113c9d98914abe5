/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/* Deletes those of @entities that the mod can. If they are in use, it first asks what should become
 * of the references. */
void rw_confirm_deletion (RwSession *session, GPtrArray *entities);
