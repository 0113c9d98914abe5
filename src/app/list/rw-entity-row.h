/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwEntityRow:
 *
 * An entity in a list: its picture, title, role, worst problem and summary.
 */
#define RW_TYPE_ENTITY_ROW (rw_entity_row_get_type ())
G_DECLARE_FINAL_TYPE (RwEntityRow, rw_entity_row, RW, ENTITY_ROW, GtkBox)

/* (transfer full): for a list view of entities. */
GtkListItemFactory *rw_entity_row_factory_new (RwMod *mod);

/* The severity of an entity's worst finding, or -1. */
int rw_entity_rate (RwEntity *entity);
/* (nullable): the value that lists show beside its name. */
const RwValue *rw_entity_get_summary (RwEntity *entity);
