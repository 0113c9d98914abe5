/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/rules/rw-fpge-terms.h"

#include "util/rw-words.h"
#include <glib/gi18n.h>

#define FIRST_LATER_NAME 280

static const struct
{
  const char *label;
  guint32 colour;
  int name;
} lands[RW_FPGE_N_LANDS] = {
  [RW_FPGE_LAND_CLEAR] = { N_ ("Clear"), 0xffb9cc8a, 0 },
  [RW_FPGE_LAND_COAST] = { N_ ("Coast"), 0xff86b4dc, 1 },
  [RW_FPGE_LAND_OCEAN] = { N_ ("Ocean"), 0xff5c93c9, 2 },
  [RW_FPGE_LAND_PORT] = { N_ ("Port"), 0xffa2577e, 3 },
  [RW_FPGE_LAND_RIVER] = { N_ ("River"), 0xff7cc4c0, 4 },
  [RW_FPGE_LAND_MOUNTAIN] = { N_ ("Mountain"), 0xff8f8072, 5 },
  [RW_FPGE_LAND_AIRFIELD] = { N_ ("Airfield"), 0xffdedede, 6 },
  [RW_FPGE_LAND_SWAMP] = { N_ ("Swamp"), 0xff7fa690, 7 },
  [RW_FPGE_LAND_CITY] = { N_ ("City"), 0xffb8503f, 8 },
  [RW_FPGE_LAND_ROUGH] = { N_ ("Rough"), 0xffaaa974, 9 },
  [RW_FPGE_LAND_FOREST] = { N_ ("Forest"), 0xff4f8450, 10 },
  [RW_FPGE_LAND_DESERT] = { N_ ("Desert"), 0xffecd99a, 11 },
  [RW_FPGE_LAND_FORTIFICATION] = { N_ ("Fortification"), 0xff63636b, 12 },
  [RW_FPGE_LAND_BOCAGE] = { N_ ("Bocage"), 0xff8db562, 13 },
  [RW_FPGE_LAND_ROUGH_DESERT] = { N_ ("Rough Desert"), 0xffd4b571, 280 },
  [RW_FPGE_LAND_ESCARPMENT] = { N_ ("Escarpment"), 0xffb08a5c, 281 },
  [RW_FPGE_LAND_UNKNOWN] = { N_ ("Unknown"), 0xffb4b0b8, 0 },
};

RwFpgeGroup
rw_fpge_primary_group (guint filter, int default_group)
{
  if (rw_fpge_filter_has_several (filter) && default_group >= 1
      && default_group <= RW_FPGE_N_GROUPS)
    return default_group;

  return g_bit_nth_lsf (filter & RW_FPGE_ALL_GROUPS, -1) + 1;
}

const char *
rw_fpge_group_get_label (int group)
{
  static const char *const labels[RW_FPGE_N_GROUPS + 1] = {
    N_ ("No group"), N_ ("Coast"),  N_ ("City"),      N_ ("Mountains"), N_ ("Clear"),
    N_ ("Desert"),   N_ ("Road"),   N_ ("River"),     N_ ("Swamp"),     N_ ("Forest"),
    N_ ("Fort"),     N_ ("Bocage"), N_ ("Escarpment")
  };

  return _ (labels[group >= 0 && group <= RW_FPGE_N_GROUPS ? group : 0]);
}

char *
rw_fpge_filter_describe (guint filter)
{
  GString *text = g_string_new (
      filter & RW_FPGE_ALL_GROUPS ? "" : rw_fpge_group_get_label (RW_FPGE_GROUP_NONE));

  for (int group = 1; group <= RW_FPGE_N_GROUPS; group++)
    if (rw_fpge_filter_has (filter, group))
      rw_words_append_item (text, rw_fpge_group_get_label (group));

  return g_string_free (text, FALSE);
}

