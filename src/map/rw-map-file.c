/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-map-file.h"
#include "io/rw-path.h"
#include "map/rw-recipe.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

#define HEAD_SIZE 4096

static const RwMapFormat *
get_formats (const RwGame *game)
{
  static const RwMapFormat none = { 0 };

  return game->maps != NULL && game->maps->formats != NULL ? game->maps->formats : &none;
}

gboolean
rw_map_format_writes_folder (const RwMapFormat *self)
{
  return self->extensions == NULL || *self->extensions == '\0';
}

gboolean
rw_map_format_takes_any_name (const RwMapFormat *self)
{
  return g_strcmp0 (self->extensions, RW_ANY_EXTENSION) == 0;
}

static gboolean
has_extension (const RwMapFormat *self, const char *extension)
{
  if (rw_map_format_writes_folder (self))
    return *extension == '\0';

  if (rw_map_format_takes_any_name (self))
    return TRUE;

  g_auto (GStrv) extensions = g_strsplit (self->extensions, " ", -1);
  g_autofree char *lower = g_ascii_strdown (extension, -1);
  return g_strv_contains ((const char *const *) extensions, lower);
}

char *
rw_map_format_dup_extension (const RwMapFormat *self)
{
  return rw_map_format_writes_folder (self) || rw_map_format_takes_any_name (self)
             ? g_strdup ("")
             : g_strndup (self->extensions, strcspn (self->extensions, " "));
}

static const RwMapFormat *
find_writer (const RwGame *game, const char *extension)
{
  for (const RwMapFormat *format = get_formats (game); format->id != NULL; format++)
    if (format->write != NULL && has_extension (format, extension))
      return format;
  return NULL;
}

static char *
describe_writers (const RwGame *game)
{
  GString *text = g_string_new (NULL);

  for (const RwMapFormat *format = get_formats (game); format->id != NULL; format++)
    {
      g_autofree char *extension = rw_map_format_dup_extension (format);

      if (format->write == NULL)
        continue;
      rw_words_append_item (text, format->id);
      if (*extension != '\0' && !g_str_equal (extension, format->id))
        g_string_append_printf (text, " (.%s)", extension);
    }
  return g_string_free (text, FALSE);
}

const RwMapFormat *
rw_map_format_find (const RwGame *game, const char *id, GError **error)
{
  for (const RwMapFormat *format = get_formats (game); format->id != NULL; format++)
    if (g_ascii_strcasecmp (format->id, id) == 0)
      return format;

  const RwMapFormat *format = find_writer (game, id);
  if (format != NULL && rw_map_format_takes_any_name (format))
    format = NULL;
  if (format == NULL)
    {
      g_autofree char *known = describe_writers (game);

      g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                   _ ("%s has no map format “%s”; its formats are %s"), game->name, id, known);
    }
  return format;
}

const RwMapFormat *
rw_map_format_for_path (const RwGame *game, const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  const RwMapFormat *format = find_writer (
      game, g_file_test (path, G_FILE_TEST_IS_DIR) ? "" : rw_path_get_extension (name));

  if (format == NULL)
    {
      g_autofree char *known = describe_writers (game);
      g_autofree char *shown = g_filename_display_name (name);

      g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                   _ ("The name “%s” does not tell which format to write; those of %s are %s"),
                   shown, game->name, known);
    }
  return format;
}

static GBytes *
read_head (RwFolder *folder, const char *path, GError **error)
{
  if (rw_folder_get_path (folder) != NULL)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (rw_folder_get_path (folder), path, NULL);
      gboolean regular =
          g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;
      g_autoptr (GFileInputStream) stream = regular ? g_file_read (file, NULL, NULL) : NULL;

      if (stream != NULL)
        return g_input_stream_read_bytes (G_INPUT_STREAM (stream), HEAD_SIZE, NULL, error);
    }

  g_autoptr (GBytes) bytes = rw_folder_read (folder, path, RW_MAX_FILE_BYTES, error);
  return bytes != NULL
             ? g_bytes_new_from_bytes (bytes, 0, MIN (g_bytes_get_size (bytes), HEAD_SIZE))
             : NULL;
}

