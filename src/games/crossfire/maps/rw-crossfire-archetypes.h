/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define RW_CROSSFIRE_ARCHETYPES "crossfire/archetypes.txt"

/* A map's layers number the archetypes by their rows in that data file, from 1. These are the ones
 * that the code names. Lander chooses among some of them and those that follow. */
typedef enum
{
  RW_CROSSFIRE_NOTHING,
  RW_CROSSFIRE_DEEP_SEA,
  RW_CROSSFIRE_SEA,
  RW_CROSSFIRE_SHALLOW_SEA,
  RW_CROSSFIRE_SWAMP,
  RW_CROSSFIRE_GRASS = 6,
  RW_CROSSFIRE_EVERGREENS = 9,
  RW_CROSSFIRE_HILLS = 16,
  RW_CROSSFIRE_MOUNTAIN = 19,
  RW_CROSSFIRE_HIGH_MOUNTAIN,
  RW_CROSSFIRE_VERY_HIGH_MOUNTAIN,
  RW_CROSSFIRE_BEACH,
  RW_CROSSFIRE_PEAK,
  RW_CROSSFIRE_PRAIRIE,
  RW_CROSSFIRE_DRY_PRAIRIE,
  /* Fresh water, which lies on top of the ground. Its many shapes follow. */
  RW_CROSSFIRE_FIRST_WATER = 30,
  RW_CROSSFIRE_N_ARCHETYPES = 74,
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

const RwCrossfireArchetype *rw_crossfire_get_archetype (int id);
/* Both give RW_CROSSFIRE_NOTHING if there is none. @prefix is "river_" or "biglake_". */
int rw_crossfire_find_archetype (const char *name);
int rw_crossfire_find_water (const char *prefix, guint links);

/* Whether an archetype of any name is a river or a lake. */
gboolean rw_crossfire_is_fresh_water (const char *name);
/* Whether it is known to be no floor, even without the server's own list. */
gboolean rw_crossfire_is_known_cover (const char *name);
/* A colour for an archetype of any name, or 0 if the name says nothing. */
guint32 rw_crossfire_guess_colour (const char *name);

/* Any other archetype gets a number after those, which lasts as long as the process, so that cells
 * can be copied between maps. */
int rw_crossfire_intern_archetype (const char *name);
const char *rw_crossfire_get_archetype_name (int id);
/* One more than the highest number so far. */
int rw_crossfire_count_archetypes (void);
