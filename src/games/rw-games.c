/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/rw-games.h"
#include "games/crossfire/rw-crossfire.h"
#include "games/ctp2/databases/rw-ctp2-db-files.h"
#include "games/ctp2/rw-ctp2.h"
#include "games/fpge/rw-fpge.h"
#include "games/great-nations/rw-great-nations.h"
#include "games/unciv/rw-unciv.h"
#include "io/rw-archive.h"
#include "io/rw-intent.h"
#include "io/rw-path.h"
#include "model/rw-mod-encoding.h"
#include "model/rw-settings.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include "util/rw-words.h"
#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

/* How many folders above a file its mod may start, as with jsons/translations/German.properties. */
#define MAX_FILE_DEPTH 3
#define HEAD_SIZE 4096

static const RwGame *const games[] = {
  &rw_game_great_nations, &rw_game_unciv, &rw_game_ctp2, &rw_game_fpge, &rw_game_crossfire, NULL,
};

const RwGame *const *
rw_games_get_all (void)
{
  return games;
}

const RwGame *
rw_games_find (const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; games[i] != NULL; i++)
    {
      if (g_str_equal (games[i]->id, id))
        return games[i];
      rw_words_append_item (ids, games[i]->id);
    }
  g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("There is no game “%s”. The games are: %s."), id,
               ids->str);
  return NULL;
}

/* The game, among @wanted or all, that takes @folder for one of its mods. */
static const RwGame *
detect (RwFolder *folder, const RwGame *wanted)
{
  g_autoptr (GBytes) settings = rw_folder_read (folder, RW_SETTINGS_FILE, RW_MAX_TEXT_BYTES, NULL);
  g_autofree char *id = settings != NULL ? rw_settings_peek_game (settings) : NULL;
  const RwGame *named = id != NULL ? rw_games_find (id, NULL) : NULL;

  if (named != NULL && (wanted == NULL || wanted == named))
    return named;
  /* Its terrain.txt would pass for that of Great Nations. */
  if (wanted == NULL && rw_ctp2_db_detect (folder))
    return &rw_game_ctp2;

  for (guint i = 0; games[i] != NULL; i++)
    if ((wanted == NULL || wanted == games[i]) && games[i]->detect (folder))
      return games[i];
  return NULL;
}

gboolean
rw_games_detect_mod (RwFolder *folder)
{
  return detect (folder, NULL) != NULL;
}

static const RwGame *
probe (const char *name, GBytes *bytes, const RwGame *wanted)
{
  for (guint i = 0; games[i] != NULL; i++)
    if ((wanted == NULL || wanted == games[i]) && games[i]->export.probe_pack != NULL
        && games[i]->export.probe_pack (name, bytes))
      return games[i];
  return NULL;
}

static RwFileSet *
unpack (const RwGame *game, const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autofree char *name = g_path_get_basename (path);

  if (!game->export.unpack (name, bytes, files, error))
    return NULL;

  /* An archive must not plant the traces of an interrupted save. */
  RwFileSet *kept = rw_file_set_new ();
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    if (!rw_intent_owns_path (rw_file_set_get_path (files, i)))
      rw_file_set_add (kept, rw_file_set_get_path (files, i), rw_file_set_get_bytes (files, i));
  return kept;
}

/* Of a file that is too big for a text, only a pack is worth reading whole. */
static GBytes *
read_to_probe (const char *path, const char *name, const RwGame *game, GError **error)
{
  g_autoptr (GError) failure = NULL;
  GBytes *bytes = rw_read_file (path, RW_MAX_TEXT_BYTES, &failure);

  if (bytes != NULL)
    return bytes;
  if (!g_error_matches (failure, RW_ERROR, RW_ERROR_LIMIT))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GBytes) head =
      stream != NULL ? g_input_stream_read_bytes (G_INPUT_STREAM (stream), HEAD_SIZE, NULL, error)
                     : NULL;

  if (head == NULL || probe (name, head, game) == NULL)
    return g_steal_pointer (&head);
  if (!rw_archive_probe (head))
    return rw_read_file (path, RW_MAX_FILE_BYTES, error);
  return rw_archive_check_file (path, error) ? rw_read_file (path, RW_MAX_UNPACKED_BYTES, error)
                                             : NULL;
}

