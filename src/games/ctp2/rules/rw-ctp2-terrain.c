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
  RwCtp2Terrains others = ~(1u << (centre & 31));

  switch (value)
    {
    case RW_CTP2_ANYTHING:
      return G_MAXUINT32;
    case RW_CTP2_ANY_LAND:
      return ~WATERS;
    case RW_CTP2_ANY_WATER:
      return WATERS;
    case RW_CTP2_ANY_DEEP:
      return DEEPS;
    case RW_CTP2_ANY_SHALLOW:
      return SHALLOWS;
    case RW_CTP2_ANY_SHELF:
      return SHELVES;
    case RW_CTP2_OTHER:
      return others;
    case RW_CTP2_OTHER_LAND:
      return others & ~WATERS;
    case RW_CTP2_OTHER_WATER:
      return others & WATERS;
    default:
      return value >= 0 && value < RW_CTP2_TERRAINS ? 1u << value : 0;
    }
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
