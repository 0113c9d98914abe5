/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/rules/rw-ctp2-terrain.h"
#include "games/ctp2/rw-ctp2.h"
#include <glib/gi18n.h>

#define ONLY(name) (1u << RW_CTP2_##name)
#define SHELVES (ONLY (SHELF) | ONLY (TRENCH))
#define DEEPS (ONLY (DEEP) | ONLY (VOLCANO) | SHELVES)
#define SHALLOWS (ONLY (SHALLOW) | ONLY (BEACH) | ONLY (KELP) | ONLY (REEF))
#define WATERS (DEEPS | SHALLOWS | ONLY (RIFT))

RwCtp2Terrains
rw_ctp2_cell_get_matches (int value, int centre)
{
  static const RwCtp2Terrains wildcards[] = {
    [-RW_CTP2_ANYTHING] = G_MAXUINT32, [-RW_CTP2_ANY_LAND] = ~WATERS,
    [-RW_CTP2_ANY_WATER] = WATERS,     [-RW_CTP2_ANY_DEEP] = DEEPS,
    [-RW_CTP2_ANY_SHALLOW] = SHALLOWS, [-RW_CTP2_ANY_SHELF] = SHELVES,
    [-RW_CTP2_OTHER] = G_MAXUINT32,    [-RW_CTP2_OTHER_LAND] = ~WATERS,
    [-RW_CTP2_OTHER_WATER] = WATERS,
  };

  if (value < RW_CTP2_OTHER_WATER || value >= RW_CTP2_TERRAINS)
    return 0;
  if (value >= 0)
    return 1u << value;
  return value <= RW_CTP2_OTHER ? wildcards[-value] & ~(1u << (centre & 31)) : wildcards[-value];
}

gboolean
rw_ctp2_terrain_is (int terrain, int value)
{
  return rw_ctp2_cell_get_matches (value, terrain) >> (terrain & 31) & 1;
}

int
rw_ctp2_terrain_from_record (int record)
{
  if (record == 0)
    return RW_CTP2_FOREST;
  return record < RW_CTP2_FOREST ? record : record + 1;
}

int
rw_ctp2_terrain_of_tile (int id, int terrain)
{
  int customary = id < RW_CTP2_TERRAINS ? id : id / 100;

  return customary == rw_ctp2_terrain_from_record (terrain) ? customary : terrain;
}

char *
rw_ctp2_terrain_dup_name (int value)
{
  const RwField *cell = rw_field_find (rw_ctp2_get_kind (RW_CTP2_RULES)->record, "cells")->item;

  for (guint i = 0; i < cell->n_choices; i++)
    if (cell->choices[i].number == value)
      return g_strdup (cell->choices[i].label);
  return g_strdup_printf (_ ("Terrain %d"), value);
}