RwFileSet *
rw_games_unpack (const char *path, const RwGame **game, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GBytes) bytes = read_to_probe (path, name, *game, error);

  if (bytes == NULL)
    return NULL;
  if ((*game = probe (name, bytes, *game)) != NULL)
    return unpack (*game, path, bytes, error);

  g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
               _ ("“%s” is not a packed file that Rulewright knows."), name);
  return NULL;
}

static RwMod *
fail_unknown (const char *path, GError **error)
{
  g_autofree char *shown = g_filename_display_name (path);

  g_set_error (error, RW_ERROR, RW_ERROR_UNKNOWN_FORMAT,
               _ ("“%s” holds no mod of a game that Rulewright knows. Open the folder that has the "
                  "rule files."),
               shown);
  return NULL;
}

/* (transfer full): what the packed file at @path holds, as a folder that is named after it. */
static RwFolder *
open_pack (const char *path, const RwGame *game, GBytes *bytes, GError **error)
{
  g_autoptr (RwFileSet) files = unpack (game, path, bytes, error);

  return files != NULL ? rw_folder_new_for_pack (files, path) : NULL;
}

/* A folder such as jsons/ looks like a mod by itself, but is part of the mod above it. */
static gboolean
is_part_of (RwFolder *parent, RwFolder *folder, const RwGame *game)
{
  g_autofree char *prefix = g_strconcat (rw_folder_get_name (folder), "/", NULL);

  if (game->syntax.list_documents == NULL || !game->detect (parent))
    return FALSE;

  g_auto (GStrv) paths = game->syntax.list_documents (parent, NULL);
  return paths != NULL && paths[0] != NULL && g_str_has_prefix (paths[0], prefix);
}

/* (transfer full): the folder at which a game says that the mod of @directory starts, or else that.
 */
static char *
dup_top (const char *directory, const RwGame *wanted)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (directory);
  char *top = g_strdup (directory);
  guint depth = 0;

  for (guint i = 0; games[i] != NULL && depth == 0; i++)
    if ((wanted == NULL || wanted == games[i]) && games[i]->count_depth != NULL)
      depth = games[i]->count_depth (folder);
  while (depth-- > 0)
    {
      g_autofree char *below = top;

      top = g_path_get_dirname (below);
    }
  return top;
}

/* Looks for the mod from @directory up, at most @levels folders. */
static RwMod *
open_above (const char *path, const char *directory, guint levels, const RwGame *wanted,
            RwModOptions *options, GError **error)
{
  g_autofree char *start = dup_top (directory, wanted);
  g_autoptr (RwFolder) first = rw_folder_new_for_mod (start, options->consent, error);
  const RwGame *game = NULL;

  if (first == NULL)
    return NULL;

  g_autoptr (RwFolder) folder = rw_folder_ref (first);
  for (guint level = 0; level < levels && game == NULL; level++)
    {
      g_autofree char *above = g_path_get_dirname (rw_folder_get_path (folder));
      g_autoptr (RwFolder) parent = rw_folder_new_for_mod (above, options->consent, error);

      if (parent == NULL)
        return NULL;

      game = detect (folder, wanted);
      if (game == NULL || is_part_of (parent, folder, game))
        {
          rw_folder_unref (folder);
          folder = g_steal_pointer (&parent);
        }
    }
  if (game == NULL && (wanted == NULL || options->as_base))
    return fail_unknown (path, error);

  RwFolder *top = game != NULL ? folder : first;
  if (!g_str_equal (path, directory))
    options->file =
        path + strlen (rw_folder_get_path (top)) + !g_str_equal (rw_folder_get_path (top), "/");
  if (options->exclusive)
    rw_folder_lock (top);
  return rw_mod_load (game != NULL ? game : wanted, top, options, error);
}

