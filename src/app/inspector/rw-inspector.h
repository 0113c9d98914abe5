/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwInspector:
 *
 * The selected entities: their name and picture, their form, and below it their problems and the
 * help on the field that has the focus.
 */
#define RW_TYPE_INSPECTOR (rw_inspector_get_type ())
G_DECLARE_FINAL_TYPE (RwInspector, rw_inspector, RW, INSPECTOR, AdwBin)

RwInspector *rw_inspector_new (RwSession *session);
/* It follows the selection among the entities of @kind, and waits while that is NULL. */
void rw_inspector_set_kind (RwInspector *self, const RwKind *kind);
void rw_inspector_focus_field (RwInspector *self, const char *path);
/* Asks whose unique version of the entity to make, and makes it. */
void rw_inspector_make_unique (RwInspector *self);
