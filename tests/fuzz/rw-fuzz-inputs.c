/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-fuzz.h"

#include "map/rw-recipe.h"
#include "model/rw-settings.h"
#include <string.h>

#define MARK "@@@ "
#define MAX_PATH_LENGTH 100

/* No disk has a file and a folder of one name. */
static gboolean
clashes (RwFileSet *files, const char *path)
{
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    {
      const char *other = rw_file_set_get_path (files, i);

      if (!g_str_equal (path, other)
          && (rw_path_skip_folder (path, other) != NULL
              || rw_path_skip_folder (other, path) != NULL))
        return TRUE;
    }
  return FALSE;
}

static void
add_part (RwFileSet *files, GBytes *bundle, gsize start, gsize end)
{
  const char *part = (const char *) g_bytes_get_data (bundle, NULL) + start;
  const char *line_end = memchr (part, '\n', MIN (end - start, MAX_PATH_LENGTH));

  if (line_end == NULL)
    return;

  gsize header = line_end + 1 - part;
  g_autofree char *path = g_strndup (part, header - 1);
  /* A copy of its own, so that a read past its end is caught. */
  g_autoptr (GBytes) bytes = g_bytes_new (part + header, end - start - header);

  if (g_str_is_ascii (path) && rw_path_is_contained (path) && !clashes (files, path)
      && g_ascii_strcasecmp (path, RW_SETTINGS_FILE) != 0)
    rw_file_set_add (files, path, bytes);
}

RwFileSet *
rw_fuzz_copy_files (RwFileSet *files)
{
  RwFileSet *copy = rw_file_set_new ();

  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    rw_file_set_add (copy, rw_file_set_get_path (files, i), rw_file_set_get_bytes (files, i));
  return copy;
}

RwFileSet *
rw_fuzz_split (GBytes *bundle, RwFileSet *under)
{
  RwFileSet *files = under != NULL ? rw_fuzz_copy_files (under) : rw_file_set_new ();
  gsize size;
  const char *data = g_bytes_get_data (bundle, &size);

  for (gsize start = strlen (MARK); start < size;)
    {
      const char *next = memmem (data + start, size - start, "\n" MARK, strlen ("\n" MARK));
      gsize end = next != NULL ? (gsize) (next - data) : size;

      add_part (files, bundle, start, end);
      start = end + strlen ("\n" MARK);
    }

  return files;
}

char *
rw_fuzz_dup_text (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = g_utf8_make_valid (size > 0 ? data : "", (gssize) size);

  /* The copy has no spare room behind it. */
  return g_strdup (text);
}

GRand *
rw_fuzz_new_dice (GBytes *input)
{
  return g_rand_new_with_seed (g_bytes_hash (input));
}

guint
rw_fuzz_roll (GRand *dice, guint n_sides)
{
  return g_rand_int (dice) % MAX (n_sides, 1);
}

void
rw_fuzz_add_text (GPtrArray *seeds, const char *text)
{
  g_ptr_array_add (seeds, g_bytes_new (text, strlen (text)));
}

void
rw_fuzz_add_files (GPtrArray *seeds, RwFileSet *files)
{
  GString *bundle = g_string_new (NULL);

  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    {
      gsize size;
      const char *data = g_bytes_get_data (rw_file_set_get_bytes (files, i), &size);

      g_string_append_printf (bundle, "%s" MARK "%s\n", i > 0 ? "\n" : "",
                              rw_file_set_get_path (files, i));
      g_string_append_len (bundle, data, (gssize) size);
    }

  g_ptr_array_add (seeds, g_string_free_to_bytes (bundle));
}

void
rw_fuzz_add_file (GPtrArray *seeds, const char *path, GBytes *bytes)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  rw_file_set_add (files, path, bytes);
  rw_fuzz_add_files (seeds, files);
}

void
rw_fuzz_add_each (GPtrArray *seeds, RwFileSet *files)
{
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    rw_fuzz_add_file (seeds, rw_file_set_get_path (files, i), rw_file_set_get_bytes (files, i));
}

RwFileSet *
rw_fuzz_get_files (const char *game, const char *example)
{
  static GData *kept;
  g_autofree char *key = g_strconcat (game, "/", example, NULL);

  if (g_datalist_get_data (&kept, key) == NULL)
    g_datalist_set_data (
        &kept, key,
        rw_example_build (rw_game_find_example (rw_games_find (game, NULL), example, NULL), NULL));

  return g_datalist_get_data (&kept, key);
}

RwMod *
rw_fuzz_get_mod (const char *game, const char *example)
{
  static GData *kept;
  g_autofree char *key = g_strconcat (game, "/", example, NULL);

  if (g_datalist_get_data (&kept, key) == NULL)
    g_datalist_set_data (&kept, key, rw_fuzz_load (game, rw_fuzz_get_files (game, example)));

  return g_datalist_get_data (&kept, key);
}

RwMap *
rw_fuzz_generate (RwMod *mod, const char *settings)
{
  const RwGame *game = rw_mod_get_game (mod);
  g_autoptr (RwRecipe) recipe = rw_recipe_new (game, game->maps->generators);
  g_autoptr (GError) error = NULL;
  RwMap *map = NULL;

  if (rw_recipe_apply_preset (recipe, &(RwPreset){ .settings = settings }, &error))
    map = rw_recipe_generate (recipe, mod, NULL, &error);
  g_assert_no_error (error);
  return map;
}

RwFileSet *
rw_fuzz_write_map (RwMod *mod, RwMap *map, const char *format, const char *path)
{
  g_autoptr (GError) error = NULL;
  RwFileSet *files = rw_map_write (
      mod, map, rw_map_format_find (rw_mod_get_game (mod), format, NULL), path, NULL, NULL, &error);

  g_assert_no_error (error);
  return files;
}
