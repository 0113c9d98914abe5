/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"
#include <gtk/gtk.h>

typedef enum
{
  RW_SORT_BY_FILE,
  RW_SORT_BY_NAME,
  RW_SORT_BY_VALUE,
  RW_SORT_BY_PROBLEMS,
} RwSorting;

/**
 * RwEntityOrder:
 *
 * Sorts the entities of a list into groups under headings, and within those.
 */
#define RW_TYPE_ENTITY_ORDER (rw_entity_order_get_type ())
G_DECLARE_FINAL_TYPE (RwEntityOrder, rw_entity_order, RW, ENTITY_ORDER, GtkSorter)

RwEntityOrder *rw_entity_order_new (RwMod *mod);
/* While the user searches for @words (nullable), the entities that have them in their titles come
 * first, in place of the @grouping. Call it after an edit too. */
void rw_entity_order_set (RwEntityOrder *self, RwGrouping grouping, RwSorting sorting,
                          const char *words);
/* (nullable): the heading of the group that @entity is in. */
const char *rw_entity_order_get_heading (RwEntityOrder *self, RwEntity *entity);

/* The severity of an entity's worst finding, or -1. */
int rw_entity_rate (RwEntity *entity);
/* (transfer full) (nullable): the value that lists show beside its name. */
RwValue *rw_entity_dup_summary (RwEntity *entity, RwMod *mod);
