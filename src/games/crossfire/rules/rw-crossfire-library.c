/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/rules/rw-crossfire-library.h"

#include "formats/rw-png.h"
#include "io/rw-path.h"
#include "model/rw-settings.h"
#include "util/rw-limits.h"
#include "util/rw-words.h"

#define FILE_NAME "archetypes"
#define PICTURES_NAME "crossfire.0"

/* A world is usually the folder maps/world among the server's files. */
static const char *const usual_places[] = { ".", "..", "../..", "/usr/share/games/crossfire" };

typedef struct
{
  char *face;
  gboolean is_floor;
} Archetype;

struct _RwCrossfireLibrary
{
  GHashTable *archetypes;
  /* The PNG files, by the names of their faces. */
  GHashTable *faces;
};

static void
archetype_free (gpointer data)
{
  g_free (((Archetype *) data)->face);
  g_free (data);
}

static void
read_archetypes (RwCrossfireLibrary *self, GBytes *bytes)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  Archetype *current = NULL;
  char *rest = NULL;

  for (char *line = strtok_r (text, "\r\n", &rest); line != NULL;
       line = strtok_r (NULL, "\r\n", &rest))
    if (g_str_has_prefix (g_strchomp (line), "Object "))
      {
        current = g_new0 (Archetype, 1);
        g_hash_table_replace (self->archetypes, g_utf8_make_valid (line + strlen ("Object "), -1),
                              current);
      }
    else if (current != NULL && current->face == NULL && g_str_has_prefix (line, "face "))
      current->face = g_strdup (line + strlen ("face "));
    else if (current != NULL && g_str_equal (line, "is_floor 1"))
      current->is_floor = TRUE;
}

/* Each picture follows a line “IMAGE LENGTH PATH”. Older files have a number before the length. */
static void
read_faces (RwCrossfireLibrary *self, GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *end;

  for (gsize at = 0; at < size && (end = memchr (data + at, '\n', size - at)) != NULL;)
    {
      g_autofree char *line = g_strndup (data + at, end - data - at);
      g_auto (GStrv) words = g_strsplit (line, " ", 4);
      guint n_words = g_strv_length (words);
      guint64 length;

      at = end + 1 - data;
      if (n_words < 3
          || !g_ascii_string_to_unsigned (words[n_words - 2], 10, 0, size - at, &length, NULL))
        return;

      g_hash_table_replace (self->faces, g_strdup (rw_path_get_name (words[n_words - 1])),
                            g_bytes_new_from_bytes (bytes, at, length));
      at += length;
    }
}

static RwCrossfireLibrary *
try_place (RwMod *mod, const char *directory, const char *name, gboolean with_pictures)
{
  RwFolder *top = rw_mod_get_folder (mod);

  if (rw_folder_get_path (top) == NULL && !g_path_is_absolute (directory))
    return NULL;

  g_autoptr (RwFolder) folder = rw_folder_new_from (top, directory);
  g_autoptr (GBytes) text = rw_folder_read (folder, name, RW_MAX_TEXT_BYTES, NULL);
  if (text == NULL || g_bytes_get_size (text) == 0)
    return NULL;

  g_autoptr (GBytes) pictures =
      with_pictures ? rw_folder_read (folder, PICTURES_NAME, RW_MAX_FILE_BYTES, NULL) : NULL;
  RwCrossfireLibrary *self = g_new0 (RwCrossfireLibrary, 1);
  self->archetypes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, archetype_free);
  self->faces =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  read_archetypes (self, text);
  if (pictures != NULL)
    read_faces (self, pictures);
  if (g_hash_table_size (self->archetypes) == 0)
    g_clear_pointer (&self, rw_crossfire_library_free);
  return self;
}

static RwCrossfireLibrary *
read_library (RwMod *mod, gboolean with_pictures)
{
  const RwValue *choice = rw_value_get (rw_mod_get_settings (mod), "archetypes");
  RwCrossfireLibrary *self = NULL;

  if (choice != NULL)
    {
      g_autofree char *directory = g_path_get_dirname (choice->text);

      self = try_place (mod, choice->text, FILE_NAME, with_pictures);
      return self != NULL
                 ? self
                 : try_place (mod, directory, rw_path_get_name (choice->text), with_pictures);
    }
  for (gsize i = 0; self == NULL && i < G_N_ELEMENTS (usual_places); i++)
    self = try_place (mod, usual_places[i], FILE_NAME, with_pictures);
  return self;
}

static gpointer
build_library (RwMod *mod)
{
  return read_library (mod, FALSE);
}

RwCrossfireLibrary *
rw_crossfire_library_get (RwMod *mod)
{
  return rw_mod_get_derived (mod, build_library, (GDestroyNotify) rw_crossfire_library_free);
}

RwCrossfireLibrary *
rw_crossfire_library_read_with_pictures (RwMod *mod)
{
  return read_library (mod, TRUE);
}

void
rw_crossfire_library_free (RwCrossfireLibrary *self)
{
  if (self == NULL)
    return;

  g_hash_table_unref (self->archetypes);
  g_hash_table_unref (self->faces);
  g_free (self);
}

gboolean
rw_crossfire_library_has (const RwCrossfireLibrary *self, const char *name)
{
  return g_hash_table_contains (self->archetypes, name);
}

gboolean
rw_crossfire_library_is_floor (const RwCrossfireLibrary *self, const char *name)
{
  const Archetype *archetype = g_hash_table_lookup (self->archetypes, name);

  return archetype != NULL && archetype->is_floor;
}

const char *
rw_crossfire_library_find_nearest (const RwCrossfireLibrary *self, const char *name)
{
  g_autofree const char **names =
      (const char **) g_hash_table_get_keys_as_array (self->archetypes, NULL);
  RwNearest nearest;

  rw_nearest_init (&nearest, name);
  for (const char **other = names; *other != NULL; other++)
    rw_nearest_consider (&nearest, *other);
  return nearest.best;
}

RwImage *
rw_crossfire_library_dup_picture (const RwCrossfireLibrary *self, const char *name)
{
  const Archetype *archetype = g_hash_table_lookup (self->archetypes, name);
  GBytes *png = archetype != NULL && archetype->face != NULL
                    ? g_hash_table_lookup (self->faces, archetype->face)
                    : NULL;

  return png != NULL && rw_png_probe (png) ? rw_png_read (png, NULL) : NULL;
}