static RwMod *
open_path (const char *given, const RwGame *game, RwModOptions *options, GError **error)
{
  g_autofree char *path = g_canonicalize_filename (given, NULL);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return open_above (path, path, 1, game, options, error);

  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GBytes) bytes = read_to_probe (given, name, game, error);
  g_autofree char *directory = g_path_get_dirname (path);

  if (bytes == NULL)
    return NULL;

  const RwGame *packer = probe (name, bytes, game);
  if (packer == NULL)
    return open_above (path, directory, MAX_FILE_DEPTH, game, options, error);

  g_autoptr (RwFolder) unpacked = open_pack (path, packer, bytes, error);
  g_autoptr (RwFolder) around = rw_folder_new_for_path (directory);

  if (unpacked == NULL)
    return NULL;

  /* A packed map holds no rules. It is a file of the mod that it lies in, if there is one. */
  if (!packer->detect (unpacked) && packer->detect (around))
    return open_above (path, directory, 1, packer, options, error);
  return rw_mod_load (packer, unpacked, options, error);
}

RwMod *
rw_games_open (const char *path, const RwGame *game, const char *const *bases, GError **error)
{
  RwModOptions options = { .bases = bases };

  return open_path (path, game, &options, error);
}

RwMod *
rw_games_open_full (const char *path, const RwGame *game, const RwModOptions *options,
                    GError **error)
{
  RwModOptions own = *options;

  return open_path (path, game, &own, error);
}

static gboolean
check_other (RwMod *user, RwMod *base, GError **error)
{
  const char *source = rw_folder_get_source (rw_mod_get_folder (base));
  const char *own_source = user != NULL ? rw_folder_get_source (rw_mod_get_folder (user)) : NULL;

  if (source == NULL || own_source == NULL)
    return TRUE;

  g_autofree char *real = rw_disk_resolve (source);
  g_autofree char *own_real = rw_disk_resolve (own_source);
  return !g_str_equal (real, own_real)
         || rw_fail (error, RW_ERROR_USAGE, _ ("A mod cannot be its own base."));
}

RwMod *
rw_games_open_base (RwMod *user, const char *path, const RwGame *game, GError **error)
{
  /* Without a user it is a part of the game, which no mod has named. */
  RwModOptions options = {
    .consent =
        user != NULL ? rw_folder_get_consent (rw_mod_get_folder (user)) : RW_CONSENT_FOLLOW_LINKS,
    .encoding = user != NULL ? rw_mod_get_stated_encoding (user, NULL) : NULL,
    .as_base = TRUE,
  };
  g_autoptr (RwMod) base = open_path (path, game, &options, error);

  return base != NULL && check_other (user, base, error) && rw_mod_check_complete (base, error)
             ? g_steal_pointer (&base)
             : NULL;
}

static gboolean
has_first_rule_file (RwFolder *folder, const RwGame *game)
{
  g_auto (GStrv) paths = game->syntax.list_documents (folder, NULL);
  g_autofree char *found = paths[0] != NULL ? rw_folder_find (folder, paths[0]) : NULL;

  return found != NULL;
}

/* A folder of maps may look like a mod by itself, so one with rules above it comes first. */
char *
rw_games_find_mod_around (const char *path, const RwGame *game)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  g_autofree char *directory =
      g_file_test (whole, G_FILE_TEST_IS_DIR) ? g_strdup (whole) : g_path_get_dirname (whole);
  g_autofree char *nearest = NULL;

  for (guint level = 0; level < MAX_FILE_DEPTH; level++)
    {
      g_autoptr (RwFolder) folder = rw_folder_new_for_path (directory);
      g_autofree char *below = directory;

      directory = g_path_get_dirname (below);
      if (detect (folder, game) == NULL)
        continue;
      if (has_first_rule_file (folder, game))
        return g_steal_pointer (&below);
      if (nearest == NULL)
        nearest = g_steal_pointer (&below);
    }
  return g_steal_pointer (&nearest);
}
