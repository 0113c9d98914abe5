/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include "map/rw-grid.h"
#include "util/rw-data.h"

static guint8
parse_links (const char *text)
{
  static const char *const directions[RW_N_DIRECTIONS] = { "n", "ne", "e", "se",
                                                           "s", "sw", "w", "nw" };
  g_auto (GStrv) words = g_strsplit (text, ",", -1);
  guint8 links = 0;

  for (RwDirection way = 0; way < RW_N_DIRECTIONS; way++)
    links |= g_strv_contains ((const char *const *) words, directions[way]) << way;

  return links;
}

const RwCrossfireArchetype *
rw_crossfire_get_archetype (int id)
{
  static RwCrossfireArchetype archetypes[RW_CROSSFIRE_N_ARCHETYPES] = { { "" } };
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      const GStrv *row = rw_data_get_rows (RW_CROSSFIRE_ARCHETYPES, "archetypes");

      for (int i = 1; i < RW_CROSSFIRE_N_ARCHETYPES; i++, row++)
        archetypes[i] = (RwCrossfireArchetype){ .name = (*row)[0],
                                                .colour = g_ascii_strtoull ((*row)[1], NULL, 16),
                                                .links = parse_links ((*row)[2]),
                                                .colour_text = g_strjoinv (" ", *row + 3) };
      g_once_init_leave (&ready, TRUE);
    }

  return &archetypes[id];
}

int
rw_crossfire_find_archetype (const char *name)
{
  for (int id = 1; id < RW_CROSSFIRE_N_ARCHETYPES; id++)
    if (g_strcmp0 (rw_crossfire_get_archetype (id)->name, name) == 0)
      return id;
  return RW_CROSSFIRE_NOTHING;
}

int
rw_crossfire_find_water (const char *prefix, guint links)
{
  for (int id = RW_CROSSFIRE_FIRST_WATER; id < RW_CROSSFIRE_N_ARCHETYPES; id++)
    if (rw_crossfire_get_archetype (id)->links == links
        && g_str_has_prefix (rw_crossfire_get_archetype (id)->name, prefix))
      return id;
  return RW_CROSSFIRE_NOTHING;
}

gboolean
rw_crossfire_is_fresh_water (const char *name)
{
  return g_str_has_prefix (name, "river_") || g_str_has_prefix (name, "biglake_")
         || g_str_equal (name, "lake");
}

guint32
rw_crossfire_guess_colour (const char *name)
{
  int id = rw_crossfire_find_archetype (name);

  if (id != RW_CROSSFIRE_NOTHING)
    return rw_crossfire_get_archetype (id)->colour;
  for (const GStrv *row = rw_data_get_rows (RW_CROSSFIRE_ARCHETYPES, "hints"); *row != NULL; row++)
    if (strstr (name, (*row)[0]) != NULL)
      return g_ascii_strtoull ((*row)[1], NULL, 16);

  return 0;
}