static gboolean
probe (RwMapFile *self, const RwGame *const *games, const char *path, GError **error)
{
  g_autoptr (GBytes) head = read_head (self->folder, path, error);

  if (head == NULL)
    return FALSE;

  for (const RwGame *const *game = games; *game != NULL; game++)
    for (const RwMapFormat *format = get_formats (*game); format->id != NULL; format++)
      if (format->probe != NULL && format->read != NULL && format->probe (path, head))
        {
          self->game = *game;
          self->format = format;
          return TRUE;
        }

  g_autofree char *shown = g_filename_display_name (path);
  if (g_bytes_get_size (head) == 0)
    return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is empty"), shown);
  if (games[0] != NULL && games[1] == NULL)
    return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is not a map in any format of %s"), shown,
                    games[0]->name);
  return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is not a map in any known format"), shown);
}

const RwMapFormat *
rw_map_format_probe (const RwGame *game, RwFolder *folder, const char *path, GError **error)
{
  RwMapFile file = { .folder = folder };

  return probe (&file, (const RwGame *[]){ game, NULL }, path, error) ? file.format : NULL;
}

void
rw_map_file_clear (RwMapFile *self)
{
  g_clear_pointer (&self->folder, rw_folder_unref);
  g_clear_pointer (&self->path, g_free);
}

gboolean
rw_map_file_locate (RwMapFile *self, const RwGame *const *games, const char *path, GError **error)
{
  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      g_autofree char *directory = g_path_get_dirname (path);

      self->folder = rw_folder_new_for_path (directory);
      self->path = g_path_get_basename (path);
      return probe (self, games, self->path, error);
    }

  self->folder = rw_folder_new_for_path (path);
  g_auto (GStrv) names = rw_folder_list (self->folder, "");
  for (char **name = names; *name != NULL; name++)
    if (!g_str_has_suffix (*name, "/") && probe (self, games, *name, NULL))
      {
        self->path = g_strdup (*name);
        return TRUE;
      }

  g_autofree char *shown = g_filename_display_name (path);
  return rw_fail (error, RW_ERROR_UNKNOWN_FORMAT, _ ("The folder “%s” holds no map"), shown);
}

gboolean
rw_map_file_locate_preferring (RwMapFile *self, const RwGame *preferred, const RwGame *const *games,
                               const char *path, GError **error)
{
  if (preferred != NULL
      && rw_map_file_locate (self, (const RwGame *[]){ preferred, NULL }, path, NULL))
    return TRUE;

  rw_map_file_clear (self);
  return rw_map_file_locate (self, games, path, error);
}

gboolean
rw_map_file_locate_in_mod (RwMapFile *self, RwMod *mod, const char *path, GError **error)
{
  GPtrArray *documents = rw_mod_get_documents (mod);
  g_autoptr (RwFileSet) edited = rw_file_set_new ();

  for (guint i = 0; i < documents->len; i++)
    {
      const char *document_path = rw_document_get_path (g_ptr_array_index (documents, i));
      g_autoptr (GBytes) bytes = rw_mod_read_file (mod, document_path, NULL);

      rw_file_set_add (edited, document_path, bytes);
    }

  self->folder = rw_folder_new_overlay (rw_mod_get_folder (mod), edited);
  self->path = g_strdup (path);
  return probe (self, (const RwGame *[]){ rw_mod_get_game (mod), NULL }, path, error);
}

