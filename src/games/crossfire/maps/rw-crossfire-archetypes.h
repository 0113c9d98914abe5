/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The archetypes that the generators use, by their numbers in a map's layers. They are described in
 * data/crossfire/archetypes.txt. */
typedef enum
{
  RW_CROSSFIRE_NOTHING,

  /* Lander's own. */
  RW_CROSSFIRE_DEEP_SEA,
  RW_CROSSFIRE_SEA,
  RW_CROSSFIRE_SHALLOW_SEA,
  RW_CROSSFIRE_SWAMP,
  RW_CROSSFIRE_DEEP_SWAMP,
  RW_CROSSFIRE_GRASS,
  RW_CROSSFIRE_DESERT,
  RW_CROSSFIRE_BRUSH,
  RW_CROSSFIRE_EVERGREENS,
  RW_CROSSFIRE_JUNGLE,
  RW_CROSSFIRE_TREE,
  RW_CROSSFIRE_EVERGREEN,
  RW_CROSSFIRE_WOODS,
  RW_CROSSFIRE_WOODS_2,
  RW_CROSSFIRE_WOODS_3,
  RW_CROSSFIRE_HILLS,
  RW_CROSSFIRE_ROCKY_HILLS,
  RW_CROSSFIRE_STEPPE,
  RW_CROSSFIRE_MOUNTAIN,
  RW_CROSSFIRE_HIGH_MOUNTAIN,
  RW_CROSSFIRE_VERY_HIGH_MOUNTAIN,
  RW_CROSSFIRE_BEACH,
  RW_CROSSFIRE_PEAK,

  /* More ground from Crossfire's world. */
  RW_CROSSFIRE_PRAIRIE,
  RW_CROSSFIRE_DRY_PRAIRIE,
  RW_CROSSFIRE_CONIFERS,
  RW_CROSSFIRE_SPARSE_FOREST,
  RW_CROSSFIRE_MARSH,
  RW_CROSSFIRE_DUNES,

  /* Fresh water, which lies on top of the ground. Its many shapes follow. */
  RW_CROSSFIRE_FIRST_WATER,
  RW_CROSSFIRE_N_ARCHETYPES = RW_CROSSFIRE_FIRST_WATER + 44,
} RwCrossfireArchetypeId;

/**
 * RwCrossfireArchetype:
 * @colour_text: as lander writes it in cmap
 * @links: for fresh water, a bit for each #RwDirection in which it goes on
 */
typedef struct
{
  const char *name;
  guint32 colour;
  const char *colour_text;
  guint8 links;
} RwCrossfireArchetype;

/* The archetypes stand in one array, by their numbers. */
const RwCrossfireArchetype *rw_crossfire_get_archetype (int id);
/* Both give RW_CROSSFIRE_NOTHING if there is none. @prefix is "river_" or "biglake_". */
int rw_crossfire_find_archetype (const char *name);
int rw_crossfire_find_water (const char *prefix, guint links);

/* Whether an archetype of any name is a river or a lake. */
gboolean rw_crossfire_is_fresh_water (const char *name);
/* A colour for an archetype of any name, or 0 if the name says nothing. */
guint32 rw_crossfire_guess_colour (const char *name);