RwFpgeLand
rw_fpge_terrain_get_land (int terrain)
{
  static const guint8 table[] = {
    [0 ... 3] = RW_FPGE_LAND_CLEAR,
    [4 ... 6] = RW_FPGE_LAND_COAST,
    [7] = RW_FPGE_LAND_OCEAN,
    [8] = RW_FPGE_LAND_PORT,
    [9 ... 11] = RW_FPGE_LAND_RIVER,
    [12 ... 18] = RW_FPGE_LAND_MOUNTAIN,
    [19] = RW_FPGE_LAND_AIRFIELD,
    [20] = RW_FPGE_LAND_SWAMP,
    [21] = RW_FPGE_LAND_CITY,
    [22] = RW_FPGE_LAND_ROUGH,
    [23] = RW_FPGE_LAND_FOREST,
    [24] = RW_FPGE_LAND_DESERT,
    [25 ... 26] = RW_FPGE_LAND_FORTIFICATION,
    [27 ... 28] = RW_FPGE_LAND_BOCAGE,
    [29] = RW_FPGE_LAND_PORT,
    [30] = RW_FPGE_LAND_DESERT,
    [31 ... 32] = RW_FPGE_LAND_MOUNTAIN,
    [33] = RW_FPGE_LAND_FORTIFICATION,
    [34] = RW_FPGE_LAND_ROUGH_DESERT,
    [35 ... 36] = RW_FPGE_LAND_ESCARPMENT,
    [37] = RW_FPGE_LAND_PORT,
    [38] = RW_FPGE_LAND_DESERT,
  };

  return (guint) terrain < G_N_ELEMENTS (table) ? table[terrain] : RW_FPGE_LAND_UNKNOWN;
}

gboolean
rw_fpge_terrain_is_sea (int terrain)
{
  return terrain >= RW_FPGE_TERRAIN_COAST && terrain <= RW_FPGE_TERRAIN_OCEAN;
}

const char *
rw_fpge_land_get_label (RwFpgeLand land)
{
  return _ (lands[land].label);
}

guint32
rw_fpge_land_get_colour (RwFpgeLand land)
{
  return lands[land].colour;
}

int
rw_fpge_land_get_name (RwFpgeLand land)
{
  return lands[land].name;
}

const char *
rw_fpge_generic_name (int id)
{
  /* These go into MAPNAMES.STR as the game spells them, so they are not translated. */
  static const char *const first[] = { "Clear",    "Coast",    "Ocean",         "Port",  "River",
                                       "Mountain", "Airfield", "Swamp",         "City",  "Rough",
                                       "Forest",   "Desert",   "Fortification", "Bocage" };
  static const char *const later[] = { "Rough Desert", "Escarpment", "Port Facility",
                                       "Coastal City" };

  if (id >= 0 && id < (int) G_N_ELEMENTS (first))
    return first[id];
  if (id >= FIRST_LATER_NAME && id < FIRST_LATER_NAME + (int) G_N_ELEMENTS (later))
    return later[id - FIRST_LATER_NAME];
  return NULL;
}

const char *
rw_fpge_nation_get_label (int nation)
{
  static const char *const labels[RW_FPGE_N_NATIONS] = {
    N_ ("Austria"),  N_ ("Belgium"),       N_ ("Bulgaria"),       N_ ("Luxembourg"),
    N_ ("Denmark"),  N_ ("Finland"),       N_ ("France"),         N_ ("Germany"),
    N_ ("Greece"),   N_ ("United States"), N_ ("Hungary"),        N_ ("Turkey"),
    N_ ("Italy"),    N_ ("Netherlands"),   N_ ("Norway"),         N_ ("Poland"),
    N_ ("Portugal"), N_ ("Rumania"),       N_ ("Spain"),          N_ ("Soviet Union"),
    N_ ("Sweden"),   N_ ("Switzerland"),   N_ ("United Kingdom"), N_ ("Yugoslavia")
  };

  return nation >= 1 && nation <= RW_FPGE_N_NATIONS ? _ (labels[nation - 1]) : NULL;
}

const char *
rw_fpge_marker_get_label (int marker)
{
  if (marker == RW_FPGE_MARKER_ROAD)
    return _ ("Road marker");
  return marker == RW_FPGE_MARKER_RIVER ? _ ("River marker") : _ ("Road and river marker");
}

char *
rw_fpge_tile_dup_label (int id, int terrain)
{
  if (rw_fpge_is_marker (id))
    return g_strdup (rw_fpge_marker_get_label (id));
  if (terrain < 0)
    return g_strdup_printf ("%d", id);

  /* Roads and bridges have no name of their own among the terrain types. */
  return g_strdup_printf ("%d %s", id,
                          terrain == RW_FPGE_TERRAIN_ROAD ? _ ("Road")
                          : terrain == RW_FPGE_TERRAIN_BRIDGE
                              ? _ ("Bridge")
                              : rw_fpge_land_get_label (rw_fpge_terrain_get_land (terrain)));
}
