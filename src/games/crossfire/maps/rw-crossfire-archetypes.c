/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include "map/rw-grid.h"
#include "util/rw-data.h"

/* The archetypes that only map files have named. */
static struct
{
  GMutex lock;
  GPtrArray *names;
  GHashTable *ids;
} others;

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

gboolean
rw_crossfire_is_known_cover (const char *name)
{
  static const char *const trees[] = { "evergreens2", "forestsparse", "tree3",
                                       "tree5",       "woods5",       NULL };

  return g_str_has_prefix (name, "river_") || g_strv_contains (trees, name);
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

int
rw_crossfire_intern_archetype (const char *name)
{
  int id = rw_crossfire_find_archetype (name);

  if (id != RW_CROSSFIRE_NOTHING || *name == '\0')
    return id;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&others.lock);
  if (others.names == NULL)
    {
      others.names = g_ptr_array_new ();
      others.ids = g_hash_table_new (g_str_hash, g_str_equal);
    }
  if (!g_hash_table_contains (others.ids, name))
    {
      char *copy = g_strdup (name);

      g_hash_table_insert (others.ids, copy, GUINT_TO_POINTER (others.names->len));
      g_ptr_array_add (others.names, copy);
    }
  return RW_CROSSFIRE_N_ARCHETYPES + GPOINTER_TO_INT (g_hash_table_lookup (others.ids, name));
}

const char *
rw_crossfire_get_archetype_name (int id)
{
  if (id < RW_CROSSFIRE_N_ARCHETYPES)
    return rw_crossfire_get_archetype (id)->name;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&others.lock);
  return g_ptr_array_index (others.names, id - RW_CROSSFIRE_N_ARCHETYPES);
}

int
rw_crossfire_count_archetypes (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&others.lock);

  return RW_CROSSFIRE_N_ARCHETYPES + (others.names != NULL ? (int) others.names->len : 0);
}