RwMap *
rw_map_file_read (const RwMapFile *self, RwMod *mod, RwProgress *progress, GError **error)
{
  g_autoptr (GError) failure = NULL;
  RwMap *map = self->format->read (mod, self->folder, self->path, progress, &failure);

  if (map != NULL)
    return map;

  g_autofree char *shown = g_filename_display_basename (self->path);

  /* An error that records its file names it in its message too. */
  if (failure->domain == RW_ERROR && rw_error_get_file (failure) == NULL)
    g_prefix_error (&failure, "%s: ", shown);
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

RwMap *
rw_map_file_read_for (const RwMapFile *self, RwMod *mod, gint64 seed, RwProgress *progress,
                      GError **error)
{
  if (rw_mod_get_game (mod) == self->game)
    return rw_map_file_read (self, mod, progress, error);

  g_autoptr (RwMod) rules = rw_map_open_default_rules (self->game, error);
  g_autoptr (RwMap) source = rules != NULL ? rw_map_file_read (self, rules, progress, error) : NULL;
  return source != NULL ? rw_map_adopt (mod, source, seed, error) : NULL;
}

RwFileSet *
rw_map_write (RwMod *mod, RwMap *map, const RwMapFormat *format, const char *path,
              const RwValue *parameters, GPtrArray *notes, GError **error)
{
  if (format->write == NULL)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("The format “%s” can only be read"),
                   _ (format->label));
      return NULL;
    }

  g_autoptr (RwValue) defaults = rw_parameters_new (rw_mod_get_game (mod), format->parameters);
  g_autoptr (GPtrArray) ignored_notes = rw_notes_new ();
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  if (!format->write (mod, map, path, parameters != NULL ? parameters : defaults, files,
                      notes != NULL ? notes : ignored_notes, error))
    return NULL;
  return g_steal_pointer (&files);
}

RwOutput *
rw_map_prepare_output (RwMod *mod, RwMap *map, const RwMapFormat *format, const char *path,
                       const RwValue *parameters, GPtrArray *notes, guint *n_files, GError **error)
{
  gboolean is_folder = rw_map_format_writes_folder (format);
  g_autofree char *folder = is_folder ? g_strdup (path) : g_path_get_dirname (path);
  g_autofree char *name = is_folder ? g_strdup ("") : g_path_get_basename (path);
  g_autoptr (RwFileSet) files = rw_map_write (mod, map, format, name, parameters, notes, error);
  g_autoptr (RwFolder) destination = rw_folder_new_for_path (folder);

  if (files == NULL)
    return NULL;
  if (format->share != NULL)
    format->share (mod, map, destination, name, files, notes);
  if (n_files != NULL)
    {
      *n_files = 0;
      for (guint i = 0; i < rw_file_set_get_size (files); i++)
        *n_files += rw_file_set_get_bytes (files, i) != NULL;
    }

  RwOutput *output = rw_output_new (is_folder ? RW_OUTPUT_WORLD : RW_OUTPUT_MAP, folder);
  rw_output_add_files (output, files);
  return output;
}

gboolean
rw_map_file_pack (const RwMapFile *self, RwMod *mod, RwMap *map, const char *name,
                  RwConsent consent, GError **error)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (RwOutput) output = rw_output_new (RW_OUTPUT_MAP, rw_folder_get_path (self->folder));

  if (!rw_mod_get_game (mod)->maps->pack (mod, map, self->folder, self->path, name, consent, files,
                                          error))
    return FALSE;

  /* The game's pack() has already refused to replace any file that is not an earlier pack. */
  rw_output_add_files (output, files);
  return rw_output_write (output, consent | RW_CONSENT_REPLACE, NULL, error);
}

gboolean
rw_map_file_confine (RwMapFile *self, RwMod *mod, GError **error)
{
  g_autoptr (RwFolder) unconfined = self->folder;

  self->folder = rw_folder_new_from (rw_mod_get_folder (mod), rw_folder_get_path (unconfined));
  return rw_folder_check_links (self->folder, self->path, error);
}

char *
rw_map_file_dup_title (const RwMapFile *self, RwMap *map)
{
  const RwMapSupport *maps = self->game->maps;
  char *name =
      maps->dup_packed_name != NULL ? maps->dup_packed_name (self->folder, self->path) : NULL;

  if (name == NULL && map != NULL)
    name = g_strdup (rw_map_get_name (map));
  return name != NULL ? name : rw_path_dup_stem (self->path);
}
