/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/comparison/rw-diff.h"
#include <gtk/gtk.h>

/* The contents of a row in the list of changes. @mod is the new version. */
GtkWidget *rw_change_row_new (const RwChange *change, RwMod *mod);
/* The heading over the changes to one kind. */
GtkWidget *rw_change_heading_new (const char *title);
/* (nullable): the entity of @mod that @change is about. */
RwEntity *rw_change_find_entity (const RwChange *change, RwMod *mod);
